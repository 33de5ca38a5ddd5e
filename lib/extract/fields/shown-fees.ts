import { add, type Money, sameAmount, toDecimal } from '@/lib/core/money/money';
import { FREE_RETURNS, FREE_SHIPPING_FROM, HURRIED } from '../data/price-words';
import { CUE, cuesIn } from '../dom/cues';
import type { Shown } from '../dom/shown';
import type { Evidence } from '../evidence';
import type { Ranked } from '../rank/ranking';
import { copiesInBuyBox } from './price-copies';

/** How many texts below the price its delivery line may stand. */
const NEARBY = 10;
const LONGEST_LABEL = 30;
const WORDS_AFTER = 3;
const FITS_A_FEE = CUE.shipping | CUE.price | CUE.from | CUE.gross | CUE.net | CUE.buy | CUE.inStock;

/** "$15 delivery" or "Shipping: $15". After "from" it is as often the sum from which shipping is free. */
function isFee({ wording: { before, after, leading }, isStruck, isHidden }: Shown): boolean {
  if (isStruck || isHidden || before.length > LONGEST_LABEL || leading & CUE.from) return false;
  const next = after.replace(FREE_RETURNS, '').split(' ', WORDS_AFTER).join(' ');
  const cues = leading | cuesIn(next);
  const isOther = [FREE_SHIPPING_FROM, HURRIED].some((words) => words.test(`${before} ${next}`));
  return (cues & ~FITS_A_FEE) === 0 && (cues & CUE.shipping) !== 0 && !isOther;
}

/** The sum of the different fees under the price, since which of them is the shipping is not known. */
export function shownFees(evidence: Evidence, winner: Ranked, price: Money): Money | undefined {
  const copies = copiesInBuyBox(evidence, winner).map(({ amount }) => amount);
  const isUnderPrice = ({ amount }: Shown): boolean =>
    copies.some(({ index, last }) => amount.index > index && amount.position <= last + NEARBY);
  const fees = evidence.amounts
    .filter((shown) => isUnderPrice(shown) && !sameAmount(shown.amount.value, price) && isFee(shown))
    .map(({ amount }) => ({ ...amount.value, currency: price.currency }));
  return fees.length > 0 ? [...new Map(fees.map((fee) => [toDecimal(fee), fee])).values()].reduce(add) : undefined;
}
