import { priceOf } from '@/lib/comparison/prices';
import { alikeOffers, hasOwnRule } from '@/lib/comparison/product';
import { atTarget } from '@/lib/comparison/target';
import type { AlertRule } from '@/lib/core/alert-rule';
import type { ProductAlert } from '@/lib/core/product-state';
import type { Watch } from '@/lib/core/watch';
import { terms } from '@/lib/storage/comparison';
import { atomically } from '@/lib/storage/database';
import { productsWith, updateProductState } from '@/lib/storage/groups';
import { setRule } from './set-rule';

/** An offer keeps the product's rule as its own where it can apply it alone, for when it is the only one. */
function copyFor(watch: Watch, { rule, basis }: ProductAlert): AlertRule {
  const currency = priceOf(watch)?.currency;
  const isApplicable =
    rule.kind !== 'target' || (basis === 'price' && (!currency || currency === rule.target.currency));
  return isApplicable ? rule : { kind: 'default' };
}

/** Sets the one alert of each of these watches' products. Returns whether a target is met already. */
export function setProductRule(ids: string[], alert: ProductAlert): Promise<boolean> {
  return atomically(async () => {
    for (const product of await productsWith(ids)) {
      const following = alikeOffers(product).filter((watch) => product.length === 1 || !hasOwnRule(watch));
      for (const watch of following) await setRule([watch.id], copyFor(watch, alert));
      await updateProductState(product, () => ({ alert, memory: null }));
    }
    const known = await terms.get();
    return (await productsWith(ids)).some((product) => atTarget(product, known, alert.setAt));
  });
}
