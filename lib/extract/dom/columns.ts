// In a table of fares or plans, a price is known by its column's heading as much as by its row.
import { PLAN_BADGE } from '../data/price-words';
import { SUPPLY_HEADING } from '../data/stock-words';
import { DASH_FOR_CENTS } from './amounts';
import type { Box } from './boxes';
import type { GridRow } from './grid';
import { type HeadedTable, headedTable } from './headed-table';
import type { Page } from './page';
import { headingAmong, wordsOf } from './rows';

export interface Cell {
  element: Element;
  row: Element;
  /** What the header's rows say over it. */
  heading: string[];
  /** Its row's cells in the columns that hold prices, itself among them, and in the others. */
  priced: Element[];
  details: Element[];
  /** The details that change from day to day, by their headings. */
  notes: Element[];
}

const MOST_LEVELS = 6;
const MOST_WORDS = 2;
const LEAST_COLUMNS = 3;

function likeRows({ parentElement, childElementCount }: Element): Element[] {
  return [...(parentElement?.children ?? [])].filter((other) => other.childElementCount === childElementCount);
}

/** Rows of any elements, under one that has as many parts and no amount. */
function tableLike(page: Page, row: Element): HeadedTable | null {
  const header = [row.parentElement?.firstElementChild, row.parentElement?.previousElementSibling].find(
    (other) => other?.childElementCount === row.childElementCount && page.amountsIn(other).length === 0,
  );
  if (!header) return null;
  const asRow = (element: Element): GridRow => ({ element, slots: [...element.children] });
  return {
    head: [asRow(header)],
    body: likeRows(row)
      .filter((other) => other !== header)
      .map(asRow),
  };
}

function headingIn(page: Page, cell: Element | undefined): string[] {
  if (!cell) return [];
  const words = wordsOf(page, page.boxes.of(cell));
  const heading = headingAmong(words, cell);
  return heading ? [heading] : words.filter((word) => !PLAN_BADGE.test(word)).slice(0, MOST_WORDS);
}

function pricedCellsOf(page: Page, { head, body }: HeadedTable): [row: Element, cells: Cell[]][] {
  // "1 799,-" is a price without a sign, where "4.50" may be a rating.
  const holdsPrice = (cell: Element | undefined): boolean =>
    cell !== undefined &&
    page.amountsIn(cell).some(({ currencies, after }) => currencies || DASH_FOR_CENTS.test(after));
  const columns = Array.from(head.at(-1)?.slots ?? [], (_, at) => ({
    heading: [...new Set(head.flatMap(({ slots }) => headingIn(page, slots[at])))],
    isPriced: body.some(({ slots }) => holdsPrice(slots[at])),
  }));
  return body.map(({ element: row, slots }) => {
    const priced = [...new Set(slots.filter((_, at) => columns[at]?.isPriced))];
    const details = slots.filter((cell) => !priced.includes(cell));
    const notes = details.filter((cell) =>
      columns[slots.indexOf(cell)]?.heading.some((name) => SUPPLY_HEADING.test(name)),
    );
    const cells = priced.flatMap((element) => {
      const heading = columns[slots.indexOf(element)]?.heading ?? [];
      return heading.length > 0 ? { element, row, heading, priced, details, notes } : [];
    });
    return [row, cells];
  });
}

const mayBeRow = (page: Page, box: Box): boolean =>
  box.tag === 'tr' || (box.element.childElementCount >= LEAST_COLUMNS && page.cards.repeats(box) > 1);

/** For each row that has been looked at, its priced cells. */
const known = new WeakMap<Page, Map<Element, Cell[]>>();

function cellsInRow(page: Page, row: Element): Cell[] {
  const rows = known.get(page) ?? new Map<Element, Cell[]>();
  known.set(page, rows);
  if (!rows.has(row)) {
    const element = row.localName === 'tr' ? row.closest('table') : null;
    const table = (element && headedTable(element, { mayHaveDetails: true })) ?? tableLike(page, row);
    const others = element?.rows ?? [];
    for (const other of [...others, ...likeRows(row)]) if (!rows.has(other)) rows.set(other, []);
    for (const [each, cells] of table ? pricedCellsOf(page, table) : []) rows.set(each, cells);
  }
  return rows.get(row) ?? [];
}

/** The cell around an element, if it stands in a headed column of prices. */
export function cellAround(page: Page, element: Element): Cell | undefined {
  let box = page.boxes.of(element);
  for (let level = 0; box.parent && level < MOST_LEVELS; level++, box = box.parent) {
    const cells = mayBeRow(page, box.parent) ? cellsInRow(page, box.parent.element) : [];
    const cell = cells.find((each) => each.element === box.element);
    if (cell) return cell;
  }
  return undefined;
}

/** Whether its row has a name of its own. A table of plans may have only a row of prices. */
export const hasNamedRow = (page: Page, { details }: Cell): boolean =>
  details.some((cell) => wordsOf(page, page.boxes.of(cell)).length > 0);
