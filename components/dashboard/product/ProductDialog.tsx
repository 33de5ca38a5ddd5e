import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { describeOffer } from '@/components/shared/wording/offer';
import { t } from '@/lib/browser/strings';
import { leadOf } from '@/lib/comparison/product';
import type { Product } from '@/lib/core/groups';
import { Dialog } from '../Dialog';
import { matcherOf } from '../list/search';
import { usePaging } from '../use-paging';
import { OfferRow } from './OfferRow';

interface ChoicesProps {
  products: Product[];
  /** The button beside each. `nameOf` names it for screen readers. */
  action: { label: string; nameOf(name: string, shop: string): string; onChoose(product: Product): void };
}

export function ProductChoices({
  products,
  action,
  onDismiss,
}: ChoicesProps & { onDismiss?(product: Product): void }): JSX.Element {
  return (
    <ul class="plain-list divided">
      {products.map((product) => {
        const lead = leadOf(product);
        return (
          <OfferRow key={lead.id} watch={lead} title={lead.name} subtitle={product.map(describeOffer).join(', ')}>
            <Button small aria-label={action.nameOf(lead.name, lead.shop)} onClick={() => action.onChoose(product)}>
              {action.label}
            </Button>
            {onDismiss && (
              <Button small variant="quiet" onClick={() => onDismiss(product)}>
                {t('suggestDismiss')}
              </Button>
            )}
          </OfferRow>
        );
      })}
    </ul>
  );
}

/** Finds one of the user's products by search. */
export function ProductDialog({
  title,
  products,
  action,
  onClose,
}: ChoicesProps & { title: string; onClose(): void }): JSX.Element {
  const [search, setSearch] = useState('');
  const [shown, more] = usePaging(products.filter(matcherOf(search)), search);
  return (
    <Dialog title={title} onClose={onClose}>
      <input
        type="search"
        aria-label={t('watchlistSearch')}
        placeholder={t('watchlistSearchHint')}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <div class="link-choices">
        {shown.length > 0 ? (
          <ProductChoices products={shown} action={action} />
        ) : (
          <p class="muted">{t('watchlistNoMatch')}</p>
        )}
        {more}
      </div>
    </Dialog>
  );
}
