import { t } from '@/lib/browser/strings';
import type { List, Row } from '@/lib/extract/lists/list';
import type { Cell, Table } from '@/lib/import-export/table';
import { formatStock } from '../format';

export interface ListColumn {
  name: string;
  /** Which of a row's named fields it holds, if any. */
  field?: NamedField;
  cellOf(row: Row): Cell;
}

const LEADING = {
  name: (row: Row) => row.name,
  price: (row: Row) => row.price,
  currency: (row: Row) => row.price?.currency ?? null,
  isRange: (row: Row) => row.isRange || null,
  listPrice: (row: Row) => row.listPrice,
  rating: (row: Row) => row.rating,
  availability: (row: Row) => row.availability && formatStock(row.availability),
};
const TRAILING = { url: (row: Row) => row.url, image: (row: Row) => row.image };
export type NamedField = keyof typeof LEADING | keyof typeof TRAILING;

function namedColumns(fields: Record<string, (row: Row) => Cell>): ListColumn[] {
  return Object.entries(fields).map(([field, cellOf]) => ({
    name: t(`listColumn_${field as NamedField}`),
    field: field as NamedField,
    cellOf,
  }));
}

/** The columns that any row fills. No two share a name, since a JSON export has them as keys. */
export function columnsOf({ columns, rows, isTable }: List): ListColumn[] {
  const own = columns.map((name, index) => ({
    name: name ?? t('listColumnOther'),
    cellOf: (row: Row) => row.cells[index] ?? null,
  }));
  const used = new Set<string>();
  return [...(isTable ? [] : namedColumns(LEADING)), ...own, ...namedColumns(TRAILING)]
    .filter(({ cellOf }) => rows.some((row) => cellOf(row) !== null))
    .map((column) => {
      let name = column.name;
      for (let count = 2; used.has(name); count++) name = `${column.name} ${count}`;
      used.add(name);
      return { ...column, name };
    });
}

export function tableOf(list: List, rows: Row[] = list.rows): Table {
  const columns = columnsOf(list);
  return {
    columns: columns.map(({ name }) => name),
    rows: rows.map((row) => columns.map(({ cellOf }) => cellOf(row))),
  };
}
