import './product.css';
import type { JSX } from 'preact';
import { EmptyState } from '@/components/shared/EmptyState';
import { Icon } from '@/components/shared/Icon';
import { Pending } from '@/components/shared/Pending';
import { pageHref } from '@/components/shared/route';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { groupOf } from '@/lib/storage/groups';
import { historyOf } from '@/lib/storage/history';
import { PageHeader } from '../PageHeader';
import { PausedNotice } from '../PausedNotice';
import { useNow } from '../use-now';
import { DetailsPanel } from './DetailsPanel';
import { GroupPanel } from './GroupPanel';
import { HealthNotice } from './HealthNotice';
import { HistoryChart } from './HistoryChart';
import { HistoryTable } from './HistoryTable';
import { PriceSummary } from './PriceSummary';
import { ProductHeader } from './ProductHeader';
import { RulePanel } from './RulePanel';
import { SchedulePanel } from './SchedulePanel';

function Product({ id }: { id: string }): JSX.Element {
  const now = useNow();
  const { value: group, error: groupError } = useLive(() => groupOf(id), [id]);
  const { value: history, error: historyError } = useLive(() => historyOf(id), [id]);
  if (!group || !history) return <Pending error={groupError ?? historyError} />;

  const [watch, ...others] = group;
  if (!watch) {
    return (
      <>
        <PageHeader title={t('productMissing')} />
        <div class="card roomy">
          <EmptyState icon="search" title={t('productMissingDetail')} />
        </div>
      </>
    );
  }

  return (
    <>
      <ProductHeader watch={watch} />
      <PausedNotice />
      <HealthNotice watch={watch} now={now} />
      <div class="product-columns">
        <div class="stack">
          <section class="card stack price-card">
            <PriceSummary watch={watch} history={history} />
            {watch.summary.lastSure && <HistoryChart watch={watch} history={history} others={others} />}
          </section>
          <GroupPanel watch={watch} group={group} now={now} />
          {history.length > 0 && <HistoryTable history={history} />}
        </div>
        <div class="stack">
          <RulePanel watch={watch} />
          <SchedulePanel watch={watch} />
          <DetailsPanel watch={watch} />
        </div>
      </div>
    </>
  );
}

export function ProductView({ id }: { id: string }): JSX.Element {
  return (
    <div class="page">
      <a class="back-link" href={pageHref('list')}>
        <Icon name="chevronLeft" />
        {t('productBack')}
      </a>
      <Product id={id} />
    </div>
  );
}
