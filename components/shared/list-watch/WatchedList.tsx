import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import type { ListWatch } from '@/lib/core/list-watch/watch';
import { Button } from '../Button';
import { Icon } from '../Icon';
import { listHref } from '../route';
import { useAction } from '../use-action';
import { stopWatchingList } from './actions';
import { ListStatus } from './ListStatus';
import { describeExtent } from './wording';

/** All that the popup says of a list that is watched. */
export function WatchedList({ watch }: { watch: ListWatch }): JSX.Element {
  const [stop, isStopping] = useAction(() => stopWatchingList(watch));
  const { lastRun } = watch;
  return (
    <>
      <div class="row">
        <span class="list-watching">
          <Icon name="check" />
        </span>
        <p class="grow" role="status">
          <strong>{t('listWatchWatching')}</strong>
          {lastRun && (
            <span class="muted small list-extent">{describeExtent(lastRun.order.length, lastRun.pages)}</span>
          )}
        </p>
        <a
          class="button button-quiet button-small"
          href={`/dashboard.html${listHref(watch.id)}`}
          target="_blank"
          rel="noopener"
        >
          {t('listWatchOpenDashboard')}
        </a>
        <Button small variant="quiet" busy={isStopping} onClick={stop}>
          {t('listWatchStop')}
        </Button>
      </div>
      <ListStatus watch={watch} />
    </>
  );
}
