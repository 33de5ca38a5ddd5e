// A lower number is a drop only while the rest of the row says that it buys the same.
import { packsIn } from '@/lib/comparison/packs/parse';
import { areOneSize } from '@/lib/comparison/packs/units';
import { isSameOffer } from '@/lib/core/list-watch/identity';
import type { Mismatch, Sighting } from '@/lib/core/list-watch/row';
import { type Money, sameMoney, toNumber } from '@/lib/core/money/money';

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

/** What, other than a cut, the row itself gives as the cause of its lower price. */
function causeOfFall(known: Sighting, seen: Sighting): Mismatch | null {
  const factor = seen.price && known.price ? toNumber(seen.price) / toNumber(known.price) : 1;
  if (factor >= 1) return null;
  if (factor < PLACEHOLDER_FACTOR) return 'placeholder';
  const isStruck = (was: Money | null | undefined): boolean => Boolean(was && sameMoney(was, seen.listPrice ?? null));
  if (isStruck(known.price)) return null;
  const hasOther = (fact: 'grade' | 'size'): boolean =>
    Boolean(known[fact] && seen[fact] && known[fact] !== seen[fact]);
  if (hasOther('grade')) return 'variant';
  if (hasOther('size')) return 'pack';
  if (isStruck(known.listPrice)) return null;
  // As an auction's bid is, once it can no longer be bought outright.
  if (known.hasLowerPrice && !seen.hasLowerPrice) return 'leftOver';
  return holdsLess(known, seen, factor) ? 'pack' : null;
}

/** A struck price may push "used", a condition or a unit away from the price, on the very day of a drop. */
function otherKindOfPrice(known: Sighting, seen: Sighting): Mismatch | null {
  if (seen.role && seen.role !== known.role) return seen.role;
  if (known.role === 'net' && !seen.role) return 'gross';
  if (sameMoney(seen.listPrice ?? null, known.price)) return null;
  if (seen.isRange !== known.isRange) return 'range';
  return seen.unit === known.unit ? null : 'unit';
}

/** Null where a row's price is still for the same thing, on the same terms. */
export function mismatchOf(known: Sighting, seen: Sighting): Mismatch | null {
  if (!isSameOffer(known, seen)) return 'variant';
  if (namesOtherPack(known, seen)) return 'pack';
  return otherKindOfPrice(known, seen) ?? causeOfFall(known, seen);
}

/** Whether a used one's price, or one on a condition, has taken the place of a row's own, and nothing else has changed. */
export function showsOtherOffer(known: Sighting, seen: Sighting): boolean {
  const isOther = !known.role && (seen.role === 'used' || seen.role === 'conditional');
  const { role, isRange, hasLowerPrice } = known;
  return isOther && !isRange && !mismatchOf(known, { ...seen, role, isRange, hasLowerPrice });
}
