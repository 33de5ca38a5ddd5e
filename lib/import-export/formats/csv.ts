// Not written by Papa, which takes longer over a long history than the database takes to read it.
import { CSV_STYLES } from '@/lib/core/csv-style';
import { type Money, toDecimal } from '@/lib/core/money/money';
import { defuse } from '../formula';
import { type Cell, isMoney, type TableFormat } from '../table';
import { GARBLED } from '../text-file';
import { isoTime } from './iso-time';

// Without it, Excel reads UTF-8 as the system's old code page.
const BYTE_ORDER_MARK = '\uFEFF';
// Any delimiter, since LibreOffice can be set to split at several at once.
const NEEDS_QUOTES = /[",;\t\r\n\uFEFF]|^ | $/;

interface Marks {
  delimiter: string;
  decimalMark: string;
}

/** Never three, which could be read as a group of thousands. */
function decimalsOf({ scale }: Money): number {
  return scale === 3 ? 4 : 2 * Math.sign(scale);
}

function quoted(text: string): string {
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function fieldOf(cell: Cell, { delimiter, decimalMark }: Marks): string {
  if (typeof cell === 'string') return quoted(defuse(cell.replace(GARBLED, '?'), delimiter));
  if (cell instanceof Date) return isoTime(cell);
  const text = isMoney(cell) ? toDecimal(cell, decimalsOf(cell)) : String(cell ?? '');
  return decimalMark === '.' ? text : quoted(text.replace('.', decimalMark));
}

export function delimitedLines(rows: Cell[][], marks: Marks): string {
  let above: Cell[] = [];
  let fields: string[] = [];
  let lines = '';
  for (const row of rows) {
    // Most of a history's cells repeat the one above.
    fields = row.map((cell, column) => (cell === above[column] ? (fields[column] ?? '') : fieldOf(cell, marks)));
    above = row;
    lines += `${fields.join(marks.delimiter)}\r\n`;
  }
  return lines;
}

export const csv: TableFormat = {
  label: 'CSV',
  mimeType: 'text/csv;charset=utf-8',
  async *write({ columns, batches }, style) {
    yield BYTE_ORDER_MARK + delimitedLines([columns], CSV_STYLES[style]);
    // A blob takes bytes faster than text.
    const encoder = new TextEncoder();
    for await (const rows of batches) yield encoder.encode(delimitedLines(rows, CSV_STYLES[style]));
  },
};
