import { strFromU8, type Unzipped, zipSync } from 'fflate';
import readWorkbookFile from 'read-excel-file/universal';
import { columnName } from '../../formats/xlsx-parts';
import { Refused } from '../../problem';
import { isPageAddress, looksLikeAddress } from '../address';
import { isUrlHeading } from '../headings';
import { cellOf, limitRows, type Sheet } from '../sheet';
import { guessedLayout, HEAD_ROWS, namedLayout, sheetOf } from './grid';
import { type Marks, readMarks } from './workbook-marks';

export const WORKBOOK_FILES = /^xl\/(?:worksheets\/)?(?:_rels\/)?[^/]+\.(?:xml|rels)$/;
const FILLED_CELL = /<(?:\w+:)?c [^<>]{0,200}?\br="([A-Z]+)(\d+)"[^<>]{0,200}(?<!\/)>/g;

export function isWorkbook(files: Unzipped): boolean {
  return 'xl/workbook.xml' in files;
}

/** The library fills in every cell up to the farthest, so one stray value could take all memory. */
function limitExtent(files: Unzipped): void {
  for (const bytes of Object.values(files)) {
    for (const [, column = '', row] of strFromU8(bytes).matchAll(FILLED_CELL)) {
      limitRows(Number(row) - HEAD_ROWS);
      if (column.length > 2) throw new Refused('importFarCell', column + row);
    }
  }
}

/** A cell as it shows, and the address that it leads to, if any. */
interface LinkedCell {
  text: string;
  address: string;
}

const EMPTY: LinkedCell = { text: '', address: '' };

function linkedCell(value: unknown, name: string, marks?: Marks): LinkedCell {
  const isPercentage = typeof value === 'number' && marks?.percentages.has(name);
  const text = isPercentage ? `${cellOf(value * 100)}%` : cellOf(value);
  const link = marks?.links.get(name)?.replaceAll(' ', '%20') ?? '';
  // An address that shows comes first: a spreadsheet keeps the old link when the text is typed over.
  if (text && !isPageAddress(text) && looksLikeAddress(link)) return { text, address: link };
  return { text, address: looksLikeAddress(text) ? text : '' };
}

/** Links replace their text in a column of addresses. Any other column keeps its text, and its links get their own. */
function withLinks({ headings, rows }: Sheet, grid: LinkedCell[][]): Sheet {
  for (const [column, heading] of [...headings.entries()]) {
    const linked = rows.map(({ number }) => grid[number - 1]?.[column] ?? EMPTY);
    const behindText = linked.filter(({ text, address }) => address && address !== text).length;
    if (behindText === 0) continue;
    const holdsAddresses =
      isUrlHeading(heading) || linked.filter(({ text }) => looksLikeAddress(text)).length >= behindText;
    const position = holdsAddresses ? column : headings.push(heading && `${heading} (URL)`) - 1;
    for (const [index, { cells }] of rows.entries()) cells[position] = linked[index]?.address || cells[position] || '';
  }
  return { headings, rows };
}

function tableIn(values: unknown[][], marks?: Marks): Sheet | null {
  const grid = values.map((row, index) =>
    row.map((value, column) => (value === null ? EMPTY : linkedCell(value, columnName(column) + (index + 1), marks))),
  );
  const head = grid.slice(0, HEAD_ROWS);
  const layout =
    namedLayout(head.map((row) => row.map(({ text }) => text))) ??
    guessedLayout(head.map((row) => row.map(({ text, address }) => address || text)));
  if (!layout || !grid.some((row) => row.some(({ address }) => address))) return null;
  const rows = grid
    .map((row, index) => ({ number: index + 1, cells: row.map(({ text }) => text) }))
    .filter(({ number, cells }) => number > layout.firstRow && cells.some(Boolean));
  return withLinks(sheetOf(layout, rows), grid);
}

/** Reads the chosen sheet of an XLSX file, or its first with addresses. */
export async function readWorkbook(files: Unzipped, tab?: string): Promise<Sheet> {
  limitExtent(files);
  // Uncompressed, since the library would unpack a large file in a worker of a kind that an extension may not start.
  const sheets = await readWorkbookFile(zipSync(files, { level: 0 }).buffer as ArrayBuffer).catch(() => {
    throw new Refused('importBrokenFile');
  });
  const marks = readMarks(files);
  const tables = sheets.flatMap(({ sheet: name, data }) => {
    const table = tableIn(data, marks.get(name));
    return table ? [{ name, table }] : [];
  });
  const chosen = tables.find(({ name }) => name === tab) ?? tables[0];
  if (!chosen) throw new Refused('importNoAddressesInWorkbook');
  const names = tables.map(({ name }) => name);
  return { ...chosen.table, ...(names.length > 1 && { tabs: { names, chosen: chosen.name } }) };
}
