import './list-watch.css';
import type { JSX } from 'preact';
import { Amount } from '@/components/shared/Amount';
import { Badge } from '@/components/shared/Badge';
import { formatAgo } from '@/components/shared/format';
import { Icon } from '@/components/shared/Icon';
import { describeExtent, describeListState } from '@/components/shared/list-watch/wording';
import { listHref } from '@/components/shared/route';
import { t } from '@/lib/browser/strings';
import type { ListWatch } from '@/lib/core/list-watch/watch';
import { shopOf } from '@/lib/core/offer';
import { listStateOf } from '@/lib/tracking/lists/health';
import { Panel } from '../Panel';
import { useNow } from '../use-now';

function Entry({ watch, now }: { watch: ListWatch; now: number }): JSX.Element {
  const { id, name, url, lastRun } = watch;
  const state = listStateOf(watch);
  const { label, detail, tone } = describeListState(state);
  const notes = [shopOf(url), lastRun && describeExtent(lastRun.order.length, lastRun.pages)];
  return (
    <li class="watched-list">
      <span class="medallion tone-accent">
        <Icon name="list" />
      </span>
      <div class="grow">
        <a class="name-link clamp" dir="auto" href={listHref(id)}>
          {name}
        </a>
        <p class="muted small">{notes.filter(Boolean).join(' · ')}</p>
      </div>
      <div class="cell-lines">
        {lastRun?.lowest && <Amount value={lastRun.lowest} isRange />}
        {state === 'ok' && lastRun ? (
          <span class="muted small">{t('listWatchChecked', formatAgo(lastRun.at, now))}</span>
        ) : (
          <span title={detail}>
            <Badge tone={tone}>{label}</Badge>
          </span>
        )}
      </div>
    </li>
  );
}

/** The lists that are watched whole. */
export function WatchedLists({ watches }: { watches: ListWatch[] }): JSX.Element {
  const now = useNow();
  return (
    <Panel title={t('listWatchSection')}>
      <ul class="plain-list divided">
        {watches.map((watch) => (
          <Entry key={watch.id} watch={watch} now={now} />
        ))}
      </ul>
    </Panel>
  );
}
