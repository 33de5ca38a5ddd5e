import type { JSX } from 'preact';
import { Change } from '@/components/shared/Change';
import { EmptyState } from '@/components/shared/EmptyState';
import { LoadError } from '@/components/shared/LoadError';
import { Loading } from '@/components/shared/Loading';
import { Stock } from '@/components/shared/Stock';
import { useLive } from '@/components/shared/use-live';
import { describeHealth } from '@/components/shared/wording/health';
import { optionNameOf } from '@/lib/alerts/option-name';
import { t } from '@/lib/browser/strings';
import { stockOfWatch } from '@/lib/core/stock';
import type { Watch } from '@/lib/core/watch';
import { listWatches, watchesAt } from '@/lib/storage/watches';
import { healthOf } from '@/lib/tracking/health';
import { WatchRow } from './WatchRow';

/** As many as fit without scrolling. The dashboard has the rest. */
const MOST_SHOWN = 7;

function Row({ watch }: { watch: Watch }): JSX.Element {
  const { first, lastSure } = watch.summary;
  const health = healthOf(watch, Date.now());
  const notes = [health.needsAttention && describeHealth(health).label, watch.shop, optionNameOf(watch)];
  const badge =
    stockOfWatch(watch) === 'OutOfStock' ? (
      <Stock availability="OutOfStock" />
    ) : (
      <Change from={first} to={lastSure?.price} />
    );
  return <WatchRow watch={watch} title={watch.name} notes={notes} badge={badge} />;
}

/** The page's own watches come first: a page that is blocked or gone still has a last price. */
async function watchesToShow(url: string | undefined): Promise<Watch[]> {
  const [here, newest] = await Promise.all([url ? watchesAt(url) : [], listWatches(MOST_SHOWN + 1)]);
  return [...here, ...newest.filter(({ id }) => !here.some((watch) => watch.id === id))];
}

export function WatchList({ url }: { url: string | undefined }): JSX.Element {
  const { value: watches, error } = useLive(() => watchesToShow(url), [url]);
  if (error) return <LoadError error={error} />;
  if (!watches) return <Loading />;
  if (watches.length === 0) {
    return (
      <EmptyState icon="tag" title={t('popupEmptyTitle')}>
        {t('popupEmpty')}
      </EmptyState>
    );
  }
  return (
    <section aria-labelledby="watch-list-title">
      <h2 id="watch-list-title" class="section-title" elementtiming="answer">
        {t(watches.length > MOST_SHOWN ? 'popupNewestWatches' : 'popupYourWatches')}
      </h2>
      <ul class="plain-list">
        {watches.slice(0, MOST_SHOWN).map((watch) => (
          <Row key={watch.id} watch={watch} />
        ))}
      </ul>
    </section>
  );
}
