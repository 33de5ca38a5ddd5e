import { scanAmounts, type WrittenAmount } from '@/lib/core/money/scan';
import { type Box, commonAncestor, wordsNear } from './boxes';
import { NAMED } from './names';
import type { Texts } from './texts';

/** Neighbouring texts that read as one, and the numbers in them. */
export interface Joined {
  text: string;
  first: number;
  last: number;
  found: WrittenAmount[];
}

export const NUMBER_ALONE = /^[\d.,'\s]{1,14}$/;
const LONGEST_NUMBER = 12;
const LONGEST_LABEL = 40;
const MOST_STEPS_APART = 4;
/** "With code WINTER20" ends in no number that the next text could go on with. */
const ENDS_IN_CODE = /[A-Z]{4}\d+$/;

/** The box that a text shares with the next, if the two sit close enough to read as one. */
function sharedBox(texts: Texts, position: number): Box | null {
  const [a, b] = [texts.boxAt(position), texts.boxAt(position + 1)];
  const shared = commonAncestor(a, b);
  const showAlike = !((a.inherited ^ b.inherited) & (NAMED.struck | NAMED.hidden));
  return showAlike && a.depth + b.depth - 2 * shared.depth <= MOST_STEPS_APART ? shared : null;
}

function endsWithSign(text = ''): boolean {
  const found = text.length < LONGEST_LABEL ? scanAmounts(`${text} 1`) : [];
  return found.length === 1 && Boolean(found[0]?.currencies);
}

/** A sign that has a number of its own, as in "SFr. 45", is not the previous text's. */
export function startsWithSign(text = ''): boolean {
  if (text.length >= LONGEST_LABEL || /^\D{0,4}\d/.test(text)) return false;
  return Boolean(scanAmounts(`1 ${text}`)[0]?.currencies) && scanAmounts(text)[0]?.start !== 0;
}

/** In "Style 9259" "$" "7.99", the sign is closer to the number after it. */
function hasSignAfter(texts: Texts, position: number): boolean {
  const shared = startsWithSign(texts.strings[position + 1]) && sharedBox(texts, position);
  if (!shared) return false;
  const withNext = /^\d/.test(texts.strings[position + 2] ?? '') && sharedBox(texts, position + 1);
  return !withNext || withNext.depth <= shared.depth;
}

/** A whole number with the cents that follow it in nodes of their own: "42" "50", "42" "." "50", "42" "€50". */
function withCents(texts: Texts, position: number, text: string): [text: string, last: number] | null {
  const { strings } = texts;
  const [, whole, ownMark = ''] = /^(.*\d)\s?([.,€]?)$/.exec(text) ?? [];
  const [loneMark = ''] = /^[.,€]$/.exec(strings[position + 1] ?? '') ?? [];
  const last = position + (loneMark ? 2 : 1);
  const [, centsMark = '', cents, rest = ''] =
    /^([.,€]?)\s?(\d\d)(?![\d.,%])(\D{0,8})$/.exec(strings[last] ?? '') ?? [];
  const shared = whole && cents && !/[.,]\d\d?$/.test(whole) && sharedBox(texts, last - 1);
  if (!shared) return null;
  const mark = ownMark + loneMark + centsMark;
  const isSmall = wordsNear(texts.boxAt(last), 2) & NAMED.cents || texts.boxAt(last).tag === 'small';
  // Unmarked, "$42" "15" may be a price and a count of reviews. Cents come before a sign, or end a signed number's box.
  const isSigned = !NUMBER_ALONE.test(whole + centsMark) || endsWithSign(strings[position - 1]);
  const endsBox =
    startsWithSign(rest || strings[last + 1]) || (isSigned && !rest && !texts.holds(shared.element, last + 1));
  // "€35" "€20" are two prices, where "35" "€20" in small type is one.
  const isCents =
    mark === '€'
      ? NUMBER_ALONE.test(whole) && (isSmall || ownMark || (endsBox && shared.own & NAMED.price))
      : mark || rest === '¢' || (isSmall && !rest) || endsBox;
  if (!isCents) return null;
  return [`${whole}${/\.\d{3}/.test(whole) ? ',' : '.'}${cents}${mark === '€' ? mark : ''}${rest}`, last];
}

/** A number whose thousands stand in nodes of their own: "3" "." "299". */
function withGroups(texts: Texts, position: number, own: string): [text: string, last: number] {
  const [mark = '', group = ''] = texts.strings.slice(position + 1, position + 3);
  const goesOn =
    own.length < LONGEST_NUMBER &&
    group.length === 3 &&
    /^\d{1,3}(?:[.,]\d{3})+$/.test(own + mark + group) &&
    mark.length === 1;
  return goesOn && sharedBox(texts, position + 1)
    ? withGroups(texts, position + 2, own + mark + group)
    : [own, position];
}

/** A text with the cents and the currency sign that stand in the nodes around it. `mayLookBack` is false where the text before is taken. */
export function joinAround(texts: Texts, position: number, own: string, mayLookBack: boolean): Joined {
  const { strings } = texts;
  if (ENDS_IN_CODE.test(own)) return { text: own, first: position, last: position, found: scanAmounts(own) };
  let first = position;
  const [whole, wholeEnd] = withGroups(texts, position, own);
  let [text, last] = withCents(texts, wholeEnd, whole) ?? [whole, wholeEnd];
  let found = scanAmounts(text);
  const lacksSignBefore = mayLookBack && found[0]?.currencies === null && found[0].start === 0;
  if (lacksSignBefore && endsWithSign(strings[first - 1]) && sharedBox(texts, first - 1)) {
    text = `${strings[--first]} ${text}`;
    found = scanAmounts(text);
  }
  const tail = found.at(-1);
  const lacksSignAfter = tail?.currencies === null && text.length - tail.end <= 2;
  if (lacksSignAfter && hasSignAfter(texts, last)) {
    text = `${text} ${strings[++last]}`;
    found = scanAmounts(text);
  }
  return { text, first, last, found };
}
