import { Refused } from '../problem';

/** Any list, in the one shape that the rest of an import works on. */
export interface Sheet {
  headings: string[];
  /** Numbered as the user sees them: a spreadsheet's row, a text's line or a JSON list's item. */
  rows: { number: number; cells: string[] }[];
}

const MAX_ROWS = 20_000;
export const MAX_LINE = 100_000;
export const MAX_LIST_MEGABYTES = 20;

export function limitRows(count: number): void {
  if (count > MAX_ROWS) throw new Refused('importTooManyRows', MAX_ROWS);
}

/** Parsing a line of quoted cells takes time that grows with the square of its length. */
export function limitLines(text: string): void {
  const index = text.split('\n').findIndex((line) => line.length > MAX_LINE);
  if (index >= 0) throw new Refused('importLongLine', index + 1, MAX_LINE);
}
