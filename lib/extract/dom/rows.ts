import { A_LETTER_OR_DIGIT } from '@/lib/core/letters';
import type { Box } from './boxes';
import { CUE, cuesIn } from './cues';
import type { Page } from './page';
import { shapeOf } from './slots';
import { tidy } from './text';

/** One of several like blocks that each hold a price: a plan, a flight, a way to pay. */
export interface PriceRow {
  box: Box;
  /** Its texts, without amounts and without what changes from day to day. */
  words: string[];
}

const MOST_LEVELS = 8;
const MOST_TEXTS = 40;
const LONGEST_TEXT = 80;
const MOST_PARTS = 200;
const LEAST_LIKENESS = 0.35;
const ROW_NAME = 'h2,h3,h4,[type=radio]';
// "-20%", "3 seats left".
const CHANGING = /%|^\D{0,6}\d+ \D{3,}$/;
const BADGE = /badge|ribbon|flag|tag\b/i;

/** Null for a block that is too long to be a row. */
export function rowWords(page: Page, box: Box, position: number): string[] | null {
  const { texts } = page;
  const [from, to] = texts.spanOf(box.element, position);
  if (to - from > MOST_TEXTS) return null;
  const amounts = page.amountsIn(box.element);
  const words: string[] = [];
  for (let at = from; at < to; at++) {
    const amount = amounts.find((each) => each.position <= at && at <= each.last);
    const raw = amount ? `${amount.before} ${amount.after}`.replace(/[\d.,]+/g, '') : (texts.strings[at] as string);
    const text = tidy(raw.slice(0, LONGEST_TEXT));
    const isChanging = (words.length > 0 && CHANGING.test(text)) || BADGE.test(texts.boxAt(at).className);
    const isStatus = !amount && cuesIn(text) & (CUE.soldOut | CUE.inStock | CUE.saving | CUE.former);
    if (A_LETTER_OR_DIGIT.test(text) && !isChanging && !isStatus && !words.includes(text)) words.push(text);
    at = amount?.last ?? at;
  }
  return words;
}

function shapesIn({ boxes }: Page, element: Element): Set<string> {
  const parts = [...element.querySelectorAll(':not(svg,svg *,script,style)')].slice(0, MOST_PARTS);
  return new Set(parts.map((part) => shapeOf(boxes.of(part))));
}

/** Whether a block beside it offers the like. The blocks of one buy box may share a class too, and little else. */
export function hasTwin(page: Page, box: Box): boolean {
  const own = shapesIn(page, box.element);
  const isTwin = (other: Element): boolean => {
    if (other === box.element || shapeOf(page.boxes.of(other)) !== shapeOf(box)) return false;
    if (page.amountsIn(other).every(({ element }) => page.isHidden(element))) return false;
    const theirs = shapesIn(page, other);
    const shared = [...own].filter((shape) => theirs.has(shape)).length;
    const areNamed = [box.element, other].every((each) => each.querySelector(ROW_NAME));
    return areNamed || shared >= LEAST_LIKENESS * (own.size + theirs.size - shared);
  };
  return [...(box.parent?.element.children ?? [])].some(isTwin);
}

/** The row that an element stands in. A block with the page's heading in it is the product, not a row. */
export function rowOf(
  page: Page,
  element: Element,
  isRow = (_page: Page, _box: Box): boolean => true,
): PriceRow | null {
  const position = page.texts.positionOf(element);
  let box: Box | null = page.boxes.of(element);
  let row: PriceRow | null = null;
  for (let level = 0; box && level < MOST_LEVELS && !box.element.querySelector('h1'); level++, box = box.parent) {
    if (page.cards.repeats(box) < 2 || !isRow(page, box)) continue;
    const words = rowWords(page, box, position);
    if (!words) break;
    // A table's cells repeat too, and a fare's cell is named by its flight.
    if (words.length > 0) row = { box, words };
  }
  return row;
}
