// A lower number is a drop only while the rest of the row says that it buys the same.
import { packsIn } from '@/lib/comparison/packs/parse';
import { areOneSize } from '@/lib/comparison/packs/units';
import { isSameOffer } from '@/lib/core/list-watch/identity';
import type { Sighting } from '@/lib/core/list-watch/row';
import { sameMoney, toNumber } from '@/lib/core/money/money';

/** No sale goes this deep. A seller who writes €1 asks for offers. */
const PLACEHOLDER_FACTOR = 0.05;
/** A price per measure is rounded, and so is the size that it comes from. */
const RATE_TOLERANCE = 1.015;

/** "Dog food 12 kg" has become "Dog food 8 kg". */
function namesOtherPack(known: Sighting, seen: Sighting): boolean {
  const [before = [], now = []] = [known, seen].map(({ name }) => packsIn(name ?? ''));
  return before.length > 0 && now.length > 0 && !before.some((pack) => now.some((other) => areOneSize(pack, other)));
}

/** Its price per measure has not fallen with its price. */
function holdsLess({ rate: before }: Sighting, { rate }: Sighting, factor: number): boolean {
  if (!before || !rate || before.measure !== rate.measure) return false;
  const lastDigit = 10 ** -rate.price.scale;
  return toNumber(rate.price) > toNumber(before.price) * factor * RATE_TOLERANCE + lastDigit;
}

/** Whether the row itself explains its lower price in another way than by a cut. */
function fallsOtherwise(known: Sighting, seen: Sighting): boolean {
  const factor = seen.price && known.price ? toNumber(seen.price) / toNumber(known.price) : 1;
  if (factor >= 1) return false;
  if (factor < PLACEHOLDER_FACTOR) return true;
  const isMarkedDown = [known.price, known.listPrice].some((was) => was && sameMoney(was, seen.listPrice ?? null));
  // As an auction's bid does, once it can no longer be bought outright.
  const isLeftOver = Boolean(known.hasLowerPrice && !seen.hasLowerPrice);
  return !isMarkedDown && (isLeftOver || holdsLess(known, seen, factor));
}

/** Whether a used one's price, or one on a condition, has taken the place of a row's own, and nothing else has changed. */
export function showsOtherOffer(known: Sighting, seen: Sighting): boolean {
  const isOther = !known.role && (seen.role === 'used' || seen.role === 'conditional');
  const { role, isRange, hasLowerPrice } = known;
  return isOther && !isRange && buysTheSame(known, { ...seen, role, isRange, hasLowerPrice });
}

/** Whether a row's price is still for the same thing, on the same terms. */
export function buysTheSame(known: Sighting, seen: Sighting): boolean {
  // A struck price may push "used", a condition or a unit away from the price, on the very day of a drop.
  const keepsRole = seen.role === known.role || (known.role !== 'net' && !seen.role);
  const strikesOldPrice = sameMoney(seen.listPrice ?? null, known.price);
  const isPricedAlike = keepsRole && (strikesOldPrice || (seen.isRange === known.isRange && seen.unit === known.unit));
  return isPricedAlike && isSameOffer(known, seen) && !namesOtherPack(known, seen) && !fallsOtherwise(known, seen);
}
