import type { Shown } from '../dom/shown';
import type { Evidence } from '../evidence';
import type { Ranked } from '../rank/ranking';

/** Marketplaces show the price under the title and again in the buy box, and state its terms only there. */
export function copiesInBuyBox({ stock: { working } }: Evidence, { appearance, appearances }: Ranked): Shown[] {
  // After "from", or past the buy button, an equal amount may be another seller's.
  const isCopy = ({ amount, startsRange }: Shown): boolean =>
    !startsRange && amount.position < (working?.position ?? 0);
  return appearances.filter((each) => each === appearance || isCopy(each.shown)).map(({ shown }) => shown);
}
