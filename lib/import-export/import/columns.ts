// What each column of a list means: by its heading where that is known, and else by what it holds.
import { isBuiltInField } from '@/lib/storage/own-fields';
import { OWN_FIELD_PREFIX } from '../watch-table';
import { isPageAddress, looksLikeAddress } from './address';
import { type Meaning, readHeading } from './headings';
import type { Sheet } from './sheet';
import { looksSplit } from './split-cells';
import { isAmount } from './target';

/** Null for a column that is not imported. */
export type ColumnMeaning = Meaning | 'ownField' | null;

/** These name an exact offer. In a stranger's list, such a heading may mean something else. */
const OF_AN_OFFER: ColumnMeaning[] = ['variant', 'condition', 'brand', 'sku', 'gtin', 'mpn'];
const OWN_FIELD = new RegExp(`^${OWN_FIELD_PREFIX}(?=.)`, 'is');
const ROWS_LOOKED_AT = 200;

interface Column {
  position: number;
  heading: string;
  /** Its first cells that are not empty. */
  cells: string[];
}

export function ownFieldName(heading: string): string {
  return heading.replace(OWN_FIELD, '');
}

export function canBeOwnField(heading: string): boolean {
  return heading !== '' && !isBuiltInField(ownFieldName(heading));
}

function byHeading(columns: Column[], meaning: Meaning): Column[] {
  const rankOf = ({ heading }: Column): number => readHeading(heading)?.rank ?? 0;
  return columns
    .filter(({ heading }) => readHeading(heading)?.meaning === meaning)
    .sort((a, b) => rankOf(a) - rankOf(b));
}

/** A heading decides only among columns that hold products' pages: "Website" often holds the shops' home pages. */
function addressColumn(columns: Column[]): Column | undefined {
  const pages = columns.map(({ cells }) => new Set(cells.filter(isPageAddress)).size);
  const most = Math.max(...pages);
  const likely = columns.filter((_, index) => (pages[index] ?? 0) * 2 >= most);
  return byHeading(likely, 'url')[0] ?? likely.find(({ cells }) => cells.some(looksLikeAddress));
}

function mostly({ cells }: Column, test: (cell: string) => boolean): boolean {
  return cells.filter(test).length * 2 > cells.length;
}

function holdsNames(column: Column): boolean {
  const isWords = (cell: string): boolean => /\p{L}/u.test(cell) && !isAmount(cell) && !looksLikeAddress(cell);
  return (
    !readHeading(column.heading) && mostly(column, isWords) && new Set(column.cells).size * 2 > column.cells.length
  );
}

/** Only where nothing else could be meant. Under an unknown heading, an amount may be today's price or a quantity. */
function onlyAmounts(columns: Column[], { rows }: Sheet): Column | undefined {
  const isNumbering = ({ position, cells }: Column): boolean =>
    position === 0 && cells.every((cell, index) => Number(cell) === index + 1);
  const isTail = ({ position }: Column): boolean =>
    rows.every(({ cells }) => !cells[position] || looksSplit(cells, position - 1));
  const found = columns.filter(
    (column) => !column.heading && mostly(column, isAmount) && !isNumbering(column) && !isTail(column),
  );
  return found.length === 1 ? found[0] : undefined;
}

export function findMeanings(sheet: Sheet): ColumnMeaning[] {
  const rows = sheet.rows.slice(0, ROWS_LOOKED_AT);
  const columns = sheet.headings.map((heading, position) => ({
    position,
    heading,
    cells: rows.flatMap(({ cells }) => cells[position] || []),
  }));
  const meanings = columns.map(
    ({ heading }): ColumnMeaning => (OWN_FIELD.test(heading) && canBeOwnField(heading) ? 'ownField' : null),
  );
  const free = (): Column[] => columns.filter(({ position }) => !meanings[position]);
  const give = (meaning: Meaning, column?: Column): void => {
    if (column && !meanings.includes(meaning)) meanings[column.position] = meaning;
  };

  give('url', addressColumn(free()));
  const isOurs = byHeading(columns, 'variantId').length > 0;
  for (const meaning of new Set(columns.map(({ heading }) => readHeading(heading)?.meaning ?? 'other'))) {
    if (meaning !== 'other' && (isOurs || !OF_AN_OFFER.includes(meaning))) give(meaning, byHeading(free(), meaning)[0]);
  }
  give('name', free().find(holdsNames));
  give('target', onlyAmounts(free(), sheet));
  return meanings;
}

/** The meanings once the user has given one to a column. Only tags and own fields can come from several. */
export function withMeaning(meanings: ColumnMeaning[], position: number, meaning: ColumnMeaning): ColumnMeaning[] {
  const isShared = meaning === 'tags' || meaning === 'ownField';
  return meanings.map((each) => (each === meaning && !isShared ? null : each)).with(position, meaning);
}
