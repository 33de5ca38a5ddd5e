import { type FormatName, TABLE_FORMATS } from './formats';
import { delimitedLines } from './formats/csv';
import { type BatchedTable, batched, type Table } from './table';

const DOWNLOAD_STARTS_WITHIN_MS = 60_000;
const PARTS_IN_A_BLOB = 32;
const LONGEST_NAME = 80;

export async function blobOf(parts: AsyncIterable<BlobPart>, type: string): Promise<Blob> {
  const blobs: Blob[] = [];
  const pending: BlobPart[] = [];
  for await (const part of parts) {
    // A blob lives outside the page's memory, but joining thousands of them blocks the page.
    if (pending.push(part) === PARTS_IN_A_BLOB) blobs.push(new Blob(pending.splice(0)));
  }
  return new Blob([...blobs, ...pending], { type });
}

export function tableFile(table: Table | BatchedTable, format: FormatName): Promise<Blob> {
  const { write, mimeType } = TABLE_FORMATS[format];
  return blobOf(write(batched(table)), mimeType);
}

/** Downloads a file as "name-2027-01-31.extension". The name may be any text. */
export function saveFile(file: Blob, name: string, extension: string): void {
  const words = name.slice(0, LONGEST_NAME).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['pricemark'];
  // Swedish writes the local date in ISO order.
  const today = new Date().toLocaleDateString('sv');
  const link = document.createElement('a');
  link.download = `${words.join('-').toLowerCase()}-${today}.${extension}`;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_STARTS_WITHIN_MS);
}

export async function saveTable(table: Table | BatchedTable, format: FormatName, name: string): Promise<void> {
  saveFile(await tableFile(table, format), name, format);
}

/** Copies the table with tabs between its cells, which is how a spreadsheet takes a paste. */
export function copyTable({ columns, rows }: Table): Promise<void> {
  return navigator.clipboard.writeText(delimitedLines([columns, ...rows], '\t'));
}
