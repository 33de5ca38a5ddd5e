import { toNumber } from '@/lib/core/money/money';
import type { Pack, PackSizes } from '@/lib/core/pack';
import type { Watch } from '@/lib/core/watch';
import { amountIn, areOneSize } from './units';

/** A price that was cut in step with its pack is then rounded. */
const ROUNDING = 0.005;

function shareOf(from: Pack, to: Pack): number {
  return (amountIn(to, from.unit) ?? 0) / from.amount;
}

/** A change in a size that was only worked out may be a misreading. */
function isStatedSmaller(from: Pack, to: Pack): boolean {
  const share = shareOf(from, to);
  return from.label !== null && to.label !== null && share > 0 && share < 1 && !areOneSize(from, to);
}

/** Half or less is another pack. */
export function isLesserPack(from: Pack, to: Pack): boolean {
  return isStatedSmaller(from, to) && shareOf(from, to) <= 0.5;
}

export function hasShrunk(from: Pack, to: Pack): boolean {
  return isStatedSmaller(from, to) && !isLesserPack(from, to);
}

/** Whether a pack has just shrunk, and the user is told so. */
export function isNewShrink(before: PackSizes, after: PackSizes): boolean {
  return after.shrank !== null && after.shrank !== before.shrank && after.typed !== 'none';
}

/** Whether a price has fallen by no more than the stated size has, be that a shrunken pack or another one. */
export function fellWithPack(before: Watch, after: Watch): boolean {
  const [was, now] = [before.summary.lastSure?.price, after.summary.lastSure?.price];
  const [from, to] = [before.pack.read, after.pack.read];
  if (!was || !now || !from?.label || !to?.label || after.pack.typed === 'none' || areOneSize(from, to)) return false;
  const [priceShare, packShare] = [toNumber(now) / toNumber(was), shareOf(from, to)];
  return priceShare < 1 && packShare > 0 && priceShare >= packShare - ROUNDING;
}

/** A reading that gives no size leaves the last one. A page that wavers between two sizes has shrunk only once. */
export function sizesAfter(sizes: PackSizes, seen: Pack | null, at: number): PackSizes {
  const { read, shrank } = sizes;
  if (!seen || (read?.label && areOneSize(seen, read))) return sizes;
  if (!read || !hasShrunk(read, seen) || (shrank && areOneSize(shrank.from, read))) return { ...sizes, read: seen };
  // What the user typed was the old pack's size.
  return { read: seen, typed: sizes.typed === 'none' ? 'none' : null, shrank: { from: read, at } };
}
