import { z } from 'zod';
import { Refused } from '../problem';
import { limitRows, type Sheet } from './sheet';

const recordsSchema = z.union([
  z.array(z.unknown()),
  z.object({ data: z.array(z.unknown()) }).transform(({ data }) => data),
]);
const MAX_COLUMNS = 200;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function plainText(value: unknown): string {
  return typeof value === 'object' || value === undefined ? '' : String(value).trim();
}

/** A list is of tags: each a text, or an object with a name. */
function cellOf(value: unknown): string {
  if (!Array.isArray(value)) return plainText(value);
  return value.map((tag) => plainText(isRecord(tag) ? tag.name : tag)).join(',');
}

/** Reads a JSON list of objects: our own, or Distill's, which stands under `data`. */
export function readRecords(json: unknown): Sheet {
  const items = recordsSchema.safeParse(json).data;
  if (!items) throw new Refused('importUnknownJson');
  limitRows(items.length);
  const records = items.map((item) => (isRecord(item) ? item : {}));
  const headings = [...new Set(records.flatMap(Object.keys))].slice(0, MAX_COLUMNS);
  const rows = records.map((record, index) => ({
    number: index + 1,
    cells: headings.map((key) => cellOf(record[key])),
  }));
  return { headings, rows };
}
