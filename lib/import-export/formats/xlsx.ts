// Written here because spreadsheet libraries build a whole sheet in one step, which freezes the page on a long history.
import { strToU8, Zip, ZipDeflate } from 'fflate';
import type { BatchedTable, TableFormat } from '../table';
import { CONTENT_TYPE, rowXml, SHEET_END, sheetPath, sheetStart, workbookFiles } from './xlsx-parts';

/** A spreadsheet's own limit. A longer table goes on in another sheet. */
const LAST_ROW = 1_048_576;
const ROWS_FOR_WIDTHS = 100;

/** The workbook's text, a piece at a time. The pieces of one file follow each other. */
async function* pieces({ columns, batches }: BatchedTable): AsyncIterable<[path: string, xml: string]> {
  let sheet = 0;
  let row = LAST_ROW;
  for await (const rows of batches) {
    if (row + rows.length > LAST_ROW) {
      if (sheet > 0) yield [sheetPath(sheet), SHEET_END];
      yield [sheetPath(++sheet), sheetStart(columns, rows.slice(0, ROWS_FOR_WIDTHS))];
      row = 1;
    }
    if (rows.length > 0) yield [sheetPath(sheet), rows.map((cells) => rowXml(cells, ++row)).join('')];
  }
  if (sheet === 0) yield [sheetPath(++sheet), sheetStart(columns, [])];
  yield [sheetPath(sheet), SHEET_END];
  yield* Object.entries(workbookFiles(sheet));
}

export const xlsx: TableFormat = {
  label: 'Excel',
  mimeType: `${CONTENT_TYPE}.sheet`,
  async *write(table) {
    const zipped: BlobPart[] = [];
    const zip = new Zip((error, bytes) => {
      if (error) throw error;
      zipped.push(bytes as Uint8Array<ArrayBuffer>);
    });
    let file: ZipDeflate | undefined;
    for await (const [path, xml] of pieces(table)) {
      if (file?.filename !== path) {
        file?.push(new Uint8Array(), true);
        file = new ZipDeflate(path, { level: 1 });
        zip.add(file);
      }
      file.push(strToU8(xml));
      yield* zipped.splice(0);
    }
    file?.push(new Uint8Array(), true);
    zip.end();
    yield* zipped;
  },
};
