import type { ComponentChildren, JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import type { Row } from '@/lib/extract/lists/list';
import { isMoney } from '@/lib/import-export/table';
import { Amount } from '../Amount';
import { Icon } from '../Icon';
import { Stock } from '../Stock';
import { Thumbnail } from '../Thumbnail';
import type { Order } from './arrange';
import { isFolded, type ListColumn } from './list-table';
import { RowTick } from './Ticking';
import type { Columns } from './use-columns';
import type { Ticks } from './use-ticks';

interface RowsTableProps {
  columns: Columns;
  rows: Row[];
  ticks: Ticks;
  order: Order | null;
  onOrder(order: Order): void;
}

function contentOf({ field, cellOf, textOf }: ListColumn, row: Row): ComponentChildren {
  const cell = (textOf ?? cellOf)(row);
  if (field === 'availability') return <Stock availability={row.availability} />;
  if (isMoney(cell)) return <Amount value={cell} isRange={field === 'price' && row.isRange} />;
  return cell === null ? null : (
    <span class="clamp" title={String(cell)}>
      {String(cell)}
    </span>
  );
}

export function RowsTable({ columns, rows, ticks, order, onOrder }: RowsTableProps): JSX.Element {
  const shown = columns.shown.filter((column) => !isFolded(column));
  const linked = shown.find(({ field }) => field === 'name') ?? shown[0];
  const hasImages = columns.shown.some(({ field }) => field === 'image');
  const classOf = (column: ListColumn): string =>
    column.isNumeric ? 'numeric' : column.field === 'name' ? 'rows-name' : '';
  const directionOf = (column: ListColumn): Order['direction'] | undefined =>
    order?.column === column ? order.direction : undefined;
  return (
    <table class="rows-table">
      <thead>
        <tr>
          {([ticks.isOffered && 'listColumnWatch', hasImages && 'listColumn_image'] as const).map(
            (key) =>
              key && (
                <th key={key} scope="col" class="rows-narrow">
                  <span class="visually-hidden">{t(key)}</span>
                </th>
              ),
          )}
          {shown.map((column) => (
            <th key={column.name} scope="col" class={classOf(column)} aria-sort={directionOf(column)}>
              <button
                type="button"
                onClick={() =>
                  onOrder({ column, direction: directionOf(column) === 'ascending' ? 'descending' : 'ascending' })
                }
              >
                {columns.nameOf(column)}
                {directionOf(column) && <Icon name={directionOf(column) === 'ascending' ? 'up' : 'down'} size={12} />}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {ticks.isOffered && (
              <td>
                <RowTick row={row} ticks={ticks} />
              </td>
            )}
            {hasImages && (
              <td>
                <Thumbnail src={row.image} />
              </td>
            )}
            {shown.map((column) => (
              <td key={column.name} class={classOf(column)}>
                {column === linked && row.url ? (
                  <a href={row.url} target="_blank" rel="noreferrer">
                    {contentOf(column, row) ?? t('listUnnamedRow')}
                  </a>
                ) : (
                  contentOf(column, row)
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
