import { labelKey } from '@/lib/core/chosen-options';
import { A_LETTER } from '@/lib/core/letters';
import { ROW_GROUP } from '@/lib/core/named-price';
import type { Price, Reading } from '@/lib/core/reading';
import { isSaleLabel } from './data/price-words';
import type { Amount } from './dom/amounts';
import type { Box } from './dom/boxes';
import { CUE, cuesIn } from './dom/cues';
import type { Page } from './dom/page';
import { pathOf } from './dom/path';
import { bearsNames, namesAmong } from './dom/row-names';
import { HEADING, headingAmong, isShort, repeatedAround, wordsOf } from './dom/rows';
import { textOf } from './dom/text';
import { wordingOf } from './dom/wording';
import { periodIn } from './fields/period';
import { stockIn } from './fields/stock';
import { priceIn, type ShownPrice } from './rank/price-in';

/** What a reading says of one of a page's several prices. */
export type NamedPrice = Pick<Reading, 'options' | 'price' | 'sure' | 'fields'>;

interface NamedRow {
  element: Element;
  shown: ShownPrice;
  price: Price;
  words: string[];
  title: string | undefined;
}

const MOST_AMOUNTS = 1000;
const MOST_PLANS = 5;
const MOST_COMPARED = 20;
const JOINT = ' · ';
const NO_FARE = CUE.price | CUE.regular | CUE.from | CUE.gross | CUE.net | CUE.shipping | CUE.total | CUE.instalment;
const LONGEST_LABEL = 45;
const RANK = /^#?\d{1,2}[.)]$/;

/** A table's cells repeat too, and a fare's cell is named by its flight. */
function rowOf(page: Page, element: Element): Box | undefined {
  return repeatedAround(page, element).findLast((box) => isShort(page, box) && wordsOf(page, box).length > 0);
}

/** The rows that hold the page's amounts, and their odd siblings: a featured plan has other classes than the rest. */
function rowBoxes(page: Page): Box[] {
  const signed = page.amounts.slice(0, MOST_AMOUNTS).filter(({ currencies }) => currencies);
  const rows = new Set(signed.flatMap(({ element }) => rowOf(page, element) ?? []));
  const tags = new Map([...rows].map(({ parent, tag }) => [parent, tag]));
  const outermost = signed.flatMap(({ element }) => {
    let row: Box | undefined;
    for (let box: Box | null = page.boxes.of(element); box; box = box.parent) {
      if (tags.get(box.parent) === box.tag) row = box;
    }
    return row ?? [];
  });
  return [...new Set(outermost)];
}

/** A train with a saver and a flexible fare has no one price: the next fare's would stand in for one that sells out. */
function hasFares(page: Page, row: Element): boolean {
  const isFare = (cell: Box): boolean => {
    if (cell.element === row || !row.contains(cell.element)) return false;
    const [name = ''] = wordsOf(page, cell);
    const isNamed = name === page.texts.strings[page.texts.positionOf(cell.element)] && A_LETTER.test(name);
    return isNamed && !(cuesIn(name) & NO_FARE) && !isSaleLabel(name);
  };
  const fares = new Set(page.amountsIn(row).flatMap(({ element }) => repeatedAround(page, element).find(isFare) ?? []));
  return new Set([...fares].map((fare) => priceIn(page, fare.element)?.price.units).filter(Boolean)).size > 1;
}

/** A card whose name, heading or picture is a link stands for a product with a page of its own. */
function leadsToProduct(row: Element, words: string[]): boolean {
  const name = words.find((word) => A_LETTER.test(word));
  const links = [row.closest('a[href]'), ...row.querySelectorAll('a[href]')];
  const isHeading = (link: Element): boolean => row.contains(link.closest(HEADING) ?? link.querySelector(HEADING));
  return links.some(
    (link) => link && (link.querySelector('img') || isHeading(link) || (name && textOf(link).includes(name))),
  );
}

/** An article mentions prices too: in its sentences, in brackets, or under its headlines. */
function isInProse({ before, after }: Amount, [name = '']: string[]): boolean {
  return before.endsWith('(') || before.length + after.length > LONGEST_LABEL || name.length > LONGEST_LABEL;
}

function namedRows(page: Page): NamedRow[] {
  return rowBoxes(page).flatMap((box) => {
    const { element } = box;
    // The block with the page's title is the product itself, as in a page that is laid out as a table.
    const shown =
      !page.isHidden(element) && !element.querySelector('h1') && priceIn(page, element, null, { mayBePlan: true });
    const words = shown && isShort(page, box) && wordsOf(page, box).filter((word) => !RANK.test(word));
    if (!shown || !words || words.length === 0) return [];
    const period = periodIn(wordingOf(page, shown.amount).after);
    // A plan may link to its details. Many such rows with pictures are flats to let or the like.
    const isPlan = period && (page.cards.repeats(box) <= MOST_PLANS || !element.querySelector('img'));
    if (isInProse(shown.amount, words) || (!isPlan && leadsToProduct(element, words))) return [];
    if (!period && hasFares(page, element)) return [];
    const title = headingAmong(words, element) ?? (period && words[0]);
    const price: Price = {
      value: shown.price,
      source: 'visible',
      element: pathOf(shown.element),
      isRange: shown.isRange,
      period,
    };
    return {
      element,
      shown,
      price,
      words,
      title,
    };
  });
}

/** Finds the one row that bears a name. Where it has a title, that is part of it: "Pro" may name another plan's features. */
function finderAmong(rows: NamedRow[]): (name: string) => NamedRow | undefined {
  const keysOf = (text: string): string[] => text.split(JOINT).map(labelKey);
  const keyed = rows.map((row) => ({
    row,
    keys: row.words.flatMap(keysOf),
    title: row.title ? keysOf(row.title) : [],
  }));
  return (name) => {
    const parts = [...new Set(keysOf(name))];
    const [only, second] = keyed.filter(
      ({ keys, title }) => bearsNames(keys, parts) && title.every((key) => parts.includes(key)),
    );
    return second ? undefined : only?.row;
  };
}

function labelsOf({ words, title }: NamedRow, others: string[][]): string[] {
  return namesAmong(words, others, title).map((names) => names.join(JOINT));
}

function asOffer(page: Page, label: string, row: NamedRow | undefined): NamedPrice {
  const { document } = page;
  const heading = document.querySelector('h1');
  const stock = row && stockIn(page, row.element);
  const listPrice = row?.shown.listPrice;
  const source = 'visible';
  return {
    options: [{ name: ROW_GROUP, values: [{ label, isChosen: true, isSoldOut: stock === 'OutOfStock' }] }],
    price: row?.price ?? null,
    sure: Boolean(row),
    fields: {
      name: { value: (heading && textOf(heading)) || document.title, source },
      ...(stock && { availability: { value: stock, source } }),
      ...(listPrice && { listPrice: { value: listPrice, source } }),
    },
  };
}

/** The page's plans, flights and the like. Rows that nothing tells apart could not be found again, and are left out. */
export function namedPrices(page: Page): NamedPrice[] {
  const rows = namedRows(page);
  const find = finderAmong(rows);
  const compared = rows.slice(0, MOST_COMPARED).map(({ words }) => words);
  const named = rows.flatMap((row) => {
    const name = labelsOf(row, compared).find((each) => find(each) === row);
    return name ? { row, name } : [];
  });
  // Among a shop's products, the few other rows are its price filters and delivery rates.
  const held = named.reduce((count, { row }) => count + page.amountsIn(row.element).length, 0);
  const arePagesOwn = held * 2 >= page.amounts.filter(({ element }) => !page.isHidden(element)).length;
  return named.filter(({ row }) => arePagesOwn || row.price.period).map(({ row, name }) => asOffer(page, name, row));
}

/** The one row of this name, wherever it has moved. Without it there is no price: another row's is another offer's. */
export function namedPrice(page: Page, name: string): NamedPrice {
  return asOffer(page, name, finderAmong(namedRows(page))(name));
}
