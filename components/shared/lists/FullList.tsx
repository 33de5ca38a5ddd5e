import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t } from '@/lib/browser/strings';
import type { List } from '@/lib/extract/lists/list';
import type { Table } from '@/lib/import-export/table';
import { Button } from '../Button';
import { TableMenu } from '../export/TableMenu';
import { filtered, NO_FILTER, type Order, sorted } from './arrange';
import { ColumnsMenu } from './ColumnsMenu';
import { countOf } from './ListPicker';
import { tableOf } from './list-table';
import { RowFilter } from './RowFilter';
import { RowsTable } from './RowsTable';
import { WatchBar } from './Ticking';
import { useColumns } from './use-columns';
import { useTicks } from './use-ticks';
import './lists.css';

interface FullListProps {
  list: List;
  /** Names the table and its exported file. */
  name: string;
  /** Stands first among the controls. */
  picker?: ComponentChildren;
}

const ROWS_AT_ONCE = 200;

/** One list as a table to search, sort, tidy and export. Exports and Watch take only what shows. */
export function FullList({ list, name, picker }: FullListProps): JSX.Element {
  const [typed, setTyped] = useState(NO_FILTER);
  const [order, setOrder] = useState<Order | null>(null);
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  const columns = useColumns(list);
  const hasPrices = list.rows.some(({ price }) => price);
  // A range of prices does not carry over to a list without any, nor an order by another list's column.
  const rows = useMemo(() => {
    const found = filtered(list.rows, hasPrices ? typed : { ...NO_FILTER, search: typed.search });
    return order && columns.all.includes(order.column) ? sorted(found, order) : found;
  }, [list, typed, order]);
  const ticks = useTicks(list);
  const table = (): Table =>
    tableOf(
      list,
      rows,
      columns.shown.map((column) => ({ ...column, name: columns.nameOf(column) })),
    );
  return (
    <>
      <div class="row wrap">
        {picker}
        <RowFilter
          filter={typed}
          hasPrices={hasPrices}
          onChange={(change) => setTyped((before) => ({ ...before, ...change }))}
        />
        <span class="grow muted list-count" role="status">
          {rows.length < list.rows.length ? t('listFound', rows.length, countOf(list)) : countOf(list)}
        </span>
        <ColumnsMenu columns={columns} rows={list.rows} />
        <TableMenu name={name} table={table} disabled={columns.shown.length === 0} />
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
