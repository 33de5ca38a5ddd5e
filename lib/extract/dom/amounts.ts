import { currenciesOf } from '@/lib/core/money/currency';
import { type Money, money } from '@/lib/core/money/money';
import { ANY_DIGIT, asciiDigits } from '@/lib/core/money/number';
import { FREE, parseDisplayAmount } from '@/lib/core/money/parse';
import type { WrittenAmount } from '@/lib/core/money/scan';
import { FREE_RETURNS, FUEL_PRICES } from '../data/price-words';
import { type Box, commonAncestor, wordsNear } from './boxes';
import { CUE, cuesIn } from './cues';
import { NAMED } from './names';
import type { Page } from './page';
import { type Joined, joinAround, NUMBER_ALONE, startsWithSign } from './split-amounts';
import { textOf, tidy } from './text';
import type { Texts } from './texts';

/** A sum of money in the page's text. */
export interface Amount {
  value: Money;
  /** The currencies that its sign can stand for; null without a sign. */
  currencies: string[] | null;
  /** The smallest element that holds all of it. */
  element: Element;
  /** Its place among the page's amounts. */
  index: number;
  /** It is written as a word: "Free". */
  isWord?: boolean;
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
const LONGEST_FREE = 16;
const MOST_TEXTS_BEFORE_FREE = 8;
const MOST_BESIDE_A_BARE_PRICE = 16;
/** "495,-" is a whole price. */
export const DASH_FOR_CENTS = /^[.,][-–]/;
const BY_VOLUME = /^\s?(?:\/|an? |per |pro |je )\s?(?:l|lit(?:re|er|ro)|gal|gallon|kwh)\b/i;
// What a text needs to be worth a closer look: a currency symbol, cents, or a short word beside a digit.
export const MAYBE_MONEY =
  /[$£¤¥€₠-⃏฿֏৳円元원＄￥￦￡﷼А-яء-یא-תก-๙đł]|\d[.,](?:\d\d|[-–])|\d\s?(?:[A-Z]{2,3}\b|[Kk][rč]|zl|Ft|[Ll]ei|[Ee]ur|din|kn|Fr|Br|dh|[Tt]oman|:-)|(?:[A-Z]{3}|\b(?:R[sSpM]?|[Kk]r|S?Fr|T[Lk]|KS[Hh]|KD|LE|[SQ]?R|S\/))\.? ?\d/;

/** A number with no sign counts only where it stands nearly alone, and has cents or is called a price. */
function isBarePrice({ start, end }: WrittenAmount, text: string, box: Box, next = ''): boolean {
  const beside = text.length - (end - start);
  if (beside > MOST_BESIDE_A_BARE_PRICE || /^\s?[%x×]/.test(text.slice(end))) return false;
  // Frameworks write "47%" as two texts.
  if (end === text.length && next.startsWith('%')) return false;
  // "07.15" is a time.
  const hasCents = /^(?!0\d).*[.,]\d\d$/.test(text.slice(start, end));
  const hasDash = DASH_FOR_CENTS.test(text.slice(end));
  if (hasCents ? beside === 0 : hasDash && beside === 2) return true;
  return (
    (hasCents || hasDash || beside === 0) && (wordsNear(box, 2) & NAMED.price) !== 0 && !(box.own & NAMED.quantity)
  );
}

/** "R600" and "450TL" among other words name a model, unless those words are a price's, as in "Now R600". */
function isModelCode({ start, end }: WrittenAmount, text: string, previous = ''): boolean {
  if (!/^(?:[A-Z]{1,2}\d+|\d+[A-Z]{2})$/.test(text.slice(start, end))) return false;
  if (/\w/.test(text.charAt(start - 1) + text.charAt(end))) return true;
  // A tyre's size.
  if (/\d\/\d+ $/.test(text.slice(0, start))) return true;
  const label = previous.endsWith(':') ? `${previous} ` : '';
  const words = text.slice(0, start) || text.slice(end) || label;
  return /[A-Za-z]{2}:?\s+$|^\s+[A-Z]/.test(words) && !(cuesIn(words) & ~CUE.sku);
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

/** The currencies of a sign that a style sheet draws beside a number. */
function drawnSign(page: Page, position: number): string[] | null {
  const { element, className, parent } = page.texts.boxAt(position);
  if (!page.isStyled || !(className || parent?.className) || element.localName === 'option') return null;
  const signs = ['::before', '::after'].map((pseudo) => page.styleOf(element, pseudo)?.content.replace(/["\s]/g, ''));
  return signs.map((sign = '') => (sign === 'none' ? undefined : currenciesOf(sign))).find(Boolean) ?? null;
}

/** "1.459" is a thousand and more in most of Europe, but not in pounds, for a litre, or among fuel prices. */
function asFuelPrice({ document }: Page, text: string, { start, end }: WrittenAmount): Money | null {
  const written = text.slice(start, end);
  const [, sign, whole, mark, rest] = /^(\D*)(\d)([.,])(\d{3})\D*$/.exec(written) ?? [];
  if (!rest) return null;
  // A title may as well be that of a diesel tractor at "$9,500".
  const isAmongFuels = written.includes(mark === '.' ? '$' : '€') && FUEL_PRICES.test(document.title);
  // Elsewhere a round one, such as a perfume's "2.380 €/l", is likelier in thousands.
  if (rest.endsWith('0') && !isAmongFuels) return null;
  const isByVolume = isAmongFuels || BY_VOLUME.test(text.slice(end));
  const isDecimal = sign?.includes('£') ? mark === '.' : isByVolume && /[€$]/.test(written);
  return isDecimal ? money(Number(whole + rest), 3, null) : null;
}

/** It stands where a price would: soon after the main heading, with no label, and right before a button. */
function opensOffer({ texts }: Page, position: number): boolean {
  if (position === 0 || position + 1 >= texts.length || !texts.elementAt(position + 1).closest('button')) return false;
  // What goes in a cart costs something, so its free thing is a service, such as returns.
  if (cuesIn(texts.strings[position + 1] as string) & CUE.buy) return false;
  const hasLabel = texts.meetingDepth(position - 1) > texts.meetingDepth(position);
  if (hasLabel || texts.elementAt(position).closest('a,button,label,li,td,dd')) return false;
  for (let at = position - 1; at >= Math.max(0, position - MOST_TEXTS_BEFORE_FREE); at--) {
    if (texts.elementAt(at).closest('h1')) return true;
    const text = texts.strings[at] as string;
    if (MAYBE_MONEY.test(text) || text.endsWith(':') || cuesIn(text) & (CUE.shipping | CUE.addOn | CUE.used)) break;
  }
  return false;
}

/** "Free" in an element that is called a price, or in a price's place. */
function freeAt(page: Page, position: number): Omit<Amount, 'index'>[] {
  const { element, own, parent } = page.texts.boxAt(position);
  const isNamedPrice = own & NAMED.price || (own & NAMED.current && parent && parent.own & NAMED.price);
  const isOfReturns = FREE_RETURNS.test(page.texts.strings.slice(position, position + 2).join(' '));
  if (isOfReturns || (!isNamedPrice && !opensOffer(page, position))) return [];
  return [
    {
      value: money(0, 0, null),
      currencies: [],
      isWord: true,
      element,
      position,
      last: position,
      before: '',
      after: '',
    },
  ];
}

function amountsOf(page: Page, { text, first, last, found }: Joined): Omit<Amount, 'index'>[] {
  const { texts } = page;
  return found.flatMap((written, index) => {
    if (isModelCode(written, text, texts.strings[first - 1])) return [];
    const next = found[index + 1];
    // "26 – 50 €": the sign serves both ends.
    const signed =
      !written.currencies && next && /^\s?[-–~～]\s?$/.test(text.slice(written.end, next.start)) ? next : written;
    const currencies =
      signed.currencies ?? (text.length === written.end - written.start ? drawnSign(page, first) : null);
    if (!currencies && !isBarePrice(written, text, texts.boxAt(first), texts.strings[last + 1])) return [];
    const currency = currencies?.length === 1 ? (currencies[0] ?? null) : signed.value.currency;
    return {
      value: { ...(asFuelPrice(page, text, written) ?? written.value), currency },
      currencies,
      element: commonAncestor(texts.boxAt(first), texts.boxAt(last)).element,
      position: first,
      last,
      before: text.slice(0, written.start).trim(),
      after: text.slice(written.end).trim(),
    };
  });
}

/** Collects every amount, joining those that are split over several nodes. */
export function collectAmounts(page: Page): Amount[] {
  const { texts } = page;
  const { strings } = texts;
  const amounts: Amount[] = [];
  const add = (found: Omit<Amount, 'index'>[]): void => {
    for (const amount of found) amounts.push({ ...amount, index: amounts.length });
  };
  for (let position = 0; position < strings.length; position++) {
    const raw = strings[position] as string;
    if (raw.length < LONGEST_FREE && FREE.test(raw)) add(freeAt(page, position));
    if (raw.length > LONGEST_RAW_TEXT || !ANY_DIGIT.test(raw)) continue;
    const text = inWholeUnits(asciiDigits(tidy(raw)), texts, position);
    const mayBeMoney =
      NUMBER_ALONE.test(text) ||
      MAYBE_MONEY.test(text) ||
      (text.length < 16 && /\d$/.test(text) && startsWithSign(strings[position + 1]));
    if (text.length > LONGEST_TEXT || !mayBeMoney) continue;
    const joined = joinAround(texts, position, text, position - 1 > (amounts.at(-1)?.last ?? -1));
    const found = amountsOf(page, joined);
    add(found);
    if (found.length > 0) position = joined.last;
  }
  return amounts;
}

/** The number that is all of an element's text, if there is one. It is none of the page's amounts. */
export function bareNumber(texts: Texts, element: Element): Amount[] {
  const text = textOf(element);
  const value = NUMBER_ALONE.test(text) ? parseDisplayAmount(text) : null;
  const position = value?.units ? texts.positionOf(element) : 0;
  return value?.units
    ? [{ value, currencies: null, element, index: Number.NaN, position, last: position, before: '', after: '' }]
    : [];
}
