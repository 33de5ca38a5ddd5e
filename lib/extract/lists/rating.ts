import type { Field } from './fields';

const NUMBER = String.raw`(\d{1,2}(?:[.,]\d+)?)`;
const OUT_OF = new RegExp(
  String.raw`(?<![\d/.,])${NUMBER} ?(?:\p{L}+ )?(?:/|out of|of|von|sur|de|su|van|ze?|av|af|из) ?(5|10)(?:[.,]0)?(?![\d/])`,
  'u',
);
const SCALE_FIRST = new RegExp(`5つ星のうち ?${NUMBER}`);
const ALONE = new RegExp(String.raw`^(?:\p{L}+:? )?${NUMBER}(?: stars?)?$`, 'iu');
const NAMED_RATING =
  '[class*="rating" i],[class*="star" i],[aria-label*="star" i],[itemprop=ratingValue],[data-rating]';
const STAR_WORD = /\b(?:stars?|rated|rating|sterne|sterren|stelle|estrel+as|gwiazd)|étoile|stj[äe]rn|星/i;
const LONGEST = 60;

function scaledRating(text: string): number | null {
  const [, score, best = '5'] = OUT_OF.exec(text) ?? SCALE_FIRST.exec(text) ?? [];
  return score ? outOfFive(score, Number(best)) : null;
}

/** The rating in a text such as "4.5 out of 5 stars". Without such a word, "3/5" may as well be a date. */
export function statedRating(text: string): number | null {
  return text.length <= LONGEST && STAR_WORD.test(text) ? scaledRating(text) : null;
}

/** A record's rating out of 5, from its words or from an element that the page names as a rating. */
export function ratingIn(record: Element[], fields: Field[]): number | null {
  const said = fields.map(({ text }) => statedRating(text)).find(Boolean);
  if (said) return said;
  let unscaled: number | null = null;
  for (const element of record.flatMap((part) => [...part.querySelectorAll(NAMED_RATING)])) {
    const names = `${element.getAttribute('class')} ${element.getAttribute('aria-label')}`;
    const stated = element.getAttribute('data-rating') ?? element.getAttribute('content');
    if (!stated && !element.hasAttribute('itemprop') && !/rating|star(?!t)/i.test(names)) continue;
    for (const source of [
      stated,
      element.getAttribute('aria-label'),
      element.getAttribute('title'),
      element.textContent,
    ]) {
      const text = source?.trim() ?? '';
      if (text.length > LONGEST) continue;
      const scaled = scaledRating(text);
      if (scaled) return scaled;
      // A bare whole number is more often the count of reviews.
      const alone = ALONE.exec(text)?.[1];
      if (alone && (source === stated || /[.,]|star/i.test(text))) unscaled ??= outOfFive(alone, 5);
    }
  }
  return unscaled;
}

function outOfFive(written: string, best: number): number | null {
  const score = Number(written.replace(',', '.'));
  return score > 0 && score <= best ? Math.round((score / best) * 500) / 100 : null;
}
