import type { Field } from './fields';

/** One field of every record. */
export interface Column {
  /** By row. */
  fields: Map<number, Field>;
  /** The first of them. */
  example: Field;
  /** Its place in the reading order of the first record that has it. */
  order: number;
}

// Records with free-form bodies, such as posts, have a new place for nearly every field.
const MOST_COLUMNS = 120;

/** Lines up the records' fields by their place, in reading order. */
export function align(records: Field[][]): Column[] {
  const byPlace = new Map<string, Column>();
  for (const [row, fields] of records.entries()) {
    let order = 0;
    for (const field of fields) {
      // A field that earlier records lacked goes right after the one before it.
      const column = byPlace.get(field.place) ?? {
        fields: new Map(),
        example: field,
        order: order + 1 / (row + 1) ** 2,
      };
      byPlace.set(field.place, column);
      column.fields.set(row, field);
      order = column.order;
    }
  }

  const columns: Column[] = [];
  for (const column of [...byPlace.values()].sort((a, b) => b.fields.size - a.fields.size).slice(0, MOST_COLUMNS)) {
    const same = columns.find((other) => areOneField(other, column));
    if (same) for (const [row, field] of column.fields) same.fields.set(row, field);
    else columns.push(column);
  }
  return columns.sort((a, b) => a.order - b.order);
}

/** A sponsored or reduced record may wrap a field differently. Its element is the same, and no record has both. */
function areOneField(a: Column, b: Column): boolean {
  return looksOf(a.example) === looksOf(b.example) && ![...b.fields.keys()].some((row) => a.fields.has(row));
}

/** The end of a field's place, from its last class name on. */
function looksOf({ place }: Field): string {
  const steps = place.split('/');
  const named = steps.findLastIndex((step) => /^td|^h\d|\.[1-9]/.test(step));
  return steps.slice(Math.max(named, 0)).join('/');
}

export function textsOf({ fields }: Column): string[] {
  return [...fields.values()].map((field) => field.text);
}

export function isConstant(column: Column): boolean {
  return column.fields.size > 1 && new Set(textsOf(column)).size === 1;
}
