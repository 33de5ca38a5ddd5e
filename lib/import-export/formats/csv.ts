import Papa from 'papaparse';
import { type Money, toDecimal } from '@/lib/core/money/money';
import { defuse } from '../formula';
import { type Cell, isMoney, type TableFormat } from '../table';
import { GARBLED } from '../text-file';

// Without it, Excel reads UTF-8 as the system's old code page.
const BYTE_ORDER_MARK = '\uFEFF';

/** Never three, which could be read as a group of thousands. */
function decimalsOf({ scale }: Money): number {
  return scale === 3 ? 4 : 2 * Math.sign(scale);
}

function textOf(cell: Cell): string {
  if (typeof cell === 'string') return defuse(cell.replace(GARBLED, '?'));
  if (cell instanceof Date) return cell.toISOString();
  if (isMoney(cell)) return toDecimal(cell, decimalsOf(cell));
  return String(cell ?? '');
}

export function delimitedLines(rows: Cell[][], delimiter: string): string {
  const texts = rows.map((row) => row.map(textOf));
  return rows.length ? `${Papa.unparse(texts, { delimiter })}\r\n` : '';
}

export const csv: TableFormat = {
  label: 'CSV',
  mimeType: 'text/csv;charset=utf-8',
  async *write({ columns, batches }) {
    yield BYTE_ORDER_MARK + delimitedLines([columns], ',');
    for await (const rows of batches) yield delimitedLines(rows, ',');
  },
};
