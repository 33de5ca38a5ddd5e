// Finds the table in rows of cells, under whatever titles and empty rows stand above it.
import { looksLikeAddress } from '../address';
import { isUrlHeading, readHeading } from '../headings';
import { limitRows, MAX_COLUMNS, type Sheet } from '../sheet';
import { isAmount } from '../target';

/** How far down the headings may stand. */
export const HEAD_ROWS = 50;

export interface Layout {
  /** Empty where the table has none. */
  headings: string[];
  /** The index of the first row under the headings. */
  firstRow: number;
}

export function filledCount(cells: string[]): number {
  return cells.filter(Boolean).length;
}

export function holdsAddress(cell = ''): boolean {
  return cell.split(' ').some(looksLikeAddress);
}

/** The layout under a row that heads a column of addresses by a name that we know. */
export function namedLayout(head: string[][]): Layout | undefined {
  const layouts = head.flatMap((row, index) =>
    row.some(isUrlHeading) && !row.some(holdsAddress) ? [{ headings: row, firstRow: index + 1 }] : [],
  );
  // A title has fewer cells than the headings.
  return layouts.sort((a, b) => filledCount(b.headings) - filledCount(a.headings))[0];
}

/** The layout that starts at the first address. The row above heads it, if that looks like headings. */
export function guessedLayout(head: string[][]): Layout | undefined {
  const index = head.findIndex((row) => row.some(looksLikeAddress));
  const row = head[index];
  if (!row) return undefined;
  const at = head.slice(0, index).findLastIndex((cells) => cells.some(Boolean));
  const above = head[at] ?? [];
  if (filledCount(above) < 2) return { headings: [], firstRow: index };
  // A product that lacks its address.
  if (above.some(isAmount)) return { headings: [], firstRow: at };
  const spansRow = above.some(readHeading) || filledCount(above) >= filledCount(row);
  return { headings: spansRow ? above : [], firstRow: index };
}

/** `rows` are those from the layout's first on. */
export function sheetOf({ headings }: Layout, rows: Sheet['rows']): Sheet {
  limitRows(rows.length);
  const width = headings.length || rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  return { headings: Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, index) => headings[index] ?? ''), rows };
}
