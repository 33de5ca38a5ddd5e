import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Badge } from '@/components/shared/Badge';
import { Button, IconButton } from '@/components/shared/Button';
import { watchHref } from '@/components/shared/route';
import { Thumbnail } from '@/components/shared/Thumbnail';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { counted, t } from '@/lib/browser/strings';
import type { Line } from '@/lib/comparison/basket/parcel';
import { leadOf, purchaseOf, quantityIn } from '@/lib/comparison/product';
import { MOST_QUANTITY, quantitySchema } from '@/lib/core/basket';
import type { Product } from '@/lib/core/groups';
import { imageOf } from '@/lib/core/watch-image';
import { askWatching } from '@/lib/tracking/client';
import { Panel } from '../Panel';
import { ProductDialog } from '../product/ProductDialog';

export function LinesPanel({
  basketId,
  lines,
  products,
}: {
  basketId: string;
  lines: Line[];
  products: Product[];
}): JSX.Element {
  const [isAdding, setAdding] = useState(false);
  const store = ([{ id }]: Product, quantity: number): Promise<void> =>
    askWatching('setQuantity', { basketId, ids: [id], quantity });
  const [set] = useAction(store);
  const [takeOut] = useAction(async ({ product, quantity }: Line) => {
    await store(product, 0);
    showToast(t('basketTakenOut', leadOf(product).name), () => store(product, quantity));
  });
  const change = ({ product, quantity }: Line, input: HTMLInputElement): void => {
    const typed = quantitySchema.safeParse(input.valueAsNumber).data;
    if (typed) set(product, typed);
    else showToast(t('basketBadQuantity', MOST_QUANTITY));
    input.valueAsNumber = typed ?? quantity;
  };
  const outsiders = products.filter((product) => !quantityIn(basketId, product) && !purchaseOf(product));
  const adding = {
    label: t('basketAdd'),
    nameOf: (name: string) => t('basketAddProduct', name),
    onChoose: (product: Product) => set(product, 1),
  };

  return (
    <Panel title={t('basketProducts')} intro={lines.length === 0 ? t('basketNoProducts') : undefined}>
      <ul class="plain-list divided basket-lines">
        {lines.map((line) => {
          const lead = leadOf(line.product);
          return (
            <li key={lead.id} class="product-cell">
              <Thumbnail src={imageOf(lead)} size={36} />
              <div class="grow">
                <a class="name-link clamp" dir="auto" href={watchHref(lead.id)}>
                  {lead.name}
                </a>
                <span class="muted small">
                  {[lead.variant, counted('basketOffers', line.product.length)].filter(Boolean).join(' · ')}
                </span>
              </div>
              {purchaseOf(line.product) && <Badge tone="good">{t('bought')}</Badge>}
              <input
                type="number"
                min={1}
                max={MOST_QUANTITY}
                defaultValue={line.quantity}
                aria-label={t('basketQuantityOf', lead.name)}
                onChange={(event) => change(line, event.currentTarget)}
              />
              <IconButton small icon="close" label={t('basketTakeOut', lead.name)} onClick={() => takeOut(line)} />
            </li>
          );
        })}
      </ul>
      <div>
        <Button small icon="plus" onClick={() => setAdding(true)}>
          {t('basketAddProducts')}
        </Button>
      </div>
      {isAdding && (
        <ProductDialog
          title={t('basketAddProducts')}
          products={outsiders}
          action={adding}
          onClose={() => setAdding(false)}
        />
      )}
    </Panel>
  );
}
