import { useMemo } from 'preact/hooks';
import { leftToBuy } from '@/lib/comparison/basket/lines';
import type { Line } from '@/lib/comparison/basket/parcel';
import { type Plan, planBasket } from '@/lib/comparison/basket/plan';
import { pricesAt } from '@/lib/comparison/prices';
import type { Basket } from '@/lib/core/basket';
import type { Terms } from '@/lib/core/terms';

/** The plan for what is left to buy. The search runs again only when something that it uses has changed. */
export function usePlan({ target }: Basket, lines: Line[], terms: Terms, now: number): Plan {
  const [open, prices] = [leftToBuy(lines), pricesAt(now)];
  const currency = target?.currency;
  const inputs = open.map(({ product, quantity }) => [
    quantity,
    product.map((offer) => [offer.id, offer.name, offer.pack, prices(offer)]),
  ]);
  return useMemo(() => planBasket(open, { terms, prices, currency }), [JSON.stringify(inputs), terms, currency]);
}
