import { compareAmounts, type Money } from '@/lib/core/money/money';
import { isStale } from '@/lib/core/stale';
import { isSoldOut } from '@/lib/core/stock';
import type { Watch } from '@/lib/core/watch';

/** The price at which an offer can be bought now, if it is known well enough to recommend. */
function buyablePrice(watch: Watch, now: number): Money | null {
  const { latest } = watch.summary;
  if (!latest?.sure || latest.isRange || isSoldOut(watch)) return null;
  return isStale(watch, now) || watch.lastCheck?.outcome === 'gone' ? null : latest.price;
}

/** The cheapest fresh, sure, in-stock offer in the condition and currency of `like`, which is the group's first by default. */
export function cheapest(group: Watch[], now: number, like = group[0]): Watch | null {
  const currency =
    like?.summary.lastSure?.price?.currency ?? group.map((watch) => buyablePrice(watch, now)).find(Boolean)?.currency;
  const offers = group.flatMap((watch) => {
    const price = buyablePrice(watch, now);
    const isComparable =
      price?.currency && price.currency === currency && (watch.condition ?? 'new') === (like?.condition ?? 'new');
    return isComparable ? [{ watch, price }] : [];
  });
  return offers.sort((a, b) => compareAmounts(a.price, b.price))[0]?.watch ?? null;
}
