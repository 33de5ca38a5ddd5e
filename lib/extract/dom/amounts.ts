import type { Money } from '@/lib/core/money/money';
import { ANY_DIGIT } from '@/lib/core/money/number';
import type { WrittenAmount } from '@/lib/core/money/scan';
import { type Box, commonAncestor, wordsNear } from './boxes';
import { NAMED } from './names';
import { type Joined, joinAround, NUMBER_ALONE, startsWithSign } from './split-amounts';
import { tidy } from './text';
import type { Texts } from './texts';

/** A sum of money in the page's text. */
export interface Amount {
  value: Money;
  /** The currencies that its sign can stand for; null without a sign. */
  currencies: string[] | null;
  /** The smallest element that holds all of it. */
  element: Element;
  /** The positions of its first and last text. */
  position: number;
  last: number;
  /** The rest of those texts. */
  before: string;
  after: string;
}

// Longer texts are prose or code, where no shop states its price.
const LONGEST_TEXT = 240;
const LONGEST_RAW_TEXT = 1000;
const MOST_BESIDE_A_BARE_PRICE = 16;
// What a text needs to be worth a closer look: a currency symbol, cents, or a short word beside a digit.
export const MAYBE_MONEY =
  /[$£¤¥€₠-⃏฿֏৳円元원＄￥￦￡﷼А-яء-یא-תก-๙đł]|\d[.,](?:\d\d|[-–])|\d\s?(?:[A-Z]{2,3}\b|[Kk][rč]|zl|Ft|[Ll]ei|[Ee]ur|din|kn|Fr|Br|dh|:-)|(?:[A-Z]{3}|\b(?:R[sSpM]?|[Kk]r|S?Fr|T[Lk]|KS[Hh]|KD|[SQ]R|S\/))\.? ?\d/;

/** A number with no sign counts only where it stands nearly alone, and has cents or is called a price. */
function isBarePrice({ start, end }: WrittenAmount, text: string, box: Box): boolean {
  const beside = text.length - (end - start);
  if (beside > MOST_BESIDE_A_BARE_PRICE || /^\s?[%x×]/.test(text.slice(end))) return false;
  const hasCents = /[.,]\d\d$/.test(text.slice(start, end));
  // "495,-" is a whole price.
  const hasDash = /^[.,][-–]/.test(text.slice(end));
  if (hasCents ? beside === 0 : hasDash && beside === 2) return true;
  return (
    (hasCents || hasDash || beside === 0) && (wordsNear(box, 2) & NAMED.price) !== 0 && !(box.own & NAMED.quantity)
  );
}

/** Grocers write "85p" and "99¢". Only a price's own element, in English, tells the first from a frame rate or roubles. */
function inWholeUnits(text: string, texts: Texts, position: number): string {
  const [, cents, sign] = (text.length <= 3 && /^(\d\d?)([p¢])$/.exec(text)) || [];
  if (!cents) return text;
  const decimal = `0.${cents.padStart(2, '0')}`;
  if (sign === '¢') return `$${decimal}`;
  const box = texts.boxAt(position);
  const isEnglish = box.element.ownerDocument.documentElement.lang.startsWith('en');
  return isEnglish && wordsNear(box, 2) & NAMED.price ? `£${decimal}` : text;
}

function amountsOf(texts: Texts, { text, first, last, found }: Joined): Amount[] {
  return found.flatMap((written, index) => {
    const next = found[index + 1];
    // "26 – 50 €": the sign serves both ends.
    const signed =
      !written.currencies && next && /^\s?[-–~～]\s?$/.test(text.slice(written.end, next.start)) ? next : written;
    if (!signed.currencies && !isBarePrice(written, text, texts.boxAt(first))) return [];
    return {
      value: { ...written.value, currency: signed.value.currency },
      currencies: signed.currencies,
      element: commonAncestor(texts.boxAt(first), texts.boxAt(last)).element,
      position: first,
      last,
      before: text.slice(0, written.start).trim(),
      after: text.slice(written.end).trim(),
    };
  });
}

/** Collects every amount, joining those that are split over several nodes. */
export function collectAmounts(texts: Texts): Amount[] {
  const { strings } = texts;
  const amounts: Amount[] = [];
  for (let position = 0; position < strings.length; position++) {
    const raw = strings[position] as string;
    if (raw.length > LONGEST_RAW_TEXT || !ANY_DIGIT.test(raw)) continue;
    const text = inWholeUnits(tidy(raw), texts, position);
    const mayBeMoney =
      NUMBER_ALONE.test(text) ||
      MAYBE_MONEY.test(text) ||
      (text.length < 16 && /\d$/.test(text) && startsWithSign(strings[position + 1]));
    if (text.length > LONGEST_TEXT || !mayBeMoney) continue;
    const joined = joinAround(texts, position, text, position - 1 > (amounts.at(-1)?.last ?? -1));
    const found = amountsOf(texts, joined);
    amounts.push(...found);
    if (found.length > 0) position = joined.last;
  }
  return amounts;
}
