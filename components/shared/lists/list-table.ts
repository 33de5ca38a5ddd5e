import { t } from '@/lib/browser/strings';
import type { List, Row } from '@/lib/extract/lists/list';
import type { Cell, Table } from '@/lib/import-export/table';
import { formatStock } from '../format';
import { numbersIn } from './numbers';

export interface ListColumn {
  name: string;
  /** Which of a row's named fields it holds, if any. */
  field?: NamedField;
  isNumeric: boolean;
  /** What its numbers are counted in, which an export puts in the heading. */
  unit?: string | undefined;
  /** Few rows fill it, so the full table starts without it. */
  isSparse?: boolean;
  /** The value to sort and export. */
  cellOf(row: Row): Cell;
  /** The page's own writing of that value. */
  textOf?(row: Row): string | null;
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

const NUMERIC: NamedField[] = ['price', 'listPrice', 'rating'];
// On screen these are part of another cell. An export gives each a column.
const FOLDED: (NamedField | undefined)[] = ['currency', 'isRange', 'url', 'image'];
const LEAST_FILLED = { named: 0.2, unnamed: 0.5 };

export const isFolded = ({ field }: ListColumn): boolean => FOLDED.includes(field);

function namedColumns(fields: Record<string, (row: Row) => Cell>): ListColumn[] {
  return Object.entries(fields).map(([field, cellOf]) => ({
    name: t(`listColumn_${field as NamedField}`),
    field: field as NamedField,
    isNumeric: NUMERIC.includes(field as NamedField),
    cellOf,
  }));
}

function ownColumn({ columns, rows, isTable, decimalMark }: List, index: number): ListColumn {
  const name = columns[index];
  const textOf = (row: Row): string | null => row.cells[index] ?? null;
  const texts = rows.map(textOf);
  const numbers = numbersIn(texts, decimalMark);
  return {
    name: name ?? t('listColumnOther'),
    isNumeric: numbers !== null,
    unit: numbers?.unit,
    isSparse: !isTable && texts.filter(Boolean).length < LEAST_FILLED[name ? 'named' : 'unnamed'] * rows.length,
    cellOf: (row) => numbers?.values.get(textOf(row) ?? '') ?? textOf(row),
    textOf,
  };
}

/** The columns that any row fills. No two share a name. */
export function columnsOf(list: List): ListColumn[] {
  const own = list.columns.map((_, index) => ownColumn(list, index));
  const used = new Set<string>();
  return [...(list.isTable ? [] : namedColumns(LEADING)), ...own, ...namedColumns(TRAILING)]
    .filter(({ cellOf }) => list.rows.some((row) => cellOf(row) !== null))
    .map((column) => {
      let name = column.name;
      for (let count = 2; used.has(name); count++) name = `${column.name} ${count}`;
      used.add(name);
      return { ...column, name };
    });
}

function headingOf({ name, unit }: ListColumn): string {
  const spaced = (text: string): string => ` ${text.toLowerCase().replace(/[(),]/g, ' ')} `;
  return !unit || spaced(name).includes(spaced(unit)) ? name : t('listColumnWithUnit', name, unit);
}

export function tableOf(list: List, rows: Row[] = list.rows, columns: ListColumn[] = columnsOf(list)): Table {
  return {
    columns: columns.map(headingOf),
    rows: rows.map((row) => columns.map(({ cellOf }) => cellOf(row))),
  };
}
