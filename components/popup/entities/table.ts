import type { Entity, Field, Value } from '@/lib/extract/entities/entity';
import type { Table } from '@/lib/import-export/table';
import { formatValue, labelOf } from './wording';

/** Dates stay in ISO 8601, which sorts, and which no spreadsheet takes for another day. */
function cellText(value: Value): string {
  if (value.form !== 'date') return formatValue(value);
  const { day, time, offset } = value.date;
  return time ? `${day}T${time}${offset ?? ''}` : day;
}

function cellOf(field: Field | undefined): string | null {
  return field?.values.map(cellText).join(field.layout ? '\n' : ', ') ?? null;
}

/** One row for each entity, and one column for each field that any of them has. */
export function entityTable(entities: Entity[]): Table {
  const keys = [...new Set(entities.flatMap(({ fields }) => fields.map(({ key }) => key)))];
  return {
    columns: ['Name', ...keys].map(labelOf),
    rows: entities.map(({ name, fields }) => [
      name,
      ...keys.map((key) => cellOf(fields.find((field) => field.key === key))),
    ]),
  };
}
