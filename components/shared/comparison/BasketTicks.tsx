import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import { quantityIn } from '@/lib/comparison/product';
import { LONGEST_BASKET_NAME } from '@/lib/core/basket';
import type { Product } from '@/lib/core/groups';
import { listBaskets } from '@/lib/storage/comparison';
import { askWatching } from '@/lib/tracking/client';
import { Button } from '../Button';
import { submitting } from '../submitting';
import { useAction } from '../use-action';
import { useLive } from '../use-live';

/** The id of the basket of this name, which is made if there is none. */
export async function basketNamed(name: string): Promise<string> {
  const known = (await listBaskets()).find((basket) => basket.name.toLowerCase() === name.toLowerCase());
  const id = known?.id ?? crypto.randomUUID();
  if (!known) await askWatching('saveBasket', { id, name });
  return id;
}

/** A tick for each basket, and a field that starts a new one. */
export function BasketTicks({ products }: { products: Product[] }): JSX.Element {
  const { value: baskets = [] } = useLive(listBaskets, []);
  const ids = products.map(([{ id }]) => id);
  const [tick] = useAction((basketId: string, isIn: boolean) =>
    askWatching('setQuantity', { basketId, ids, quantity: isIn ? null : 0 }),
  );
  const [start, isStarting] = useAction(async (name: string, form: HTMLFormElement) => {
    if (name) await askWatching('setQuantity', { basketId: await basketNamed(name), ids, quantity: null });
    form.reset();
  });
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
      <form class="row" onSubmit={(event) => submitting((field) => start(field('basket'), event.currentTarget))(event)}>
        <input
          name="basket"
          class="grow"
          dir="auto"
          required
          autocomplete="off"
          maxLength={LONGEST_BASKET_NAME}
          aria-label={t('basketNew')}
          placeholder={t('basketNew')}
        />
        <Button type="submit" busy={isStarting}>
          {t('basketAdd')}
        </Button>
      </form>
    </div>
  );
}
