// The blocks of a page that each have a price of their own, such as its plans, its flights or a table's cells.
import { A_LETTER } from '@/lib/core/letters';
import type { Period } from '@/lib/core/values';
import type { Amount } from './dom/amounts';
import type { Box } from './dom/boxes';
import { sharesText } from './dom/clauses';
import { type Cell, cellAround, hasNamedRow } from './dom/columns';
import { CUE, cuesIn } from './dom/cues';
import type { Page } from './dom/page';
import { HEADING, headingAmong, isPriceLabel, isShort, repeatedAround, wordsOf } from './dom/rows';
import { sectionOf } from './dom/sections';
import { textOf } from './dom/text';
import { wordingOf } from './dom/wording';
import { type Fare, fareAround, faresIn } from './fares';
import { periodIn } from './fields/period';
import { stockInRow } from './fields/row-stock';
import { priceIn, type ShownPrice } from './rank/price-in';

export interface NamedRow {
  element: Element;
  /** Null where it is sold out and has lost its price. */
  shown: ShownPrice | null;
  period: Period | undefined;
  section: string | undefined;
  words: string[];
  title: string | undefined;
  /** The heading of its price's column, or the name of its fare. */
  column: string[];
  /** Its row has other prices, so that its column is part of its name. */
  isPart: boolean;
}

/** One of a row's several offers. */
type Part = Pick<Cell | Fare, 'element' | 'heading'>;

const MOST_AMOUNTS = 1000;
const MOST_PLANS = 5;
const NO_OFFER = CUE.shipping | CUE.former;
const LONGEST_LABEL = 45;
const RANK = /^#?\d{1,2}[.)]$/;
/** A price filter says nothing but how many products it would leave. */
const COUNT = /^\(\d+\)$/;

/** A table's cells repeat too, and a fare's cell is named by its flight. */
function rowOf(page: Page, element: Element): Box | undefined {
  return repeatedAround(page, element).findLast((box) => isShort(page, box) && wordsOf(page, box).length > 0);
}

/** The rows that hold these amounts, and their odd siblings: a featured plan has other classes, and a full flight no price. */
function rowBoxes(page: Page, amounts: Amount[]): Box[] {
  const rows = new Set(amounts.flatMap(({ element }) => rowOf(page, element) ?? []));
  const tags = new Map([...rows].map(({ parent, tag }) => [parent, tag]));
  const outermost = amounts.flatMap(({ element }) => {
    let row: Box | undefined;
    for (let box: Box | null = page.boxes.of(element); box; box = box.parent) {
      if (tags.get(box.parent) === box.tag) row = box;
    }
    return row ?? [];
  });
  const unpriced = [...new Set(outermost.map(({ parent }) => parent))].flatMap((parent) =>
    [...(parent?.element.children ?? [])]
      .filter((other) => other.localName === tags.get(parent) && page.amountsIn(other).length === 0)
      .map((other) => page.boxes.of(other)),
  );
  return [...new Set(outermost), ...unpriced];
}

/** A row's cells that are offers of their own, where it has several. "Price" and "Sale price" are one. */
function offersBeside(page: Page, { element }: Amount): Cell[] {
  const cells = cellAround(page, element)?.priced.flatMap((each) => cellAround(page, each) ?? []) ?? [];
  const offers = cells.filter(({ heading }) => !heading.some((word) => cuesIn(word) & NO_OFFER));
  return offers.length > 1 && !offers.every(({ heading }) => heading.every(isPriceLabel)) ? offers : [];
}

/** A card whose name, heading or picture is a link stands for a product with a page of its own. */
function leadsToProduct(row: Element, words: string[]): boolean {
  const name = words.find((word) => A_LETTER.test(word));
  const links = [row.closest('a[href]'), ...row.querySelectorAll('a[href]')];
  const isHeading = (link: Element): boolean => row.contains(link.closest(HEADING) ?? link.querySelector(HEADING));
  const saysName = (link: Element): boolean =>
    Boolean(name && `${textOf(link)} ${link.getAttribute('title')}`.includes(name));
  return links.some((link) => link && (link.querySelector('img') || isHeading(link) || saysName(link)));
}

/** An article mentions prices too: in its sentences, in brackets, or under its headlines. */
function isInProse({ before, after }: Amount, [name = '']: string[]): boolean {
  return before.endsWith('(') || before.length + after.length > LONGEST_LABEL || name.length > LONGEST_LABEL;
}

function namedRow(page: Page, box: Box, words: string[], part?: Part): NamedRow[] {
  const { element: row } = box;
  const element = part?.element ?? row;
  // The block with the page's title is the product itself, as in a page that is laid out as a table.
  if (page.isHidden(element) || row.querySelector('h1') || (part?.heading ?? words).length === 0) return [];
  const shown = priceIn(page, element, null, { mayBePlan: true });
  if (shown ? sharesText(page, shown.amount) : stockInRow(page, element) !== 'OutOfStock') return [];
  const wording = shown && wordingOf(page, shown.amount);
  // A size's button may show its price by the pound.
  if (wording?.measure) return [];
  const period = wording ? periodIn(wording.after) : undefined;
  // A plan may link to its details. Many such rows with pictures are flats to let or the like.
  const isPlan = period && (page.cards.repeats(box) <= MOST_PLANS || !row.querySelector('img'));
  if ((shown && isInProse(shown.amount, words)) || (!isPlan && leadsToProduct(row, words))) return [];
  const title = headingAmong(words, row) ?? (period && !part ? words[0] : undefined);
  const column =
    (part ?? (shown && (cellAround(page, shown.element) ?? fareAround(page, shown.element, row))))?.heading ?? [];
  return [{ element, shown, period, section: sectionOf(page, row), words, title, column, isPart: part !== undefined }];
}

/** In a name, "›" opens the column. */
const namesIn = (page: Page, box: Box): string[] =>
  wordsOf(page, box).flatMap((word) => (RANK.test(word) ? [] : word.replaceAll('›', '>')));

function offersIn(page: Page, box: Box): NamedRow[] {
  if (!isShort(page, box)) return [];
  const words = namesIn(page, box);
  if (COUNT.test(words.join())) return [];
  const whole = namedRow(page, box, words);
  const fares = whole[0]?.period ? [] : faresIn(page, box.element);
  const own = words.filter((word) => !fares.some((fare) => fare.words.includes(word)));
  return fares.length > 0 ? fares.flatMap((fare) => namedRow(page, box, own, fare)) : whole;
}

export function namedRows(page: Page): NamedRow[] {
  const signed = page.amounts.slice(0, MOST_AMOUNTS).filter(({ currencies }) => currencies);
  const cells = signed.map((amount) => offersBeside(page, amount));
  const inRows = signed.filter((_, index) => cells[index]?.length === 0);
  const ofCells = [...new Set(cells.flat())].flatMap((cell) => {
    const row = page.boxes.of(cell.row);
    return namedRow(page, row, hasNamedRow(page, cell) ? namesIn(page, row) : [], cell);
  });
  return [...ofCells, ...rowBoxes(page, inRows).flatMap((box) => offersIn(page, box))];
}
