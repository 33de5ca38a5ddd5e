import type { CsvStyle } from '@/lib/core/csv-style';
import type { Money } from '@/lib/core/money/money';

/** An amount is written as a bare number, so give its currency a column of its own. */
export type Cell = string | number | boolean | Date | Money | null;

export interface Table {
  columns: string[];
  rows: Cell[][];
}

/** A table that is read and written a batch of rows at a time, so that no length of it freezes the page. */
export interface BatchedTable {
  columns: string[];
  batches: AsyncIterable<Cell[][]> | Iterable<Cell[][]>;
}

export interface TableFormat {
  label: string;
  mimeType: string;
  write(table: BatchedTable, csvStyle: CsvStyle): AsyncIterable<BlobPart>;
}

export function isMoney(cell: Cell): cell is Money {
  return typeof cell === 'object' && cell !== null && 'units' in cell;
}

export function batched(table: Table | BatchedTable): BatchedTable {
  return 'rows' in table ? { columns: table.columns, batches: [table.rows] } : table;
}
