import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { t } from '@/lib/browser/strings';
import { shopOf } from '@/lib/core/offer';
import type { List } from '@/lib/extract/lists/list';
import { Button } from '../Button';
import { EmptyState } from '../EmptyState';
import { TableMenu } from '../export/TableMenu';
import { Pending } from '../Pending';
import { ShowsPictures } from '../Thumbnail';
import { useLoaded } from '../use-loaded';
import { arrange, type Order } from './arrange';
import { type Handover, receiveTable } from './handover';
import { countOf, ListPicker } from './ListPicker';
import { columnsOf, tableOf } from './list-table';
import { RowsTable } from './RowsTable';
import { WatchBar } from './Ticking';
import { useTicks } from './use-ticks';
import './lists.css';

const ROWS_AT_ONCE = 200;

function FullList({ list, name, picker }: { list: List; name: string; picker: ComponentChildren }): JSX.Element {
  const [search, setSearch] = useState('');
  const [order, setOrder] = useState<Order | null>(null);
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  const columns = useMemo(() => columnsOf(list), [list]);
  // An order by another list's column does not carry over.
  const rows = useMemo(
    () => arrange(list.rows, search, order && columns.includes(order.column) ? order : null),
    [list, columns, search, order],
  );
  const ticks = useTicks(list);
  return (
    <>
      <div class="row wrap">
        {picker}
        <input
          type="search"
          aria-label={t('listSearch')}
          placeholder={t('listSearch')}
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        <span class="grow muted" role="status">
          {search ? t('listFound', rows.length, countOf(list)) : countOf(list)}
        </span>
        <TableMenu name={name} table={() => tableOf(list, rows)} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="card rows-frame" aria-label={name} tabIndex={0}>
        <RowsTable columns={columns} rows={rows.slice(0, limit)} ticks={ticks} order={order} onOrder={setOrder} />
        {rows.length === 0 && <p class="muted list-more">{t('listNoMatch')}</p>}
        {rows.length > limit && (
          <p class="list-more">
            <Button onClick={() => setLimit(limit * 2)}>
              {t('uiShowMore', (rows.length - limit).toLocaleString())}
            </Button>
          </p>
        )}
      </section>
      {ticks.isOffered && <WatchBar rows={rows} ticks={ticks} />}
    </>
  );
}

function Received({ title, url, lists, chosen: first }: Handover): JSX.Element {
  const [chosen, setChosen] = useState(first);
  const list = lists[chosen] as List;
  const heading = title || shopOf(url);
  useEffect(() => {
    document.title = t('listTableTitle', heading);
  }, [heading]);
  return (
    <>
      <header>
        <h1 class="truncate">{heading}</h1>
        <a href={url} target="_blank" rel="noreferrer">
          {shopOf(url)}
        </a>
      </header>
      <FullList
        list={list}
        name={list.title ?? heading}
        picker={<ListPicker lists={lists} chosen={chosen} onChoose={setChosen} />}
      />
    </>
  );
}

/** Every row and column of a page's lists, in a tab of its own. */
export function TablePage({ id }: { id: string }): JSX.Element {
  const { value: handover, error } = useLoaded(() => receiveTable(id), [id]);
  if (handover) {
    return (
      <ShowsPictures.Provider value={handover.showsPictures}>
        <Received {...handover} />
      </ShowsPictures.Provider>
    );
  }
  return (
    <>
      <h1 class="visually-hidden">{t('listOpenTable')}</h1>
      {handover === null ? (
        <EmptyState icon="table" title={t('listTableGoneTitle')}>
          {t('listTableGoneHint')}
        </EmptyState>
      ) : (
        <Pending error={error} />
      )}
    </>
  );
}
