import { toNumber } from '@/lib/core/money/money';
import { isPlainPrice, mayBeAskingPrice, type Shown } from '../dom/shown';
import type { StockSigns } from '../fields/stock';
import type { Appearance, Candidate } from './candidates';
import { reasonsIn, roleIn } from './trace';

const comesFirst = ({ terms }: Appearance): boolean => terms.some(({ reason }) => reason === 'first');

/** What a shopper would take for the price: the first amount under the title, with nothing to explain it away. */
function isHeadline(appearance: Appearance): boolean {
  const { shown, terms } = appearance;
  const isPlain = shown.amount.currencies && mayBeAskingPrice(shown) && !shown.startsRange;
  const isRemark = reasonsIn(terms).cons.some((reason) => ['elsewhere', 'inText', 'zero'].includes(reason));
  return comesFirst(appearance) && Boolean(isPlain) && !isRemark && !roleIn(terms);
}

export function headlineAmong(candidates: Candidate[]): Appearance | undefined {
  return candidates.flatMap(({ appearances }) => appearances).find(isHeadline);
}

/** "£33.28 a pack", then "£166.40": a total that follows the quantity typed in. */
function isMultipleOfEarlier({ amount, lower }: Shown): boolean {
  return lower.some((each) => {
    const times = toNumber(amount.value) / toNumber(each.amount.value);
    const isWhole = Math.abs(times - Math.round(times)) < 1e-6;
    // "1 l = 0,86 €" only says what a pack's price comes to.
    const isRate = each.wording.measure !== null && !each.wording.before.endsWith('=');
    return isWhole && each.amount.index < amount.index && (isPlainPrice(each) || isRate);
  });
}

/**
 * Whether an earlier amount has as good a claim to be the price, whatever the scores say. Markup and class names lift
 * a size table's row, another seller's offer or a bundle's total as readily as they lift the price.
 */
export function isUpstaged(
  { appearances, backers }: Candidate,
  headline: Appearance | undefined,
  stock: StockSigns,
): boolean {
  if (appearances.length === 0 || appearances.some(comesFirst)) return false;
  const isSideline = ({ shown, terms }: Appearance): boolean =>
    isMultipleOfEarlier(shown) || roleIn(terms) === 'used' || roleIn(terms) === 'addOn';
  if (backers.length === 0 && appearances.every(isSideline)) return true;

  if (!headline) return false;
  const button = stock.buttons.find(({ position }) => position > headline.shown.amount.position);
  // A fetched page cannot show that the later amount is set as large.
  return appearances.every(
    ({ shown, size }) => shown.amount.position > (button?.position ?? Infinity) || !size || size < headline.size,
  );
}

/** Whether the markup's price still stands beside it, higher and unstruck: a coupon's price may have taken its place. */
export function undercutsMarkup({ appearances, backers }: Candidate, candidates: Candidate[]): boolean {
  const isStated = (amount: Shown): boolean =>
    candidates.some((other) => other.backers.length > 0 && other.appearances.some(({ shown }) => shown === amount));
  const higher = appearances.flatMap(({ shown }) => shown.higher);
  return backers.length === 0 && higher.filter(mayBeAskingPrice).some(isStated);
}
