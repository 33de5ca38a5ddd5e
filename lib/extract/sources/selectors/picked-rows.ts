// A row is known by its words, since its place changes whenever another is added.

import { SELLER_PATH } from '@/lib/core/address-rules';
import { shopOf } from '@/lib/core/offer';
import type { PickedRow, Selectors } from '@/lib/core/pick';
import { DATE } from '@/lib/extract/data/date-words';
import type { Amount } from '@/lib/extract/dom/amounts';
import type { Box } from '@/lib/extract/dom/boxes';
import { type Cell, cellAround, hasNamedRow } from '@/lib/extract/dom/columns';
import type { Page } from '@/lib/extract/dom/page';
import { bearsNames, hasLesserTerms, namesAmong } from '@/lib/extract/dom/row-names';
import { headingAmong, isPriceLabel, isShort, repeatedAround, wordsOf } from '@/lib/extract/dom/rows';
import { sectionOf, sectionsRepeat } from '@/lib/extract/dom/sections';
import { shapeOf } from '@/lib/extract/dom/slots';
import { textOf, webUrl } from '@/lib/extract/dom/text';
import { stockIn } from '@/lib/extract/fields/stock';
import { controlsOf } from '@/lib/extract/options/find-controls';
import { levelSelectors } from './describe';
import { calledOf, mayBeCalled } from './picked-wording';
import { matchesOf } from './selector';

/** A row around a picked price, and the ways to name it. */
interface Level extends Pick<PickedRow, 'isCell' | 'isOption' | 'section'> {
  box: Box;
  ways: string[][];
}

const MOST_TWINS = 20;
const MOST_LIKE_ROWS = 200;
const MOST_PARTS = 200;
const LEAST_LIKENESS = 0.35;
const ROW_NAME = 'h2,h3,h4,[type=radio]';

function shapesIn({ boxes }: Page, element: Element): Set<string> {
  const parts = [...element.querySelectorAll(':not(svg,svg *,script,style)')].slice(0, MOST_PARTS);
  return new Set(parts.map((part) => shapeOf(boxes.of(part))));
}

/** The blocks beside it that offer the like. Those of one buy box may share a class too, and little else. */
function twinsOf(page: Page, box: Box): Box[] {
  const own = shapesIn(page, box.element);
  const isTwin = ({ element, className }: Box): boolean => {
    if (page.amountsIn(element).every((amount) => page.isHidden(amount.element))) return false;
    const areNamed = [box.element, element].every((each) => each.querySelector(ROW_NAME));
    const areItems =
      className !== '' &&
      className === box.className &&
      (element.matches('li,tr,article') || [box.element, element].every((each) => stockIn(page, each)));
    if (areNamed || areItems) return true;
    const theirs = shapesIn(page, element);
    const shared = [...own].filter((shape) => theirs.has(shape)).length;
    return shared >= LEAST_LIKENESS * (own.size + theirs.size - shared);
  };
  return [...(box.parent?.element.children ?? [])]
    .map((sibling) => page.boxes.of(sibling))
    .filter((other) => other !== box && shapeOf(other) === shapeOf(box))
    .slice(0, MOST_TWINS)
    .filter(isTwin);
}

/** "Members" beside "Everyone": the kind of price tells them apart, however the shop rewords it. */
function areOtherKinds(page: Page, twins: Box[], amount: Amount): boolean {
  const { kinds } = calledOf(page, amount);
  return twins.every(({ element }) =>
    page.amountsIn(element).every((other) => page.isHidden(other.element) || !mayBeCalled(page, other, { kinds })),
  );
}

/** Its heading, if the rows that stand at its level in the page need theirs. */
function neededSection(page: Page, box: Box): string | undefined {
  const likes = matchesOf(page.document, levelSelectors(box.element)[0] ?? '')
    .map((element) => page.boxes.of(element))
    .filter((other) => shapeOf(other) === shapeOf(box) && page.amountsIn(other.element).length > 0)
    .slice(0, MOST_LIKE_ROWS)
    .map((other) => ({ section: sectionOf(page, other.element), words: wordsOf(page, other) }));
  return sectionsRepeat(likes) ? sectionOf(page, box.element) : undefined;
}

function isOption(page: Page, { element: row }: Box): boolean {
  return controlsOf(page).some(({ values }) => {
    const own = values.filter(({ element }) => row.contains(element) || element.contains(row));
    return own.length === 1 && values.length > 1;
  });
}

function leadsToSeller({ url }: Page, link: Element): boolean {
  const address = webUrl(link.getAttribute('href'), url);
  return address !== null && (shopOf(address) !== shopOf(url.href) || SELLER_PATH.test(new URL(address).pathname));
}

/** A seller is known by its link, while its rank and its time to deliver change. In other rows those may be a day or a service. */
function lastingWords(page: Page, box: Box, others: string[][], cell: Cell | undefined): string[] {
  const words = wordsOf(page, box);
  const linked = [...box.element.querySelectorAll('a[href]')].filter((link) => leadsToSeller(page, link)).map(textOf);
  const isSeller = words.some((word) => linked.includes(word) && others.every((theirs) => !theirs.includes(word)));
  if (!isSeller) return words;
  const notes = cell?.notes.flatMap((note) => wordsOf(page, page.boxes.of(note))) ?? [];
  const place = [...(box.element.parentElement?.children ?? [])].indexOf(box.element);
  const [first = '', second] = words;
  const isRanked = first.replace(/[.位위]$/, '') === String(place + 1) && !DATE.test(`${first} ${second}`);
  return words.slice(Number(isRanked)).filter((word) => !notes.includes(word));
}

/** The rows around an amount, the outermost first. */
function levelsAround(page: Page, amount: Amount): Level[] {
  const cell = cellAround(page, amount.element);
  const columns =
    cell && cell.priced.length > 1 ? [{ box: page.boxes.of(cell.element), ways: [cell.heading], isCell: true }] : [];
  // A train is not named after its fares.
  const inner = new Set<string>();
  // A table's row needs its name even while the others are sold out, and have no price.
  const tableRow = cell && hasNamedRow(page, cell) ? page.boxes.of(cell.row) : undefined;
  const boxes = new Set([...repeatedAround(page, amount.element), ...(tableRow ? [tableRow] : [])]);
  const levels = [...boxes]
    .sort((a, b) => b.depth - a.depth)
    .flatMap((box): Level[] => {
      if (box === columns[0]?.box) return [];
      const twins = twinsOf(page, box);
      if (box !== tableRow && areOtherKinds(page, twins, amount)) return [];
      const others = twins.length > 0 ? twins.map((twin) => wordsOf(page, twin)) : [[]];
      const words = lastingWords(page, box, others, cell).filter((word) => !inner.has(word) && !isPriceLabel(word));
      const ways = namesAmong(words, others, headingAmong(words, box.element));
      if (ways.length === 0) return [];
      for (const word of [words, ...others].flat()) inner.add(word);
      return [{ box, ways, ...(isOption(page, box) && { isOption: true }) }];
    });
  const outermost = levels.at(-1);
  const section = outermost && neededSection(page, outermost.box);
  if (section) outermost.section = section;
  return [...levels, ...columns].sort((a, b) => a.box.depth - b.box.depth);
}

/** The ways to name the rows around an amount, the likeliest to last first, each with its innermost row. */
export function* describeRows(page: Page, amount: Amount): Iterable<{ rows: PickedRow[]; row: Element }> {
  const levels = levelsAround(page, amount);
  const short = levels.filter(({ box }) => isShort(page, box));
  // A long block, such as a room with its rates, is named only where the rows in it are not enough.
  for (const used of short.length < levels.length ? [short, levels] : [levels]) {
    const row = used.at(-1)?.box.element;
    const mostWays = Math.max(...used.map(({ ways }) => ways.length));
    for (let way = 0; row && way < mostWays; way++) {
      const rows = used.map(({ box, ways, ...traits }) => ({
        selectors: levelSelectors(box.element),
        names: ways[way] ?? ways.at(-1) ?? [],
        ...traits,
      }));
      yield { rows, row };
    }
  }
}

/** By the first selector that leaves just one. */
function soleAmong(page: Page, selectors: Selectors, isNamed: (element: Element) => boolean): Element | undefined {
  for (const selector of selectors) {
    const named = matchesOf(page.document, selector).filter(isNamed);
    if (named.length === 1) return named[0];
  }
  return undefined;
}

/** A table's other rows have their cells under the same heading, so without a row of its own a cell must hold a price. */
function isCellOf(page: Page, element: Element, names: string[], isInRow: boolean): boolean {
  const cell = cellAround(page, element);
  return (
    cell?.element === element && bearsNames(cell.heading, names) && (isInRow || page.amountsIn(element).length > 0)
  );
}

/** The blocks of these rows, wherever they have moved. Null unless each is there once. */
export function locateRows(page: Page, rows: PickedRow[]): Element[] | null {
  const found: Element[] = [];
  for (const { selectors, names, isCell, section } of rows) {
    const outer = found.at(-1);
    const isNamed = (element: Element): boolean =>
      (!outer || (element !== outer && outer.contains(element))) &&
      (isCell
        ? isCellOf(page, element, names, outer !== undefined)
        : bearsNames(wordsOf(page, page.boxes.of(element)), names)) &&
      (!section || sectionOf(page, element) === section) &&
      !page.isHidden(element);
    const row = soleAmong(page, selectors, isNamed);
    if (!row) return null;
    found.push(row);
  }
  const innermost = wordsOf(page, page.boxes.of(found.at(-1) as Element));
  const allNames = rows.flatMap(({ names }) => names);
  return hasLesserTerms(innermost, allNames) ? null : found;
}
