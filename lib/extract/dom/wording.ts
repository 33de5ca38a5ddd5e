import { UPFRONT } from '../data/price-words';
import type { Amount } from './amounts';
import { CUE, cuesIn, isKnownPhrase } from './cues';
import type { Page } from './page';

/** The words that belong to an amount, and what they say. */
export interface Wording {
  before: string;
  after: string;
  /** Bits of `CUE`. */
  leading: number;
  trailing: number;
  /** The part of `trailing` that is surely the amount's own. Words in a later element may open the next line. */
  attached: number;
  /** "100 g", where the amount is a price per measure. */
  measure: string | null;
}

const LONGEST_LABEL = 90;
const LONGEST_HEADED_LABEL = 20;
const NEAREST_CHARACTERS = 40;
/** "4.5 out of 5 stars", "4,5/5", "★★★★☆ (12)". */
export const RATING = /^(?:★|[1-5][.,]\d{1,2}(?: ?\/ ?|(?: [a-z]{2,3}){1,2} )5(?![\d.,]))/;
const COLON = /^[:：]$/;
const PER = /^[(\s*]*(?:\/|per |pro |je |par |por |за |al |an? )\s?(.+)/i;
const MEASURE =
  /^(?:\d+[.,]?\d*\s?)?(?:[kKm]?[gG]|[mcM]?[lL]|m[²2³]?|lbs?|(?:[fF]l\.? )?[oO]z|[oO]unce|[cC]ount|ct|[lL]it(?:er|re|ro)|[kK]ilo\w*|gal(?:lon)?|sq\.? ?ft|sheets?|кг|л)(?![a-zà-žа-я])/;
// "(1 l = 0,86 €)", "Price per kg: £4".
const PER_IN_FRONT = /(?:^|[\s(])(?:(\d+ ?[a-zа-я]+) ?=|(?:per|pro|je|au|al|por|za) (\d* ?[a-zа-я]+) ?:)$/i;
// Shops in the EU must show the lowest price of the last 30 days beside a reduced one.
const THIRTY_DAYS = /30\W?(?:d[aeiní]|[tT]ag|jour|gior|zil|nap|päi|ημ|дн)/;
// "/mo", "pro Monat", "x 10": words that cannot open a line.
const RATE = /^(?:\/|(?:per|pro|par|por|al|im) |[x×] ?\d)/;
const INSTALMENT_COUNT = /(?:^|\s)\d{1,2} ?[x×](?: de)?$/;

export const WITHOUT = /(?:^|[\s(])(?:without|ohne|sans|sin|sem|senza|zonder|utan|uden|uten|bez|без)\s/i;

/** "Without membership" names everyone's price, whatever else the label calls it. */
function cuesOfLabel(label: string): number {
  const start = label.search(WITHOUT);
  return start >= 0 && cuesIn(label.slice(start)) === CUE.member ? CUE.price : cuesIn(label);
}

/** In "Free delivery for Prime members", it is the delivery that is for members. */
function cuesOfRemark(remark: string): number {
  const cues = cuesIn(remark);
  return cues & CUE.member && cuesIn(remark.split(' ', 2).join(' ')) === CUE.shipping ? cues & ~CUE.member : cues;
}

/** A product's name is no label, though it may hold "over", "club" or "used". */
function mayBeName(element: Element, text: string, amount: Amount, side: -1 | 1): boolean {
  const holder = element.closest(text.length > LONGEST_HEADED_LABEL ? 'h1,h2,h3,h4,a' : 'h1');
  // A whole card may be one link, with the amount's own line in it. A name would come first in that line.
  const isLineInLink = side > 0 && holder?.localName === 'a' && holder !== element && element.contains(amount.element);
  const isLabelInLink = side < 0 && holder?.localName === 'a' && /[:：]$/.test(text);
  return holder !== null && !isLineInLink && !isLabelInLink;
}

/** The text next to an amount in a node of its own, unless it belongs with what lies beyond it. */
function neighbour(page: Page, amount: Amount, side: -1 | 1, other: Amount | undefined): string {
  // In "<b>Was</b>: <i>$80</i>", the label stands before its colon.
  const start = COLON.test(page.texts.strings[amount.position - 1] ?? '') ? amount.position - 1 : amount.position;
  const position = side < 0 ? start - 1 : amount.last + 1;
  const text = page.texts.strings[position];
  // "$85", "after $15 rebate".
  if (side > 0 && other?.position === position && other.before === 'after') return other.before;
  if (!text || text.length > LONGEST_LABEL || (other && other.position <= position && position <= other.last))
    return '';
  if (mayBeName(page.texts.elementAt(position), text, amount, side) || RATING.test(text)) return '';
  const toAmount = page.texts.meetingDepth(side < 0 ? position : position - 1);
  const toBeyond = page.texts.meetingDepth(side < 0 ? position - 1 : position);
  if (page.boxes.of(amount.element).depth - toAmount > 4) return '';
  const isBetween = other && (side < 0 ? other.last + 1 : other.position - 1) === position;
  if (toAmount === toBeyond && isBetween) {
    const trails = /^(?:[/(]|after$)/.test(text) || (cuesIn(text) & (CUE.net | CUE.gross) && !text.endsWith(':'));
    return Boolean(trails) === side > 0 ? text : '';
  }
  return toAmount >= toBeyond || (!isBetween && toBeyond - toAmount <= 1 && text.length < 25) ? text : '';
}

/** In "<a>3 used and new</a> from", the link says what is offered from that price. */
function withItsSubject({ texts }: Page, { position, before: own }: Amount, before: string): string {
  const at = position - (own ? 1 : 2);
  if (at < 0 || !isKnownPhrase(before) || cuesIn(before) !== CUE.from) return before;
  const subject = texts.strings[at] as string;
  const isOneLine = texts.holds(texts.elementAt(at + 1), at);
  return isOneLine && subject.length <= NEAREST_CHARACTERS && cuesIn(subject) & CUE.used
    ? `${subject} ${before}`
    : before;
}

/** Shopify's themes set "/", a spoken "per" and "kg" each in an element of its own. */
function withItsMeasure({ texts }: Page, { last }: Amount, after: string): string {
  const measure = after === '/' && texts.strings.slice(last + 2, last + 4).find((text) => MEASURE.test(text));
  return measure ? `/ ${measure}` : after;
}

function measureIn(before: string, after: string): string | null {
  const [, equated, named] = (/[=:]$/.test(before) && PER_IN_FRONT.exec(before)) || [];
  const per = PER.exec(after.replace('/per ', '/'))?.[1] ?? (/^10{0,3} ?\D/.test(equated ?? '') ? equated : named);
  return (per && MEASURE.exec(per)?.[0]) || null;
}

/** Whether an amount and the next text make a line of their own: "$85" "Member price". */
export function endsOwnLine({ texts }: Page, { position, last }: Amount): boolean {
  return texts.meetingDepth(last) > Math.max(texts.meetingDepth(position - 1), texts.meetingDepth(last + 1));
}

export function wordingOf(page: Page, amount: Amount): Wording {
  const [previous, next] = [page.amounts[amount.index - 1], page.amounts[amount.index + 1]];
  // Several amounts in one text: each has the words up to its neighbour.
  const ownBefore = previous?.last === amount.last ? amount.before.replace(/^.*\d/s, '') : amount.before;
  const ownAfter =
    next?.position === amount.position ? (/^(?:\/ ?\d+)?[^\d(,;|]*/.exec(amount.after)?.[0] ?? '') : amount.after;
  const hasWords = (text: string): boolean => text.length > 1;
  const label = hasWords(ownBefore) ? ownBefore : `${neighbour(page, amount, -1, previous)} ${ownBefore}`.trim();
  const before = withItsSubject(page, amount, label);
  const remark = hasWords(ownAfter) ? ownAfter : `${ownAfter} ${neighbour(page, amount, 1, next)}`.trim();
  const after = withItsMeasure(page, amount, remark);
  const trailing = cuesOfRemark(after.slice(0, NEAREST_CHARACTERS));
  const isAttached =
    hasWords(ownAfter) ||
    after.length < 7 ||
    RATE.test(after) ||
    page.texts.holds(page.texts.elementAt(amount.last + 1), amount.last) ||
    (Boolean(trailing & CUE.member) && endsOwnLine(page, amount));
  return {
    before,
    after,
    leading:
      cuesOfLabel(before.slice(-NEAREST_CHARACTERS)) |
      (INSTALMENT_COUNT.test(before) ? CUE.instalment : 0) |
      (THIRTY_DAYS.test(before) ? CUE.former : 0),
    trailing,
    attached: isAttached ? trailing : 0,
    measure: measureIn(before, after),
  };
}

export const isUpfront = ({ before, after }: Wording): boolean => UPFRONT.test(before) || UPFRONT.test(after);
