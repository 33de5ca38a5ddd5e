import type { Basket } from '@/lib/core/basket';
import type { Product } from '@/lib/core/groups';
import { type Money, sameMoney, subtract } from '@/lib/core/money/money';
import type { Shipping } from '@/lib/core/shipping';
import { baskets, terms } from '@/lib/storage/comparison';
import { atomically } from '@/lib/storage/database';
import { idsOf, productsWith, productWith, updateProductState } from '@/lib/storage/groups';
import { updateWatches } from '@/lib/storage/watches';
import { quantityIn } from './product';

/** A new target has been told nothing. */
export async function saveBasket(change: Pick<Basket, 'id'> & Partial<Pick<Basket, 'name' | 'target'>>): Promise<void> {
  await baskets.update(({ all }) => {
    const old = all.find(({ id }) => id === change.id);
    if (!old)
      return {
        all: change.name ? [...all, { name: change.name, target: null, told: null, isOwed: false, ...change }] : all,
      };
    const memory =
      change.target === undefined || sameMoney(change.target, old.target) ? {} : { told: null, isOwed: false };
    return { all: all.map((basket) => (basket === old ? { ...old, ...change, ...memory } : basket)) };
  });
}

/** Its products keep their quantities, so saving it again brings it back whole. */
export async function deleteBasket(id: string): Promise<void> {
  await baskets.update(({ all }) => ({ all: all.filter((basket) => basket.id !== id) }));
}

/** A quantity of 0 takes the products out. Null puts in one of each that is not in yet. */
export function setQuantity(basketId: string, ids: string[], quantity: number | null): Promise<void> {
  return atomically(async () => {
    for (const product of await productsWith(ids)) {
      const wanted = quantity ?? (quantityIn(basketId, product) || 1);
      await updateProductState(product, ({ baskets: { [basketId]: _, ...others } }) => ({
        baskets: wanted > 0 ? { ...others, [basketId]: wanted } : others,
      }));
    }
    // What was told was another basket's total.
    await baskets.update(({ all }) => ({
      all: all.map((each) => (each.id === basketId ? { ...each, told: null } : each)),
    }));
  });
}

export function snooze(ids: string[], snoozedUntil: number | null): Promise<void> {
  return atomically(async () => updateProductState((await productsWith(ids)).flat(), () => ({ snoozedUntil })));
}

/** What it cost when watching began: the first price at the shop that it is bought from. */
function savingOn(product: Product, id: string, paid: Money): Money | null {
  const first = product.find((offer) => offer.id === id)?.summary.first;
  return first?.currency === paid.currency ? subtract(first, paid) : null;
}

/** Archives the product of the offer that was bought, or with no price brings it back. */
export function setBought(id: string, paid: Money | null, at: number): Promise<void> {
  return atomically(async () => {
    const product = await productWith(id);
    if (!product) return;
    const shop = product.find((offer) => offer.id === id)?.shop ?? '';
    const bought = paid && { at, shop, paid, saved: savingOn(product, id, paid) };
    await updateWatches(idsOf(product), ({ product: state }) => ({
      paused: bought !== null,
      product: { ...state, bought },
    }));
  });
}

/** Null forgets it, and lets the shop's pages fill it in again. */
export async function setShipping(shop: string, shipping: Shipping | null): Promise<void> {
  await terms.update((known) => {
    const others = known.shipping.filter((each) => each.shop !== shop);
    return { shipping: shipping ? [...others, { ...shipping, shop, source: 'user' }] : others };
  });
}
