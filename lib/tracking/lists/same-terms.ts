// A lower number is a drop only while the rest of the row says that it buys the same.
import { packsIn } from '@/lib/comparison/packs/parse';
import { areOneSize } from '@/lib/comparison/packs/units';
import { isSameOffer } from '@/lib/core/list-watch/identity';
import type { Mismatch, Sighting } from '@/lib/core/list-watch/row';
import { add, compareAmounts, type Money, sameMoney, toDecimal, toNumber } from '@/lib/core/money/money';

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

/** "Chair, set of 2" has become "Chair, 1 piece". Known packs are compared by their size, and a seller may write the price in the name. */
function nameLosesNumber(known: Sighting, seen: Sighting): boolean {
  if ([known, seen].every(({ name }) => packsIn(name ?? '').length > 0)) return false;
  const numbersIn = ({ name }: Sighting): number[] =>
    name
      ?.replace(/\d+ ?(?:%|left)/g, '')
      .match(/\d+/g)
      ?.map(Number) ?? [];
  const [before, now] = [numbersIn(known), numbersIn(seen)];
  const price = known.price && toDecimal(known.price);
  const isLost = (number: number): boolean => !now.includes(number) && !price?.includes(String(number));
  return before.some((lost) => isLost(lost) && now.some((number) => number < lost && !before.includes(number)));
}

/** A part of the price has become a fee. */
function costsNoLess(known: Sighting, seen: Sighting): boolean {
  const totalOf = ({ price, fee }: Sighting): Money | null => (price && fee ? add(price, fee) : price);
  const [before, now] = [totalOf(known), totalOf(seen)];
  return before !== null && now !== null && compareAmounts(now, before) >= 0;
}

/** Its price has fallen, and the last one is not struck out beside it. */
export function fallsUnmarked({ price: last }: Sighting, { price, listPrice }: Sighting): boolean {
  return price !== null && last !== null && compareAmounts(price, last) < 0 && !sameMoney(last, listPrice ?? null);
}

const factorOf = ({ price: last }: Sighting, { price }: Sighting): number =>
  price && last ? toNumber(price) / toNumber(last) : 1;

/** One price under the low end of a range is less for whichever size is left. Far under it, it may be a spare part's. */
function undercutsRange(known: Sighting, seen: Sighting): boolean {
  const factor = factorOf(known, seen);
  return known.isRange && factor < 1 && factor > 0.5;
}

/** What, other than a cut, the row itself gives as the cause of its lower price. */
function causeOfFall(known: Sighting, seen: Sighting): Mismatch | null {
  const factor = factorOf(known, seen);
  const isGivenAway = factor === 0 && !fallsUnmarked(known, seen);
  if (factor < PLACEHOLDER_FACTOR && !isGivenAway) return 'placeholder';
  if (!fallsUnmarked(known, seen)) return null;
  if (nameLosesNumber(known, seen)) return 'pack';
  if (costsNoLess(known, seen)) return 'fee';
  if (known.listPrice && sameMoney(known.listPrice, seen.listPrice ?? null)) return null;
  // As an auction's bid is, once it can no longer be bought outright.
  if (known.hasLowerPrice && !seen.hasLowerPrice) return 'leftOver';
  return holdsLess(known, seen, factor) ? 'pack' : null;
}

/** A struck price may push "used", a condition or a unit away from the price, on the very day of a drop. */
function otherKindOfPrice(known: Sighting, seen: Sighting): Mismatch | null {
  if (seen.role && seen.role !== known.role) return seen.role;
  if (known.role === 'net' && !seen.role) return 'gross';
  if (sameMoney(seen.listPrice ?? null, known.price)) return null;
  if (seen.isRange !== known.isRange && !undercutsRange(known, seen)) return 'range';
  return seen.unit === known.unit && seen.period === known.period ? null : 'unit';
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
