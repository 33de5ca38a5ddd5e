import { toDecimal } from '@/lib/core/money/money';
import { asciiDigits } from '@/lib/core/money/number';
import { isSign, scanAmounts } from '@/lib/core/money/scan';
import { LANGUAGES } from '@/lib/extract/data/languages';
import { cuesIn } from '@/lib/extract/dom/cues';
import type { Page } from '@/lib/extract/dom/page';
import type { Line } from './lines';

/** A line's text with "…" in place of each word and number that could be someone's own. */
export interface Masked {
  text: string;
  /** Counts of its words and numbers, leaving out sums of money. */
  kept: number;
  withheld: number;
}

export type Mask = (line: Line) => Masked;

const LONGEST_COUNT = 3;
// Groups of digits count as one number, as those of a card or a telephone do.
const NUMBER_OR_LETTERS = /\d(?:[\s.,'()-]{0,2}\d)*|[\p{L}\p{M}]+/gu;
const LOWER_CASE = /^\p{Ll}[\p{Ll}\p{M}]*$/u;
// Taxes and units: "DPH", "kW".
const ABBREVIATION = /^(?:\p{Lu}{1,3}|\p{Ll}\p{Lu}\p{Ll}?)$/u;
// "ANN LEE" has the shape of two abbreviations.
const CAPITALS_IN_A_ROW = /(?<!\p{L})\p{Lu}+[\s.,'’-]+\p{Lu}+(?!\p{L})/u;
const CASED = /[\p{Lu}\p{Ll}]/u;

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

function split(letters: string): string[] {
  return CASED.test(letters) ? [letters] : Array.from(segmenter.segment(letters), ({ segment }) => segment);
}

/** A text's words with their capitals and accents. */
export function writtenWords(text: string): string[] {
  return (text.match(/[\p{L}\p{M}]+/gu) ?? []).flatMap(split);
}

let shopWords: Set<string> | undefined;

function isShopWord(word: string): boolean {
  shopWords ??= new Set(writtenWords(Object.values(LANGUAGES).flatMap(Object.values).join(' ')));
  return shopWords.has(word.toLowerCase()) || cuesIn(word) !== 0 || isSign(word);
}

/**
 * Lets a word through only for a reason: it is a shop's word, it is among `known`, or the page writes it in lower case,
 * which names and places are not. In a script without capitals only the first two reasons hold.
 */
export function maskFor(page: Page, lines: Line[], known: string): Mask {
  const common = lines
    .flatMap(({ text }) => text.match(/[\p{L}\p{M}]+/gu) ?? [])
    .filter((word) => LOWER_CASE.test(word));
  const allowed = new Set([...common, ...writtenWords(known.toLowerCase())]);
  const isSafeWord = (word: string): boolean => allowed.has(word.toLowerCase()) || isShopWord(word);

  function mask({ element, text: original, hasAmount }: Line, isImpersonal: boolean): Masked {
    const text = asciiDigits(original);
    const masked = { text: '', kept: 0, withheld: 0 };
    const signed = scanAmounts(text).filter(({ currencies }) => currencies);
    const sums = hasAmount ? page.amountsIn(element).map(({ value }) => `${toDecimal(value).replace('.', '')}00`) : [];
    const pass = (token: string, isSafe: boolean): string => {
      masked[isSafe ? 'kept' : 'withheld']++;
      return isSafe ? token : '…';
    };

    masked.text = text
      .replace(NUMBER_OR_LETTERS, (token, at: number) => {
        const end = at + token.length;
        if (signed.some((amount) => amount.start <= at && end <= amount.end)) return token;
        const groups = token.match(/\d+/g);
        if (groups?.every((group) => sums.some((sum) => sum.includes(group)))) return token;
        if (groups)
          return pass(token, isImpersonal && (groups.join('').length <= LONGEST_COUNT || known.includes(token)));
        // Capitals that touch a digit are a code, such as a postcode.
        if (ABBREVIATION.test(token)) {
          const isCode = /\d/.test(`${text[at - 1]}${text[end]}`);
          const mayBeName = !isSafeWord(token) && (!isImpersonal || CAPITALS_IN_A_ROW.test(text));
          return pass(token, !(isCode || mayBeName) || known.includes(token));
        }
        return split(token).reduce((all, word) => all + pass(word, isSafeWord(word)), '');
      })
      .replace(/…(?:[\s,.'’-]*…)+/g, '…');
    return masked;
  }

  return (line) => {
    const masked = mask(line, true);
    // Beside a name, even a small number may be a house's or a day's, and a few capitals a surname.
    return masked.withheld > 0 ? mask(line, false) : masked;
  };
}
