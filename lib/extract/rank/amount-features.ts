import { compareAmounts, sameAmount, subtract, toNumber } from '@/lib/core/money/money';
import type { Amount } from '../dom/amounts';
import { type Box, commonAncestor, wordsNear } from '../dom/boxes';
import { CUE } from '../dom/cues';
import { NAMED } from '../dom/names';
import type { Page } from '../dom/page';
import { startsRange, type Wording, wordingOf } from '../dom/wording';
import type { Features } from './score';

/** An amount, with what can be told of it from where it stands. */
export interface Shown {
  amount: Amount;
  /** Its place among the amounts that it was taken from. */
  index: number;
  box: Box;
  wording: Wording;
  isStruck: boolean;
  isHidden: boolean;
  startsRange: boolean;
}

export function describe(page: Page, amounts: Amount[], index: number): Shown {
  const amount = amounts[index] as Amount;
  const wording = wordingOf(page, amounts, index);
  return {
    amount,
    index,
    box: page.boxes.of(amount.element),
    wording,
    isStruck: page.isStruck(amount.element),
    isHidden: page.isHidden(amount.element),
    startsRange: startsRange(page, amounts, index, wording),
  };
}

/** Whether it is marked as what the product cost before, or costs elsewhere. */
export function isFormer({ isStruck, box, wording }: Shown): boolean {
  return isStruck || Boolean(wordsNear(box, 2) & NAMED.former) || Boolean(wording.leading & CUE.former);
}

export function isRegular({ box, wording }: Shown): boolean {
  return Boolean(wordsNear(box, 2) & NAMED.regular) || Boolean(wording.leading & CUE.regular);
}

/** "$5 off", but not "$20 (25% off)". */
export function isSaving({ attached, after }: Wording): boolean {
  return (attached & CUE.saving) !== 0 && !/[\d%％]/.test(after);
}

const NEIGHBOURS = 3;
export const NEAR_TEXTS = 6;

/** The amounts that share a price block with this one. */
export function neighboursOf(shown: Shown[], order: number): Shown[] {
  const { amount, box } = shown[order] as Shown;
  return shown.slice(Math.max(0, order - NEIGHBOURS), order + NEIGHBOURS + 1).filter((other) => {
    if (other.amount === amount || other.isHidden) return false;
    const gap = Math.max(other.amount.position - amount.last, amount.position - other.amount.last);
    return gap <= NEAR_TEXTS && box.depth - commonAncestor(box, other.box).depth <= 5;
  });
}

const NOT_A_PRICE = CUE.saving | CUE.shipping | CUE.instalment | CUE.member | CUE.used | CUE.net | CUE.total;
const NAMED_NOT_A_PRICE = NAMED.saving | NAMED.shipping | NAMED.instalment | NAMED.member | NAMED.net | NAMED.unit;

export function isPlainPrice(other: Shown): boolean {
  const { leading, trailing, measure } = other.wording;
  if (isFormer(other) || measure || other.amount.before === '-' || wordsNear(other.box, 2) & NAMED_NOT_A_PRICE)
    return false;
  return !(leading & NOT_A_PRICE) && !(trailing & NOT_A_PRICE & ~CUE.shipping);
}

// "ab 3 Stück", "10+", "2 for": a quantity stands right before the amount.
const BULK_TIER = /^(?:\D{2,12} \d{1,3} \D{2,12}|\d+\s?\+|\d for)$/;
const MOST_TAX = 1.28;

function isGross({ wording, box }: Shown): boolean {
  return Boolean((wording.leading | wording.trailing) & CUE.gross || wordsNear(box, 2) & NAMED.gross);
}

/** "329 €", "- 80 €", "249 €": the page does the subtraction. */
function isReducedBy({ amount }: Shown, [cut, rest]: Shown[]): boolean {
  if (cut?.amount.before !== '-' || cut.amount.after || !rest || !isPlainPrice(rest)) return false;
  return sameAmount(subtract(amount.value, cut.amount.value), rest.amount.value);
}

/** Evidence that needs no product page around it, so it serves a card in a list as well. */
export function amountFeatures(shown: Shown[], order: number): Features {
  const own = shown[order] as Shown;
  const { amount, box, wording, startsRange } = own;
  const { leading, trailing, attached, before, after } = wording;
  const close = wordsNear(box, 2);
  const near = wordsNear(box, 4);
  const neighbours = neighboursOf(shown, order);
  const higher = neighbours.filter((other) => compareAmounts(other.amount.value, amount.value) > 0);
  const lower = neighbours.filter((other) => compareAmounts(other.amount.value, amount.value) < 0);
  const ratioTo = (other: Shown): number => toNumber(other.amount.value) / toNumber(amount.value);
  const previous = shown[order - 1];
  const besideLowerPrice =
    !startsRange &&
    lower.some(
      (other) =>
        isPlainPrice(other) &&
        ratioTo(other) > 0.2 &&
        !(isGross(own) && !isGross(other) && ratioTo(other) > 1 / MOST_TAX),
    );
  return {
    unsigned: !amount.currencies,
    hasCents: amount.value.scale > 0,
    inSentence: Math.log1p(Math.max(0, amount.before.length + amount.after.length - 12) / 10),
    surcharge: /[+−]$/.test(before) || (/^\(?-$/.test(amount.before) && previous?.startsRange !== true),
    onBuyButton: ((leading | trailing) & CUE.buy) !== 0,
    bulkTier: BULK_TIER.test(before) && (/^\d/.test(before) || (leading & CUE.from) !== 0),
    bracketed: before.endsWith('('),
    perMeasure: wording.measure !== null,
    startsRange,
    endsRange: previous?.startsRange === true && !(previous.wording.leading & CUE.from) && lower.includes(previous),

    namedPrice: (close & NAMED.price) !== 0,
    inNamedPrice: (near & NAMED.price) !== 0,
    namedCurrent: (close & NAMED.current) !== 0 && (near & NAMED.price) !== 0,
    namedFormer: (close & NAMED.former) !== 0 && !(box.own & NAMED.current),
    namedRegular: (close & NAMED.regular) !== 0,
    namedSaving: (close & NAMED.saving) !== 0,
    namedShipping: (near & NAMED.shipping) !== 0,
    namedInstalment: (near & NAMED.instalment) !== 0,
    namedUnit: (close & NAMED.unit) !== 0,
    namedNet: (close & NAMED.net) !== 0,
    namedMember: (near & NAMED.member) !== 0,

    saysPrice: (leading & (CUE.price | CUE.former)) === CUE.price,
    saysFormer: (leading & CUE.former) !== 0 || isReducedBy(own, lower),
    saysRegular: (leading & CUE.regular) !== 0,
    saysSaving: (leading & CUE.saving) !== 0,
    thenSaysSaving: isSaving(wording),
    saysShipping: (leading & CUE.shipping) !== 0,
    thenSaysShipping: (attached & CUE.shipping) !== 0 && !(trailing & CUE.gross) && !/^[+&*]/.test(after),
    saysInstalment: ((leading | attached) & CUE.instalment) !== 0,
    saysMember: ((leading | attached) & CUE.member) !== 0,
    followedByOtherTerms: (trailing & ~attached & (CUE.instalment | CUE.member)) !== 0,
    saysUsed: (leading & CUE.used) !== 0,
    saysNet: ((leading | trailing) & CUE.net) !== 0 && !(trailing & CUE.gross),
    saysGross: isGross(own),
    saysTotal: (leading & CUE.total) !== 0,

    besideHigherFormer: higher.some(isFormer),
    besideLowerPrice,
    regularBesideLower: besideLowerPrice && isRegular(own),
    besideItsGross:
      !isGross(own) && higher.some((other) => isGross(other) && !isFormer(other) && ratioTo(other) < MOST_TAX),
    besideItsNet: lower.some(
      (other) => (other.wording.leading | other.wording.trailing) & CUE.net && ratioTo(other) > 1 / MOST_TAX,
    ),
  };
}
