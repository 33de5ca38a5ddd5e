import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Amount } from '@/components/shared/Amount';
import { Badge } from '@/components/shared/Badge';
import { IconButton } from '@/components/shared/Button';
import { formatDateTime, formatSource } from '@/components/shared/format';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { t } from '@/lib/browser/strings';
import type { Observation } from '@/lib/core/observation';
import { askWatching } from '@/lib/tracking/client';
import { Availability } from '../Availability';
import { Panel } from '../Panel';
import { usePaging } from '../use-paging';

function HistoryRow({ entry }: { entry: Observation }): JSX.Element {
  const from = formatDateTime(entry.firstAt);
  const [remove, isRemoving] = useAction(async () => {
    await askWatching('removeEntry', entry);
    showToast(t('historyRemoved'), () => askWatching('restoreEntry', entry));
  });
  return (
    <tr>
      <td>{from}</td>
      <td class="muted wide-only">{formatDateTime(entry.lastAt)}</td>
      <td class="numeric" title={entry.source ? formatSource(entry.source) : undefined}>
        {!entry.sure && entry.price && <Badge tone="warn">{t('uiUnsure')}</Badge>}{' '}
        {entry.price ? <Amount value={entry.price} isRange={entry.isRange} /> : '–'}
      </td>
      <td class="numeric muted wide-only">{entry.listPrice && <Amount value={entry.listPrice} />}</td>
      <td>
        <Availability value={entry.availability} />
      </td>
      <td class="numeric">
        <IconButton small icon="trash" label={t('historyRemove', from)} busy={isRemoving} onClick={remove} />
      </td>
    </tr>
  );
}

export function HistoryTable({ history }: { history: Observation[] }): JSX.Element {
  const [shown, more] = usePaging(useMemo(() => history.toReversed(), [history]));
  return (
    <Panel title={t('historyTitle')}>
      <div class="history">
        <table>
          <thead>
            <tr>
              <th>{t('historyFrom')}</th>
              <th class="wide-only">{t('historyUntil')}</th>
              <th class="numeric">{t('watchlistPrice')}</th>
              <th class="numeric wide-only">{t('historyWas')}</th>
              <th>{t('watchlistStock')}</th>
              <td />
            </tr>
          </thead>
          <tbody>
            {shown.map((entry) => (
              <HistoryRow key={entry.firstAt} entry={entry} />
            ))}
          </tbody>
        </table>
        {more}
      </div>
    </Panel>
  );
}
