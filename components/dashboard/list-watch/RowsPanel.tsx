import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { listedOf } from '@/components/shared/lists/listed';
import { saveThenRequest } from '@/components/shared/save-then-request';
import { useLive } from '@/components/shared/use-live';
import { type MessageKey, t } from '@/lib/browser/strings';
import { rowAddress } from '@/lib/core/list-watch/address';
import type { KnownRow } from '@/lib/core/list-watch/row';
import type { ListWatch } from '@/lib/core/list-watch/watch';
import { listWatches } from '@/lib/storage/watches';
import { askWatching } from '@/lib/tracking/client';
import { Panel } from '../Panel';
import { usePaging } from '../use-paging';
import { KnownRowItem } from './KnownRowItem';
import { queryRows, type RowQuery } from './row-query';

const SHOWS: Record<RowQuery['show'], MessageKey> = {
  listed: 'listRowsListed',
  wanted: 'listRowsWanted',
  left: 'listRowsLeft',
};
const ORDERS: Record<RowQuery['order'], MessageKey> = {
  shop: 'listRowsShopOrder',
  cheapest: 'listRowsCheapest',
  latest: 'listRowsLatest',
};

/** Lines that most rows have, such as "Compare", tell none apart. */
function commonDetails(rows: KnownRow[]): Set<string> {
  const uses = Map.groupBy(
    rows.flatMap(({ details = [] }) => details),
    (detail) => detail,
  );
  return new Set([...uses].flatMap(([detail, { length }]) => (2 * length > rows.length ? detail : [])));
}

export function RowsPanel({ watch, rows }: { watch: ListWatch; rows: KnownRow[] }): JSX.Element {
  const [query, setQuery] = useState<RowQuery>({ search: '', show: 'listed', order: 'shop' });
  const found = useMemo(() => queryRows(rows, watch, query), [rows, watch, query]);
  const [shown, more] = usePaging(found, query);
  const { value: watchIds } = useLive(
    async () => new Map((await listWatches()).map(({ id, url }) => [rowAddress(url), id])),
    [],
  );

  const watchRow = (row: KnownRow, url: string): Promise<unknown> => {
    const current = rows.filter(({ state }) => state === 'listed');
    const listed = listedOf(row, current, watch.trust === 'confirmed' && current.includes(row) ? watch.url : null);
    return saveThenRequest(askWatching('watchAddresses', [{ url, name: row.name, image: row.image, listed }]), [url]);
  };

  const choice = (field: 'show' | 'order', label: MessageKey, options: Record<string, MessageKey>): JSX.Element => (
    <select
      aria-label={t(label)}
      value={query[field]}
      onChange={({ currentTarget }) => setQuery({ ...query, [field]: currentTarget.value })}
    >
      {Object.entries(options).map(([value, key]) => (
        <option key={value} value={value}>
          {t(key)}
        </option>
      ))}
    </select>
  );

  const common = useMemo(() => commonDetails(rows), [rows]);
  return (
    <Panel title={t('listRowsTitle')}>
      <div class="row wrap known-rows-tools">
        <input
          type="search"
          aria-label={t('listSearch')}
          placeholder={t('listSearch')}
          value={query.search}
          onInput={({ currentTarget }) => setQuery({ ...query, search: currentTarget.value })}
        />
        {choice('show', 'listRowsShow', SHOWS)}
        {choice('order', 'listRowsOrder', ORDERS)}
      </div>
      {found.length === 0 && (
        <p class="muted" role="status">
          {t('listRowsNone')}
        </p>
      )}
      <ul class="plain-list divided known-rows">
        {shown.map((row) => (
          <KnownRowItem
            key={row.id}
            row={row}
            details={row.details?.filter((detail) => !common.has(detail) && !row.name?.includes(detail)) ?? []}
            onWatch={(url) => watchRow(row, url)}
            watchId={row.url ? watchIds?.get(rowAddress(row.url)) : undefined}
          />
        ))}
      </ul>
      {more}
    </Panel>
  );
}
