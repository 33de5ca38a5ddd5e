import type { Money } from '@/lib/core/money/money';
import { isStale } from '@/lib/core/stale';
import { isSoldOut } from '@/lib/core/stock';
import type { Watch } from '@/lib/core/watch';

/** Why an offer has no price that can be recommended. */
export type Gap = 'no-price' | 'sold-out' | 'gone' | 'unsure' | 'range' | 'stale';

/** Gives each offer's price, as it is or as it was at another time. Null where it could not be bought. */
export type PriceList = (watch: Watch) => Money | null;

export function gapOf(watch: Watch, now: number): Gap | null {
  const { latest } = watch.summary;
  if (watch.lastCheck?.outcome === 'gone') return 'gone';
  if (isSoldOut(watch)) return 'sold-out';
  if (!latest?.price) return 'no-price';
  if (!latest.sure) return 'unsure';
  if (latest.isRange) return 'range';
  return isStale(watch, now) ? 'stale' : null;
}

/** The prices at which offers can be bought now, where those are known well enough to recommend. */
export function pricesAt(now: number): PriceList {
  return (watch) => (gapOf(watch, now) ? null : (watch.summary.latest?.price ?? null));
}

/** The last sure price. */
export function priceOf(watch: Watch): Money | null {
  return watch.summary.lastSure?.price ?? null;
}

/** As `pricesAt`, but an offer keeps its last sure price through an unsure reading, so that alerts see no move in that. */
export function standingPricesAt(now: number): PriceList {
  return (watch) => {
    const gap = gapOf(watch, now);
    const isStanding = gap === null || (gap === 'unsure' && !watch.summary.lastSure?.isRange && !isStale(watch, now));
    return isStanding ? priceOf(watch) : null;
  };
}
