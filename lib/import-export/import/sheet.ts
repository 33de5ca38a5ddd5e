import { type Problem, Refused } from '../problem';

/** Any list, in the one shape that the rest of an import works on. */
export interface Sheet {
  /** One for each column, empty where it has none. */
  headings: string[];
  /** Numbered as the user sees them: a spreadsheet's row, a text's line or a JSON list's item. */
  rows: { number: number; cells: string[] }[];
  /** Set where commas part the cells, and so may have cut one in two. */
  isCommaSeparated?: boolean;
  /** What the user should know of the whole file. */
  notice?: Problem;
  /** Where its bytes could be read in several ways: the encoding used, and a piece of it in each. */
  text?: { encoding: string; readings: Record<string, string> };
  /** Where a workbook has several sheets with addresses. */
  tabs?: { names: string[]; chosen: string };
}

export const MAX_ROWS = 20_000;
export const MAX_COLUMNS = 200;
export const MAX_LINE = 100_000;
export const MAX_LIST_MEGABYTES = 20;

/** A typed value as a cell. A number never gets three decimals, which could be read as a group of thousands. */
export function cellOf(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toPrecision(15))).replace(/\.\d{3}$/, '$&0');
  if (value instanceof Date) return value.toJSON() ?? '';
  return typeof value === 'object' || value === undefined ? '' : String(value).trim();
}

export function limitRows(count: number): void {
  if (count > MAX_ROWS) throw new Refused('importTooManyRows', MAX_ROWS);
}

/** Parsing a line of quoted cells takes time that grows with the square of its length. */
export function limitLines(text: string): void {
  const index = text.split('\n').findIndex((line) => line.length > MAX_LINE);
  if (index >= 0) throw new Refused('importLongLine', index + 1, MAX_LINE);
}
