import '../product/product.css';
import './list-watch.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { EmptyState } from '@/components/shared/EmptyState';
import { ListStatus } from '@/components/shared/list-watch/ListStatus';
import { Pending } from '@/components/shared/Pending';
import { ShowsPictures } from '@/components/shared/Thumbnail';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { changesIn } from '@/lib/core/list-watch/row';
import { getListWatch, rowsOf } from '@/lib/storage/list-watches';
import { PageHeader } from '../PageHeader';
import { PausedNotice } from '../PausedNotice';
import { Subpage } from '../Subpage';
import { ChangesPanel } from './ChangesPanel';
import { ListChecksPanel } from './ListChecksPanel';
import { ListHeader } from './ListHeader';
import { ListRulePanel } from './ListRulePanel';
import { ListSummary } from './ListSummary';
import { RowsPanel } from './RowsPanel';

function Watched({ id }: { id: string }): JSX.Element {
  const { value: watch, error: watchError } = useLive(async () => (await getListWatch(id)) ?? null, [id]);
  const { value: rows, error: rowsError } = useLive(() => rowsOf(id), [id]);
  const changes = useMemo(() => changesIn(rows ?? []), [rows]);
  if (watch === undefined || !rows) return <Pending error={watchError ?? rowsError} />;
  if (!watch) {
    return (
      <>
        <PageHeader title={t('listWatchMissing')} />
        <div class="card roomy">
          <EmptyState icon="search" title={t('listWatchMissingDetail')} />
        </div>
      </>
    );
  }

  const { lastRun } = watch;
  return (
    // Showing a picture is a request with the ordinary profile's cookies.
    <ShowsPictures.Provider value={watch.trust === 'confirmed'}>
      <ListHeader watch={watch} />
      <PausedNotice />
      <ListStatus watch={watch} />
      <div class="product-columns">
        {lastRun && (
          <div class="stack">
            <ListSummary id={id} lastRun={lastRun} rows={rows} changes={changes} />
            <ChangesPanel changes={changes} since={watch.createdAt} />
            <RowsPanel watch={watch} rows={rows} />
          </div>
        )}
        <div class="stack">
          <ListRulePanel watch={watch} rows={rows} />
          <ListChecksPanel watch={watch} />
        </div>
      </div>
    </ShowsPictures.Provider>
  );
}

export function ListWatchView({ id }: { id: string }): JSX.Element {
  return (
    <Subpage parent="list" backLabel={t('productBack')}>
      <Watched id={id} />
    </Subpage>
  );
}
