import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import { quantityIn } from '@/lib/comparison/product';
import type { Product } from '@/lib/core/groups';
import { listBaskets } from '@/lib/storage/comparison';
import { askWatching } from '@/lib/tracking/client';
import { Button } from '../Button';
import { useAction } from '../use-action';
import { useLive } from '../use-live';
import { NewBasketForm } from './NewBasketForm';

/** A tick for each basket, and a field that starts a new one. */
export function BasketTicks({ products }: { products: Product[] }): JSX.Element {
  const { value: baskets = [] } = useLive(listBaskets, []);
  const ids = products.map(([{ id }]) => id);
  const [tick] = useAction((basketId: string, isIn: boolean) =>
    askWatching('setQuantity', { basketId, ids, quantity: isIn ? null : 0 }),
  );
  return (
    <div class="stack basket-ticks">
      {baskets.length > 0 && (
        <div class="row wrap">
          {baskets.map(({ id, name }) => {
            const isIn = products.every((product) => quantityIn(id, product) > 0);
            return (
              <Button key={id} small icon={isIn ? 'check' : 'plus'} aria-pressed={isIn} onClick={() => tick(id, !isIn)}>
                <span class="truncate" dir="auto">
                  {name}
                </span>
              </Button>
            );
          })}
        </div>
      )}
      <NewBasketForm onBasket={(id) => tick(id, true)}>{t('basketAdd')}</NewBasketForm>
    </div>
  );
}
