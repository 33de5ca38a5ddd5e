import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { t } from '@/lib/browser/strings';
import type { Row } from '@/lib/extract/lists/list';
import { askWatching } from '@/lib/tracking/client';
import { Button } from '../Button';
import { Icon } from '../Icon';
import { saveThenRequest } from '../save-then-request';
import { showToast } from '../Toast';
import { useAction } from '../use-action';
import { ListAddress, listedOf } from './listed';
import type { Ticks } from './use-ticks';

export function RowTick({ row, ticks }: { row: Row; ticks: Ticks }): JSX.Element {
  const state = ticks.stateOf(row);
  return (
    <span class="list-tick" title={state === 'watched' ? t('listWatched') : undefined}>
      {state === 'watched' && (
        <>
          <Icon name="bell" />
          <span class="visually-hidden">{t('listWatched')}</span>
        </>
      )}
      {(state === 'free' || state === 'ticked') && (
        <input
          type="checkbox"
          aria-label={t('listTickRow', row.name ?? row.url ?? '')}
          checked={state === 'ticked'}
          onChange={({ currentTarget }) => ticks.set([row], currentTarget.checked)}
        />
      )}
    </span>
  );
}

/** Ticks all of `rows`, and watches those of them that are ticked. */
export function WatchBar({ rows, ticks }: { rows: Row[]; ticks: Ticks }): JSX.Element {
  const ticked = rows.filter((row) => ticks.stateOf(row) === 'ticked');
  const listAddress = useContext(ListAddress);
  const [watch, busy] = useAction(async () => {
    const addresses = ticked.map((row) => {
      const { url, name, image } = row;
      return { url: url as string, name, image, listed: listedOf(row, ticks.rows, listAddress) };
    });
    const [{ added }, isAllowed] = await saveThenRequest(
      askWatching('watchAddresses', addresses),
      addresses.map(({ url }) => url),
    );
    ticks.set(ticked, false);
    showToast(t(isAllowed ? 'listWatchAdded' : 'listWatchNotAllowed', added));
  });
  const isAllTicked = ticked.length > 0 && !rows.some((row) => ticks.stateOf(row) === 'free');
  return (
    <div class="row spread list-watch-bar">
      <label class="row">
        <span class="list-tick">
          <input
            type="checkbox"
            checked={isAllTicked}
            indeterminate={ticked.length > 0 && !isAllTicked}
            onChange={({ currentTarget }) => ticks.set(rows, currentTarget.checked)}
          />
        </span>
        {t('listTickAll')}
      </label>
      {ticked.length > 0 ? (
        <Button variant="primary" icon="bell" busy={busy} onClick={() => watch()}>
          {t('listWatchCount', ticked.length)}
        </Button>
      ) : (
        <span class="muted small">{t('listTickHint')}</span>
      )}
    </div>
  );
}
