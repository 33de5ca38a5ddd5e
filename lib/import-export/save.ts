import { CSV_STYLES, type CsvStyle, csvStyleOf } from '@/lib/core/csv-style';
import { settings } from '@/lib/storage/settings';
import { fileName } from './file-name';
import { type FormatName, TABLE_FORMATS } from './formats';
import { delimitedLines } from './formats/csv';
import { type BatchedTable, batched, type Table } from './table';

const DOWNLOAD_STARTS_WITHIN_MS = 60_000;
const PARTS_IN_A_BLOB = 32;

export async function blobOf(parts: AsyncIterable<BlobPart>, type: string): Promise<Blob> {
  const blobs: Blob[] = [];
  const pending: BlobPart[] = [];
  for await (const part of parts) {
    // A blob lives outside the page's memory, but joining thousands of them blocks the page.
    if (pending.push(part) === PARTS_IN_A_BLOB) blobs.push(new Blob(pending.splice(0)));
  }
  return new Blob([...blobs, ...pending], { type });
}

export async function csvStyle(): Promise<CsvStyle> {
  return (await settings.get()).csvStyle ?? csvStyleOf(navigator.language);
}

export function tableFile(table: Table | BatchedTable, format: FormatName, style: CsvStyle = 'commas'): Promise<Blob> {
  const { write, mimeType } = TABLE_FORMATS[format];
  return blobOf(write(batched(table), style), mimeType);
}

/** Downloads a file under a name with today's date. */
export function saveFile(file: Blob, name: string, extension: string): void {
  const link = document.createElement('a');
  link.download = fileName(name, extension, Date.now());
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_STARTS_WITHIN_MS);
}

export async function saveTable(table: Table | BatchedTable, format: FormatName, name: string): Promise<void> {
  saveFile(await tableFile(table, format, await csvStyle()), name, format);
}

/** Copies the table with tabs between its cells, which is how a spreadsheet takes a paste. */
export async function copyTable({ columns, rows }: Table): Promise<void> {
  const { decimalMark } = CSV_STYLES[await csvStyle()];
  await navigator.clipboard.writeText(delimitedLines([columns, ...rows], { delimiter: '\t', decimalMark }));
}
