import { Refused } from './problem';

export const MEGABYTE = 1_000_000;

/** What decoding leaves of bytes that are not the text it took them for, and what encoding would turn into that. */
export const GARBLED = /[\0\uFFFD\p{Surrogate}]/gu;

const SPREADSHEET_NAME = /\.(xls[xmb]?|ods|numbers)$/i;

function decode(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    // UTF-8, unless a byte order mark says UTF-16.
    reader.readAsText(file, 'utf-8');
  });
}

export async function readText(file: File): Promise<string> {
  if (SPREADSHEET_NAME.test(file.name)) throw new Refused('importSpreadsheet');
  const text = await decode(file);
  const garbledAt = text.search(GARBLED);
  if (garbledAt >= 0) throw new Refused('importEncoding', text.slice(0, garbledAt).split('\n').length);
  return text;
}
