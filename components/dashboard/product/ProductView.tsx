import './product.css';
import type { JSX } from 'preact';
import { hasHistory } from '@/components/shared/chart/has-history';
import { useTerms } from '@/components/shared/comparison/use-terms';
import { EmptyState } from '@/components/shared/EmptyState';
import { Pending } from '@/components/shared/Pending';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { productWith } from '@/lib/storage/groups';
import { historyOf } from '@/lib/storage/history';
import { PageHeader } from '../PageHeader';
import { PausedNotice } from '../PausedNotice';
import { Subpage } from '../Subpage';
import { useNow } from '../use-now';
import { BasketsPanel } from './BasketsPanel';
import { DetailsPanel } from './DetailsPanel';
import { GroupPanel } from './GroupPanel';
import { HistoryChart } from './HistoryChart';
import { HistoryTable } from './HistoryTable';
import { PackPanel } from './PackPanel';
import { PriceSummary } from './PriceSummary';
import { ProductHeader } from './ProductHeader';
import { RulePanel } from './RulePanel';
import { SchedulePanel } from './SchedulePanel';
import { StandingNotice } from './StandingNotice';

function Product({ id }: { id: string }): JSX.Element {
  const now = useNow();
  const { value: product, error } = useLive(() => productWith(id), [id]);
  const { value: terms, error: termsError } = useTerms();
  const { value: history, error: historyError } = useLive(() => historyOf(id), [id]);
  if (product === undefined || !history || !terms) return <Pending error={error ?? historyError ?? termsError} />;

  const watch = product?.find((offer) => offer.id === id);
  if (!product || !watch) {
    return (
      <>
        <PageHeader title={t('productMissing')} />
        <div class="card roomy">
          <EmptyState icon="search" title={t('productMissingDetail')} />
        </div>
      </>
    );
  }

  const shown = { watch, product, terms, now };
  const chart = watch.summary.lastSure && product.some(hasHistory) && (
    <HistoryChart watch={watch} history={history} product={product} />
  );
  // Where there are other shops, they come before the chart, and so need no scrolling.
  const isCompared = product.length > 1;
  return (
    <>
      <ProductHeader {...shown} />
      <PausedNotice />
      <StandingNotice {...shown} />
      <div class="product-columns">
        <div class="stack">
          <section class="card stack price-card">
            <PriceSummary {...shown} history={history} />
            {!isCompared && chart}
          </section>
          <GroupPanel {...shown} />
          {isCompared && chart && <div class="card stack">{chart}</div>}
          {history.length > 0 && <HistoryTable history={history} />}
          <DetailsPanel watch={watch} />
        </div>
        <div class="stack">
          <RulePanel {...shown} />
          <BasketsPanel product={product} />
          <SchedulePanel watch={watch} />
          <PackPanel watch={watch} />
        </div>
      </div>
    </>
  );
}

export function ProductView({ id }: { id: string }): JSX.Element {
  return (
    <Subpage parent="list" backLabel={t('productBack')}>
      <Product id={id} />
    </Subpage>
  );
}
