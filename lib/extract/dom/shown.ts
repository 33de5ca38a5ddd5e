import { compareAmounts, sameAmount } from '@/lib/core/money/money';
import { ANY_DIGIT } from '@/lib/core/money/number';
import { isSaleLabel, OR_MORE } from '../data/price-words';
import type { Amount } from './amounts';
import { type Box, commonAncestor, wordsNear } from './boxes';
import { CUE } from './cues';
import { NAMED } from './names';
import type { Page } from './page';
import { runsToNext, startsRange } from './ranges';
import { WITHOUT, type Wording, wordingOf } from './wording';

/** An amount, with what can be told of it from where it stands. */
export interface Shown {
  amount: Amount;
  box: Box;
  /** The class names of its element and the parent, and of two ancestors more, as bits of `NAMED`. */
  close: number;
  near: number;
  wording: Wording;
  isStruck: boolean;
  isHidden: boolean;
  startsRange: boolean;
  endsRange: boolean;
  previous: Shown | undefined;
  /** The other amounts on show in its price block. */
  higher: Shown[];
  lower: Shown[];
}

const NEIGHBOURS = 3;
const NEAR_TEXTS = 6;
const MOST_LEVELS_APART = 5;
const LABEL_TEXTS = 3;

function areNeighbours(first: Shown, second: Shown): boolean {
  if (second.amount.position - first.amount.last > NEAR_TEXTS) return false;
  const { depth } = commonAncestor(first.box, second.box);
  return Math.min(first.box.depth, second.box.depth) - depth <= MOST_LEVELS_APART;
}

/** "From $16" alone has no end. */
function endsRange(page: Page, start: Shown | undefined): boolean {
  return start?.startsRange === true && (!(start.wording.leading & CUE.from) || runsToNext(page, start.amount));
}

/** A price that is set in parts comes after its copy for screen readers, and so does not touch its own label. */
function labelOfCopy(amount: Amount, previous: Shown | undefined): Partial<Wording> {
  const follows = previous?.amount.last === amount.position - 1 && sameAmount(previous.amount.value, amount.value);
  if (!follows || amount.before || !amount.element.closest('[aria-hidden=true]')) return {};
  return { before: previous.wording.before, leading: previous.wording.leading };
}

/** An amount in parts may be hidden or struck part by part, in an element that is neither. */
function holdsFor({ texts }: Page, { element, position, last }: Amount, test: (element: Element) => boolean): boolean {
  if (test(element)) return true;
  if (last <= position) return false;
  const parts = texts.strings.slice(position, last + 1);
  return parts.every((text, order) => !ANY_DIGIT.test(text) || test(texts.elementAt(position + order)));
}

/** Describes some of a page's amounts, given in page order. */
export function describeAmounts(
  page: Page,
  amounts: Amount[],
  isHidden = (element: Element): boolean => page.isHidden(element),
): Shown[] {
  const described: Shown[] = [];
  for (const amount of amounts) {
    const box = page.boxes.of(amount.element);
    const previous = described.at(-1);
    const wording = { ...wordingOf(page, amount), ...labelOfCopy(amount, previous) };
    const isEnd = endsRange(page, previous);
    // "Used: $16 to $50" says as much of the second amount as of the first.
    const labelOfRange = isEnd && previous ? previous.wording.leading & NOT_A_PRICE : 0;
    const shown: Shown = {
      amount,
      box,
      close: wordsNear(box, 2),
      near: wordsNear(box, 4),
      wording: { ...wording, leading: wording.leading | labelOfRange },
      isStruck: holdsFor(page, amount, (element) => page.isStruck(element)),
      isHidden: holdsFor(page, amount, isHidden),
      startsRange: startsRange(page, amount, wording),
      endsRange: isEnd,
      previous,
      higher: [],
      lower: [],
    };
    for (const other of described.slice(-NEIGHBOURS)) {
      const order = areNeighbours(other, shown) && compareAmounts(other.amount.value, amount.value);
      if (!order) continue;
      if (!other.isHidden) shown[order > 0 ? 'higher' : 'lower'].push(other);
      if (!shown.isHidden) other[order > 0 ? 'lower' : 'higher'].push(shown);
    }
    described.push(shown);
  }
  return described;
}

/** How much else its own text says. */
export function charactersBeside({ amount }: Shown): number {
  return amount.before.length + amount.after.length;
}

/** "Price: $120", "Sale price: $96". Many shops strike nothing out. */
export function givesWayToSale(own: Shown): boolean {
  const isItsSale = ({ previous, amount, wording, isStruck }: Shown): boolean =>
    previous === own &&
    amount.position - own.amount.last <= LABEL_TEXTS &&
    amount.value.units > 0 &&
    isSaleLabel(wording.before) &&
    !(isStruck || wording.measure || wording.attached & NOT_A_PRICE);
  return (own.wording.leading & (CUE.price | CUE.regular)) !== 0 && own.lower.some(isItsSale);
}

/** Whether it is marked as what the product cost before, or costs elsewhere. */
export function isFormer(shown: Shown): boolean {
  const { isStruck, close, wording } = shown;
  const isCalledSo = close & (NAMED.former | NAMED.struck) || wording.leading & CUE.former;
  return isStruck || Boolean(isCalledSo) || givesWayToSale(shown);
}

export function isRegular({ close, wording }: Shown): boolean {
  return Boolean(close & NAMED.regular || wording.leading & CUE.regular);
}

export function isGross({ close, wording }: Shown): boolean {
  return Boolean((wording.leading | wording.trailing) & CUE.gross || close & NAMED.gross);
}

/** "$5 off", but not "$20 (25% off)". */
export function isSaving({ wording: { attached, after } }: Shown): boolean {
  return (attached & CUE.saving) !== 0 && !/[\d%％]/.test(after);
}

const CONDITION =
  /^\(?(?:with|(?:each )?when|if|after|in (?:the )?app|for \d|mit|bei|avec|con|com|met|med|z|c|с|при)(?:\s|$|\d*\+)/i;

function goesOnWith(words: RegExp, { wording }: Shown): boolean {
  return wording.after.search(words) === 0 && !(wording.trailing & (CUE.gross | CUE.net | CUE.shipping));
}

/** "$799 without trade-in" is everyone's price. */
export function lacksCondition(shown: Shown): boolean {
  return goesOnWith(WITHOUT, shown);
}

export function statesCondition(shown: Shown): boolean {
  return goesOnWith(CONDITION, shown);
}

/** "£18 with Nectar" beside a higher price, whatever the scheme is called. */
export function hasCondition(shown: Shown): boolean {
  return (
    statesCondition(shown) &&
    shown.higher.some((other) => !isFormer(other) && (!other.amount.after || lacksCondition(other)))
  );
}

const NOT_A_PRICE =
  CUE.saving |
  CUE.shipping |
  CUE.instalment |
  CUE.member |
  CUE.used |
  CUE.net |
  CUE.total |
  CUE.addOn |
  CUE.startingBid;
const NAMED_NOT_A_PRICE = NAMED.saving | NAMED.shipping | NAMED.instalment | NAMED.member | NAMED.net | NAMED.unit;

/** Whether nothing around it says that it is anything but a price. */
export function isPlainPrice(shown: Shown): boolean {
  const { leading, trailing, measure } = shown.wording;
  if (
    isFormer(shown) ||
    hasCondition(shown) ||
    measure ||
    shown.amount.before === '-' ||
    OR_MORE.test(shown.wording.after) ||
    shown.close & NAMED_NOT_A_PRICE
  )
    return false;
  return !(leading & NOT_A_PRICE) && !(trailing & NOT_A_PRICE & ~CUE.shipping);
}

/** A plain price that is not called the regular one, as it may be beside a sale's. */
export function mayBeAskingPrice(shown: Shown): boolean {
  return isPlainPrice(shown) && !isRegular(shown);
}
