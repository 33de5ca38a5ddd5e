import '../product/product.css';
import './baskets.css';
import type { JSX } from 'preact';
import { IconButton } from '@/components/shared/Button';
import { useTerms } from '@/components/shared/comparison/use-terms';
import { EmptyState } from '@/components/shared/EmptyState';
import { Pending } from '@/components/shared/Pending';
import { pageHref } from '@/components/shared/route';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { leftToBuy, linesOf } from '@/lib/comparison/basket/lines';
import type { Basket } from '@/lib/core/basket';
import type { Product } from '@/lib/core/groups';
import type { Terms } from '@/lib/core/terms';
import { listBaskets } from '@/lib/storage/comparison';
import { idsOf, listProducts } from '@/lib/storage/groups';
import { askWatching } from '@/lib/tracking/client';
import { ExportMenu } from '../ExportMenu';
import { PageHeader } from '../PageHeader';
import { Subpage } from '../Subpage';
import { useNow } from '../use-now';
import { WatchButtons } from '../WatchButtons';
import { BasketSettings } from './BasketSettings';
import { Caveats } from './Caveats';
import { LinesPanel } from './LinesPanel';
import { SinglesPanel } from './SinglesPanel';
import { SplitPanel } from './SplitPanel';
import { TotalChart } from './TotalChart';
import { usePlan } from './use-plan';

function BasketPage({ basket, products, terms }: { basket: Basket; products: Product[]; terms: Terms }): JSX.Element {
  const now = useNow();
  const lines = linesOf(basket.id, products);
  const open = leftToBuy(lines);
  const watches = open.flatMap(({ product }) => product);
  const plan = usePlan(basket, lines, terms, now);
  const isPriced = plan.split.parcels.length > 0;
  const [remove] = useAction(async () => {
    const { id, name, target } = basket;
    location.hash = pageHref('baskets');
    await askWatching('deleteBasket', id);
    showToast(t('basketDeleted', name), () => askWatching('saveBasket', { id, name, target }));
  });
  return (
    <>
      <header class="row wrap spread basket-top">
        <PageHeader title={basket.name} />
        <div class="row wrap">
          {watches.length > 0 && (
            <>
              <WatchButtons watches={watches} />
              <ExportMenu watchIds={idsOf(watches)} />
            </>
          )}
          <IconButton variant="danger" icon="trash" label={t('basketDelete')} onClick={remove} />
        </div>
      </header>
      <Caveats plan={plan} lines={open} now={now} />
      <div class="product-columns">
        <div class="stack">
          {isPriced && <SplitPanel plan={plan} terms={terms} />}
          <LinesPanel basketId={basket.id} lines={lines} products={products} />
        </div>
        <div class="stack">
          {isPriced && <SinglesPanel plan={plan} terms={terms} />}
          <BasketSettings basket={basket} plan={plan} />
          {isPriced && <TotalChart lines={open} plan={plan} target={basket.target} terms={terms} />}
        </div>
      </div>
    </>
  );
}

export function BasketView({ id }: { id: string }): JSX.Element {
  const { value: terms, error: termsError } = useTerms();
  const { value, error } = useLive(() => Promise.all([listBaskets(), listProducts()]), []);
  const basket = value?.[0].find((each) => each.id === id);
  return (
    <Subpage parent="baskets" backLabel={t('basketBack')}>
      {!value || !terms ? (
        <Pending error={error ?? termsError} />
      ) : basket ? (
        <BasketPage basket={basket} products={value[1]} terms={terms} />
      ) : (
        <>
          <PageHeader title={t('basketGone')} />
          <div class="card roomy">
            <EmptyState icon="basket" title={t('basketGoneDetail')} />
          </div>
        </>
      )}
    </Subpage>
  );
}
