// Rows that share a name, as a search for one car or one brand has, need more to tell them apart.
import { wordsOf } from '@/lib/core/names';
import { tidy } from '../dom/text';
import type { Field } from './fields';

/** How many times as many names there must be to give up the plain ones. A picture's may end in "front view". */
const LEAST_GAIN = { subtitle: 1.5, picture: 2 };
/** Two words at least, where a rating or a count of bids has one. */
const SUBTITLE = /^(?=.{0,80}$).*\p{L}{2}.* .*\p{L}{2}/u;
/** "Fleece, brand: Patagonia, size: M, €35.00". */
const FACTS = /, [^,:]{2,20}: .*/s;
const ORIGIN = /^\w+:\/\/[^/]+/;

/** Where most rows show only a brand, as second-hand clothes do, their pictures' descriptions name them. */
export function describedNames(
  shown: string[],
  records: Element[][],
  links: (string | null)[],
  known?: Set<string>,
): string[] {
  const descriptions = records.map((parts) => {
    const [picture] = parts.flatMap((part) => part.querySelector('img[alt]') ?? []);
    return tidy(picture?.getAttribute('alt') ?? '');
  });
  const described = descriptions.map((text, row) => text.replace(FACTS, '') || (shown[row] ?? ''));
  // What a description gives as one of its facts is not the name, however well it tells the rows apart.
  const asFacts = descriptions.filter((text, row) => FACTS.exec(text)?.[0].includes(`: ${shown[row]},`));
  const gain = 2 * asFacts.length > shown.length ? 0 : LEAST_GAIN.picture;
  if (!tellRowsApart(described, shown, gain, known)) return shown;
  // "Woman in a field" describes the photo. A name has words of the row's own text or address.
  const isName = (text: string, row: number): boolean => {
    const own = wordsOf(`${shown[row]} ${links[row]?.replace(ORIGIN, '')}`);
    return shown[row] === '' || [...wordsOf(text)].some((word) => word.length > 3 && own.has(word));
  };
  return 2 * described.filter(isName).length > described.length ? described : shown;
}

/** Whether other names for the rows tell them apart far better than the plain ones. */
function tellRowsApart(others: string[], plain: string[], gain: number, known?: Set<string>): boolean {
  // A watched list keeps the form that it has, on a page of one row too.
  const [knowsPlain, knowsOthers] = [plain, others].map((texts) => texts.some((name) => known?.has(name)));
  if (knowsPlain !== knowsOthers) return Boolean(knowsOthers);
  // "Posted 3 hours ago" differs from row to row only by its number.
  const wordings = new Set(others.map((name) => name.replace(/\d+/g, ''))).size;
  return wordings >= gain * new Set(plain).size && 2 * wordings > plain.length;
}

/** Where most rows share their names, as a search for one model of car does, the line after each tells them apart. */
export function withSubtitles(
  names: Field[][],
  fields: Field[][],
  isVarying: (field: Field) => boolean,
  known?: Set<string>,
): Field[][] {
  const longer = names.map((parts, row) => {
    const [name] = parts;
    if (!name || parts.length > 1) return parts;
    const own = fields[row] ?? [];
    // A name's own element may go on for screen readers, with the price.
    const next = own
      .slice(own.indexOf(name) + 1)
      .find((field) => isVarying(field) || !name.element.contains(field.element));
    return next && isVarying(next) && SUBTITLE.test(next.text) ? [...parts, next] : parts;
  });
  const textsOf = (rows: Field[][]): string[] => rows.map((parts) => parts.map(({ text }) => text).join(' '));
  return tellRowsApart(textsOf(longer), textsOf(names), LEAST_GAIN.subtitle, known) ? longer : names;
}
