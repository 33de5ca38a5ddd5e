import { labelKey } from '@/lib/core/chosen-options';
import { ROW_GROUP } from '@/lib/core/named-price';
import type { Price, Reading } from '@/lib/core/reading';
import type { Page } from './dom/page';
import { pathOf } from './dom/path';
import { bearsNames, hasLesserTerms, namesAlone, namesAmong } from './dom/row-names';
import { isPriceLabel } from './dom/rows';
import { sectionsRepeat } from './dom/sections';
import { productPart } from './dom/shop-name';
import { textOf } from './dom/text';
import { stockInRow } from './fields/row-stock';
import { type NamedRow, namedRows } from './named-rows';

/** What a reading says of one of a page's several prices. */
export type NamedPrice = Pick<Reading, 'options' | 'price' | 'sure' | 'fields'>;

const MOST_COMPARED = 20;
const JOINT = ' · ';
const BEFORE_COLUMN = ' › ';

const keysOf = (...texts: (string | undefined)[]): string[] => [
  ...new Set(texts.flatMap((text) => text?.split(JOINT).map(labelKey) ?? [])),
];

/** Finds the one row that bears a name. Where it has a title, that is part of it: "Pro" may name another plan's features. */
function finderAmong(rows: NamedRow[]): (name: string) => NamedRow | undefined {
  const keyed = rows.map((row) => ({
    row,
    keys: keysOf(row.section, ...row.words),
    title: keysOf(row.title),
    column: keysOf(...row.column),
  }));
  return (name) => {
    const [parts = [], ofColumn] = name.split(BEFORE_COLUMN).map((part) => keysOf(part));
    const [only, second] = keyed.filter(({ row, keys, title, column }) => {
      // Where the row has no name, as in a table of plans, the column's stands alone.
      if (!ofColumn && row.isPart && row.words.length === 0) return bearsNames(column, parts);
      const isInColumn = ofColumn ? bearsNames(column, ofColumn) : !row.isPart || row.column.every(isPriceLabel);
      const isNamed = isInColumn && bearsNames(keys, parts) && title.every((key) => parts.includes(key));
      return isNamed && !hasLesserTerms(keys, [...parts, ...(ofColumn ?? [])]);
    });
    return second ? undefined : only?.row;
  };
}

function labelsOf(row: NamedRow, others: string[][], hasSections: boolean, hasParts: boolean): string[] {
  const { section, words, title, column } = row;
  const joined = (names: string[]): string => [...(hasSections && section ? [section] : []), ...names].join(JOINT);
  const ways = namesAmong(words, others, title);
  // Beside rows with several fares, one that has a single fare left is named after it too.
  if (!hasParts || column.length === 0) return ways.map(joined);
  return [...ways, namesAlone(words, title)].map((names) =>
    [joined(names), column.join(JOINT)].filter(Boolean).join(BEFORE_COLUMN),
  );
}

function priceOf({ shown, period }: NamedRow): Price | null {
  return (
    shown && { value: shown.price, source: 'visible', element: pathOf(shown.element), isRange: shown.isRange, period }
  );
}

function asOffer(page: Page, label: string, row: NamedRow | undefined): NamedPrice {
  const { document } = page;
  const heading = document.querySelector('h1');
  const stock = row && stockInRow(page, row.element);
  const listPrice = row?.shown?.listPrice;
  const source = 'visible';
  return {
    options: [{ name: ROW_GROUP, values: [{ label, isChosen: true, isSoldOut: stock === 'OutOfStock' }] }],
    price: row ? priceOf(row) : null,
    sure: Boolean(row?.shown),
    fields: {
      name: { value: (heading && textOf(heading)) || productPart(document.title, page) || document.title, source },
      ...(stock && { availability: { value: stock, source } }),
      ...(listPrice && { listPrice: { value: listPrice, source } }),
    },
  };
}

/**
 * The page's plans, flights and the like. Rows that nothing tells apart could not be found again, and are left out.
 * `ownPrice` is the path of the page's sure price, if it has one.
 */
export function namedPrices(page: Page, ownPrice?: string): NamedPrice[] {
  const rows = namedRows(page);
  const find = finderAmong(rows);
  const priced = rows.filter(({ shown }) => shown);
  const compared = priced.slice(0, MOST_COMPARED).map(({ words }) => words);
  const hasSections = sectionsRepeat(
    priced.map(({ section, words, column }) => ({ section, words: [...words, ...column] })),
  );
  const hasParts = priced.some(({ isPart }) => isPart);
  const named = priced.flatMap((row) => {
    const name = labelsOf(row, compared, hasSections, hasParts).find((each) => find(each) === row);
    return name ? { row, name } : [];
  });
  // Among a shop's products, the few other rows are its price filters and delivery rates.
  const held = named.reduce((count, { row }) => count + page.amountsIn(row.element).length, 0);
  const arePagesOwn =
    named.some(({ row }) => priceOf(row)?.element === ownPrice) ||
    held * 2 >= page.amounts.filter(({ element }) => !page.isHidden(element)).length;
  return named.filter(({ row }) => arePagesOwn || row.period).map(({ row, name }) => asOffer(page, name, row));
}

/** The one row of this name, wherever it has moved. Without it there is no price: another row's is another offer's. */
export function namedPrice(page: Page, name: string): NamedPrice {
  return asOffer(page, name, finderAmong(namedRows(page))(name));
}
