import { toNumber } from '@/lib/core/money/money';
import type { Row } from '@/lib/extract/lists/list';
import { type Cell, isMoney } from '@/lib/import-export/table';
import type { ListColumn } from './list-table';

export interface Order {
  column: ListColumn;
  direction: 'ascending' | 'descending';
}

const collator = new Intl.Collator(undefined, { numeric: true });
const NUMBER_IN_THOUSANDS = /^\d{1,3}(?:[,. ]\d{3})+$/;

function sortKey(cell: Cell): number | string {
  if (isMoney(cell)) return toNumber(cell);
  if (typeof cell !== 'string') return Number(cell);
  if (NUMBER_IN_THOUSANDS.test(cell) && !cell.startsWith('0')) return Number(cell.replace(/\D/g, ''));
  return /^-?\d+(?:\.\d+)?$/.test(cell) ? Number(cell) : cell;
}

/** The rows that hold every word of a search, in the chosen order. Empty cells go last either way. */
export function arrange(rows: Row[], search: string, order: Order | null): Row[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const found = rows.filter(({ name, cells }) =>
    words.every((word) => `${name ?? ''} ${cells.join(' ')}`.toLowerCase().includes(word)),
  );
  if (!order) return found;
  const sign = order.direction === 'ascending' ? 1 : -1;
  return found.sort((first, second) => {
    const [a, b] = [order.column.cellOf(first), order.column.cellOf(second)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    const [x, y] = [sortKey(a), sortKey(b)];
    return sign * (typeof x === 'number' && typeof y === 'number' ? x - y : collator.compare(String(x), String(y)));
  });
}
