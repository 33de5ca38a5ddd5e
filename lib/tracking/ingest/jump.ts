import { sameSeries } from '@/lib/core/entries';
import { seriesOf } from '@/lib/core/history';
import { type Money, toNumber } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';
import type { Watch } from '@/lib/core/watch';

const BELIEVABLE_FACTOR = 2;
/** A converted price may wobble between two readings. */
const AGREEING_FACTOR = 1.05;

function isWithin(factor: number, a: Money, b: Money): boolean {
  return Math.max(toNumber(a), toNumber(b)) <= factor * Math.min(toNumber(a), toNumber(b));
}

export function isBelievable(price: Money, last: Money): boolean {
  return isWithin(BELIEVABLE_FACTOR, price, last);
}

/** Whether a price is too far from the last to believe, and no second reading has borne it out. */
export function hasJumped({ summary, check }: Watch, seen: Observation): boolean {
  const last = seriesOf(summary, seen).lastSure?.price;
  if (!seen.sure || !seen.price || !last || isBelievable(seen.price, last)) return false;
  const first = check.state === 'confirming' ? check.seen : summary.latest;
  return !(first?.price && sameSeries(first, seen) && isWithin(AGREEING_FACTOR, seen.price, first.price));
}
