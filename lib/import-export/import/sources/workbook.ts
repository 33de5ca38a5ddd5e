import { strFromU8, type Unzipped, zipSync } from 'fflate';
import readWorkbookFile from 'read-excel-file/universal';
import { Refused } from '../../problem';
import { looksLikeAddress } from '../address';
import { cellOf, limitRows, type Sheet } from '../sheet';
import { guessedLayout, HEAD_ROWS, namedLayout, sheetOf } from './grid';

export const WORKBOOK_FILES = /^xl\/(?:_rels\/|worksheets\/)?[^/]+\.(?:xml|rels)$/;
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

function tableIn(values: unknown[][]): Sheet | null {
  const grid = values.map((row) => row.map(cellOf));
  const head = grid.slice(0, HEAD_ROWS);
  const layout = namedLayout(head) ?? guessedLayout(head);
  if (!layout || !grid.some((row) => row.some(looksLikeAddress))) return null;
  const rows = grid.map((cells, index) => ({ number: index + 1, cells })).slice(layout.firstRow);
  return sheetOf(
    layout,
    rows.filter(({ cells }) => cells.some(Boolean)),
  );
}

/** Reads the chosen sheet of an XLSX file, or its first with addresses. */
export async function readWorkbook(files: Unzipped, tab?: string): Promise<Sheet> {
  limitExtent(files);
  // Uncompressed, since the library would unpack a large file in a worker of a kind that an extension may not start.
  const sheets = await readWorkbookFile(zipSync(files, { level: 0 }).buffer as ArrayBuffer).catch(() => {
    throw new Refused('importBrokenFile');
  });
  const tables = sheets.flatMap(({ sheet: name, data }) => {
    const table = tableIn(data);
    return table ? [{ name, table }] : [];
  });
  const chosen = tables.find(({ name }) => name === tab) ?? tables[0];
  if (!chosen) throw new Refused('importNoAddressesInWorkbook');
  const names = tables.map(({ name }) => name);
  return { ...chosen.table, ...(names.length > 1 && { tabs: { names, chosen: chosen.name } }) };
}
