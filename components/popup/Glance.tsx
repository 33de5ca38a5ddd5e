import type { JSX } from 'preact';
import { Amount } from '@/components/ui/Amount';
import { Loading } from '@/components/ui/Loading';
import { Thumbnail } from '@/components/ui/Thumbnail';
import type { Money } from '@/lib/money/money';
import { t } from '@/lib/platform/strings';

/** The price alone, where the product's view will show it, while the rest of the page is being read. */
export function Glance({ price }: { price: Money }): JSX.Element {
  return (
    <>
      <header class="product-header">
        <Thumbnail src={null} size={56} />
      </header>
      <p class="price-line">
        <strong class="price" elementtiming="glance">
          <Amount value={price} />
        </strong>
      </p>
      <Loading label={t('popupReading')} />
    </>
  );
}
