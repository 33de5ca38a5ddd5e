import type { Pack, PackSizes } from '@/lib/core/pack';
import { amountIn, areOneSize } from './units';

/** Less than half is another pack, or a misreading. So is a change in a size that was only worked out. */
export function hasShrunk(from: Pack, to: Pack): boolean {
  const share = (amountIn(to, from.unit) ?? 0) / from.amount;
  return from.label !== null && to.label !== null && share > 0.5 && share < 1 && !areOneSize(from, to);
}

/** A reading that gives no size leaves the last one. A page that wavers between two sizes has shrunk only once. */
export function sizesAfter(sizes: PackSizes, seen: Pack | null, at: number): PackSizes {
  const { read, shrank } = sizes;
  if (!seen || (read?.label && areOneSize(seen, read))) return sizes;
  if (!read || !hasShrunk(read, seen) || (shrank && areOneSize(shrank.from, read))) return { ...sizes, read: seen };
  // What the user typed was the old pack's size.
  return { read: seen, typed: sizes.typed === 'none' ? 'none' : null, shrank: { from: read, at } };
}
