import { toNumber } from '@/lib/core/money/money';
import type { Row } from '@/lib/extract/lists/list';
import { isMoney } from '@/lib/import-export/table';
import type { ListColumn } from './list-table';

export interface Filter {
  search: string;
  lowest: number | null;
  highest: number | null;
}

export interface Order {
  column: ListColumn;
  direction: 'ascending' | 'descending';
}

export const NO_FILTER: Filter = { search: '', lowest: null, highest: null };

const collator = new Intl.Collator(undefined, { numeric: true });

function isInRange({ price }: Row, { lowest, highest }: Filter): boolean {
  if (!price) return lowest === null && highest === null;
  return toNumber(price) >= (lowest ?? 0) && toNumber(price) <= (highest ?? Number.POSITIVE_INFINITY);
}

/** The rows that hold every word of the search, and whose price is in the range. */
export function filtered(rows: Row[], filter: Filter): Row[] {
  const words = filter.search.toLowerCase().split(/\s+/).filter(Boolean);
  return rows.filter((row) => {
    const text = `${row.name ?? ''} ${row.cells.join(' ')}`.toLowerCase();
    return isInRange(row, filter) && words.every((word) => text.includes(word));
  });
}

function sortKey({ cellOf, isNumeric }: ListColumn, row: Row): number | string | null {
  const cell = cellOf(row);
  if (isMoney(cell)) return toNumber(cell);
  if (typeof cell === 'number') return cell;
  return cell === null || isNumeric ? null : String(cell);
}

/** Empty cells go last either way, and so do the words in a column of numbers. */
export function sorted(rows: Row[], { column, direction }: Order): Row[] {
  const sign = direction === 'ascending' ? 1 : -1;
  return rows.toSorted((first, second) => {
    const [a, b] = [sortKey(column, first), sortKey(column, second)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return sign * (typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b)));
  });
}
