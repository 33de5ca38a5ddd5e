import * as z from 'zod';
import { Refused } from '../../problem';
import { cellOf, limitRows, MAX_COLUMNS, type Sheet } from '../sheet';

const recordsSchema = z.union([
  z.array(z.unknown()),
  z.object({ data: z.array(z.unknown()) }).transform(({ data }) => data),
]);

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A list is of tags: each a text, or an object with a name. */
function fieldOf(value: unknown): string {
  if (!Array.isArray(value)) return cellOf(value);
  return value.map((tag) => cellOf(isRecord(tag) ? tag.name : tag)).join(',');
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
    cells: headings.map((key) => fieldOf(record[key])),
  }));
  return { headings, rows };
}
