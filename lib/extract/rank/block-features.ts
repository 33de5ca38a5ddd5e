import { sameAmount, subtract, toNumber } from '@/lib/core/money/money';
import { isSaleLabel } from '../data/price-words';
import { CUE } from '../dom/cues';
import {
  givesWayToSale,
  hasCondition,
  isFormer,
  isGross,
  isPlainPrice,
  isRegular,
  isSaving,
  lacksCondition,
  type Shown,
} from '../dom/shown';
import { scorer, type Term } from './scorer';
import { wordingTerms } from './wording-features';

/** The world's common rates of sales tax, in percent. */
const TAX_RATES = [5, 5.5, 7, 7.7, 8, 8.1, 9, 10, 13, 15, 16, 18, 19, 20, 21, 22, 23, 24, 25, 25.5, 27];
const MOST_TAX = 1.28;
const INSTALMENT_COUNTS = [3, 4, 5, 6, 10, 12, 18, 24];
const LONGEST_REMARK = 20;
const LEAST_SHARE_OF_A_SALE_PRICE = 0.2;

const sum = ({ amount }: Shown): number => toNumber(amount.value);

/** Whether one amount is the other with tax, to the last digit shown. It needs no word of the shop's language. */
function isWithTax(gross: Shown, net: Shown): boolean {
  const step = 10 ** -Math.max(gross.amount.value.scale, net.amount.value.scale);
  // Small round sums, such as 50 and 60, fit a rate by chance.
  if (sum(net) / step < 400 || [gross, net].some((each) => isFormer(each) || each.wording.measure)) return false;
  // A fifth off leaves the same as a tax of 25% taken off.
  if (isRegular(gross) || isGross(net) || isSaleLabel(net.wording.before) || isReducedBy(gross)) return false;
  return TAX_RATES.some((rate) => Math.abs(sum(net) * (1 + rate / 100) - sum(gross)) <= step * 1.01);
}

function isInstalmentOf(part: Shown, whole: Shown): boolean {
  if (isFormer(whole) || part.startsRange || whole.wording.leading & CUE.shipping) return false;
  if (isSaving(part) || part.wording.leading & (CUE.addOn | CUE.saving)) return false;
  return INSTALMENT_COUNTS.some((count) => Math.abs(sum(whole) / count - sum(part)) <= 0.0101);
}

const besides = ({ lower, higher }: Shown): Shown[] => [...lower, ...higher];

/** "Get $50 off: pay $70 upon approval for our card". The sentence that does the sum goes on to say who gets it. */
function goesOnToTerms(cut: Shown, rest: Shown): boolean {
  const { amount, wording } = cut.amount.index > rest.amount.index ? cut : rest;
  const isOwn = amount.after !== '' || /^[a-z]/.test(wording.after);
  return isOwn && wording.after.length > LONGEST_REMARK && !(wording.trailing & (CUE.gross | CUE.shipping));
}

/** Whether the page does a subtraction, as in "329 €", "- 80 €", "249 €". A member's saving is not everyone's. */
function isSubtraction(whole: Shown, cut: Shown, rest: Shown): boolean {
  const { amount, wording } = cut;
  const isCut =
    (/(?:^|\s)[-−]$/.test(wording.before) && !amount.after) || isSaving(cut) || wording.leading & CUE.saving;
  const isForAll = [cut, rest].every(
    (each) => !((each.wording.leading | each.wording.trailing) & CUE.member) && !hasCondition(each),
  );
  // An empty cart's "0 items - £0.00" is no saving.
  const isRight = rest !== whole && sameAmount(subtract(whole.amount.value, amount.value), rest.amount.value);
  return Boolean(isCut) && isForAll && isRight && !goesOnToTerms(cut, rest);
}

function isReducedBy(own: Shown): boolean {
  return own.lower.some((cut) => besides(cut).some((rest) => isSubtraction(own, cut, rest)));
}

function isLeftAfterSaving(own: Shown): boolean {
  return own.higher.some((whole) => isFormer(whole) && besides(own).some((cut) => isSubtraction(whole, cut, own)));
}

/** "79.99", "39.99 (-50%)": the percentage tells which is the former price, where nothing else does. */
function isBeforeItsDiscount(own: Shown): boolean {
  return own.lower.some((other) => {
    const percent = /^\(?[-−–]\s?(\d\d?)\s?%/;
    const [, stated] = percent.exec(other.wording.after) ?? percent.exec(own.wording.after) ?? [];
    return Math.abs(100 * (1 - sum(other) / sum(own)) - Number(stated)) <= 1;
  });
}

/** The last of a former price, a price and their difference. */
function isDifference({ amount, higher }: Shown): boolean {
  const [a, b] = higher.filter((other) => other.amount.index < amount.index);
  return Boolean(a && b && Math.abs(Math.abs(sum(a) - sum(b)) - toNumber(amount.value)) < 0.001);
}

function isBesideLowerPrice(own: Shown): boolean {
  const undercuts = (other: Shown): boolean => {
    const share = sum(other) / sum(own);
    const isItsNet = (isGross(own) && !isGross(other) && share > 1 / MOST_TAX) || isWithTax(own, other);
    return (
      isPlainPrice(other) &&
      !other.startsRange &&
      share > LEAST_SHARE_OF_A_SALE_PRICE &&
      !isItsNet &&
      !isInstalmentOf(other, own)
    );
  };
  return !own.startsRange && own.lower.some(undercuts);
}

function isHighEnd(own: Shown): boolean {
  return own.endsRange && own.lower.some((other) => other === own.previous);
}

function isBesideItsGross(own: Shown): boolean {
  return (
    !isGross(own) && own.higher.some((other) => isGross(other) && !isFormer(other) && sum(other) / sum(own) < MOST_TAX)
  );
}

function isBesideItsNet(own: Shown): boolean {
  const saysNet = ({ wording }: Shown): number => (wording.leading | wording.trailing) & CUE.net;
  return own.lower.some((other) => saysNet(other) && sum(own) / sum(other) < MOST_TAX);
}

/** A giveaway shows what it cost before, and no other price. */
function isGivenAway({ amount, higher }: Shown): boolean {
  return amount.value.units === 0 && higher.length > 0 && higher.every(isFormer);
}

/** Evidence from the other amounts in the same price block. */
const blockTerms = scorer<Shown>('block', {
  endsRange: [-4, isHighEnd, 'otherOption'],
  besideHigherFormer: [1.5, ({ higher }) => higher.some(isFormer), 'reduced'],
  givenAway: [6, isGivenAway, 'reduced'],
  givesWayToSale: [-4, givesWayToSale, 'former'],
  reducedBy: [-4, isReducedBy, 'former'],
  onCondition: [-3.5, hasCondition, 'member'],
  withoutCondition: [3, (own) => lacksCondition(own) && own.lower.some(hasCondition), 'calledPrice'],
  fromBesideExact: [
    -2,
    (own) =>
      own.startsRange && own.higher.some((other) => isPlainPrice(other) && !isHighEnd(other) && !other.startsRange),
    'otherOption',
  ],
  beforePercentOff: [-4, isBeforeItsDiscount, 'former'],
  difference: [-2, isDifference, 'saving'],
  leftAfterSaving: [2, isLeftAfterSaving, 'reduced'],
  besideLowerPrice: [-1, isBesideLowerPrice, 'besideLower'],
  regularBesideLower: [-2.5, (own) => isRegular(own) && isBesideLowerPrice(own), 'former'],
  besideItsGross: [-3, isBesideItsGross, 'net'],
  besideItsNet: [1, isBesideItsNet, 'gross'],
  lessTax: [-1.5, (own) => own.higher.some((other) => isWithTax(other, own)), 'net'],
  plusTax: [0.5, (own) => own.lower.some((other) => isWithTax(own, other)), 'gross'],
  instalmentOfAnother: [-2, (own) => own.higher.some((other) => isInstalmentOf(own, other)), 'instalment'],
  paidInInstalments: [0.7, (own) => own.lower.some((other) => isInstalmentOf(other, own))],
});

/** All the evidence that an amount's own block holds. */
export function amountTerms(shown: Shown): Term[] {
  return [...wordingTerms(shown), ...blockTerms(shown)];
}
