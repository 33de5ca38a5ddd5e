import { cellsOf, type GridRow, gridOf } from './grid';

/** A table whose header names its columns. */
export interface HeadedTable {
  head: GridRow[];
  /** Its records: the other rows, but for repeats of the header and lines across the whole table. */
  body: GridRow[];
}

const MOST_HEADER_ROWS = 4;
// With more, each record has a line of details under it, and is no single row.
const MOST_DETAIL_LINES = 0.45;
const HEADER_CLASS = /(?:head|header|heading|headers)(?:[-_]?(?:row|cell))?(?:\s|$)/i;

const wordsOf = (cell: Element): string => cell.textContent?.trim() ?? '';
const isAcross = (row: GridRow): boolean => cellsOf(row).length < 2;

function isHeading(cell: Element): boolean {
  return (
    cell.localName === 'th' ||
    cell.getAttribute('role') === 'columnheader' ||
    [cell, cell.parentElement].some((named) => HEADER_CLASS.test(named?.getAttribute('class') ?? ''))
  );
}

function isBold(cell: Element): boolean {
  const bold = cell.querySelector('b,strong');
  return isHeading(cell) || (bold !== null && wordsOf(bold) === wordsOf(cell));
}

/** Empty cells, such as the corner, say nothing. A first cell alone heads its own row, not the columns. */
function headsColumns(row: GridRow, isHeader: (cell: Element) => boolean): boolean {
  const cells = cellsOf(row);
  return cells.every((cell) => isHeader(cell) || !wordsOf(cell)) && cells.slice(1).some(isHeader);
}

function headOf(grid: GridRow[]): GridRow[] {
  const declared = grid.filter(({ element }) => element.parentElement?.localName === 'thead');
  if (declared.some((row) => !isAcross(row))) return declared.filter((row) => !isAcross(row));
  // A title may stand above the header, and a group's name below it.
  const rows = grid.slice(0, 2 * MOST_HEADER_ROWS).filter((row) => !isAcross(row));
  const head: GridRow[] = [];
  for (const row of rows) {
    const above = head.at(-1);
    // A bold row under a complete header is a total or a winner.
    const mayBeBold = !above || cellsOf(above).length < above.slots.length;
    if (!headsColumns(row, mayBeBold ? isBold : isHeading)) break;
    head.push(row);
  }
  const isAllBold = rows.every((row) => headsColumns(row, isBold));
  return isAllBold || head.length > MOST_HEADER_ROWS ? [] : head;
}

/** Null for a table without a header, or one that only lays a page out. */
export function headedTable(table: Element, { mayHaveDetails = false } = {}): HeadedTable | null {
  const grid = gridOf(table);
  const head = headOf(grid);
  const last = head.at(-1);
  if (!last) return null;
  const below = grid
    .slice(grid.indexOf(last) + 1)
    .filter(({ element }) => wordsOf(element) || element.querySelector('img'));
  const repeatsHead = (row: GridRow): boolean =>
    headsColumns(row, isHeading) || head.some(({ element }) => wordsOf(element) === wordsOf(row.element));
  const body = below.filter((row) => !isAcross(row) && !repeatsHead(row));
  const isDetail = (row: GridRow, index: number): boolean =>
    isAcross(row) ||
    (below.length > 3 && index % 2 === 1 && cellsOf(row).length < cellsOf(below[index - 1] as GridRow).length);
  const hasDetails = below.filter(isDetail).length > MOST_DETAIL_LINES * below.length;
  return hasDetails && !mayHaveDetails ? null : { head, body };
}
