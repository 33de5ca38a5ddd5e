import { A_LETTER_OR_DIGIT } from '@/lib/core/letters';
import { DATE, DURATION } from '../data/date-words';
import { isSaleLabel } from '../data/price-words';
import type { Amount } from './amounts';
import type { Box } from './boxes';
import { CUE, cuesIn, isKnownPhrase } from './cues';
import type { Page } from './page';
import { textOf, tidy } from './text';
import { RATING } from './wording';

const MOST_LEVELS = 8;
const MOST_TEXTS = 40;
const LONGEST_TEXT = 80;
const LONGEST_LOGO = 30;
const MOST_SPANNED_ROWS = 20;
// "-20%", "3 seats left", the price's own "/month", and the quantity between "−" and "+".
const CHANGING = /%|^\/|^0$|^\D{0,6}\d+ \D{3,}$/;
export const BADGE = /badge|ribbon|flag|tag\b|\bpill\b/i;
export const RANKED_HEADING = 'h1,h2,h3,h4,h5,h6';
export const HEADING = 'h2,h3,h4,h5,h6,th,[role=heading]';

function spanOf({ texts }: Page, element: Element): [number, number] {
  const start = texts.positionOf(element);
  return texts.holds(element, start) ? texts.spanOf(element, start) : [start, start];
}

/** Whether a block is short enough for a plan, a flight or a way to pay. */
export function isShort(page: Page, { element }: Box): boolean {
  const [from, to] = spanOf(page, element);
  return to - from <= MOST_TEXTS;
}

/** A definition's term, or the cells of earlier table rows that reach down into this one, as a room's name does over its rates. */
function partsBefore(row: Element): Element[] {
  if (row.localName === 'dd' && row.previousElementSibling?.localName === 'dt') return [row.previousElementSibling];
  const cells: Element[] = [];
  let above = row.localName === 'tr' ? row.previousElementSibling : null;
  for (let distance = 1; above && distance < MOST_SPANNED_ROWS; distance++, above = above.previousElementSibling) {
    cells.unshift(...[...above.children].filter((cell) => Number(cell.getAttribute('rowspan')) > distance));
  }
  return cells;
}

/** "Super Saver" is a fare's name, where "Sale" comes and goes. */
function isStatus(text: string, order: number): boolean {
  const cues = cuesIn(text);
  const isOffer = cues & CUE.saving && (order > 0 || isSaleLabel(text) || isKnownPhrase(text) || /\d/.test(text));
  return Boolean(isOffer || RATING.test(text) || cues & (CUE.soldOut | CUE.inStock | CUE.former));
}

/** A button after the price, or the link that ends a row, is no name, and changes when the row sells out. */
function isAction({ texts }: Page, at: number, end: number, price: Amount | undefined): boolean {
  if (!price || at <= price.last) return false;
  const control = texts.elementAt(at).closest(at === end - 1 ? 'button,[role=button],a' : 'button,[role=button]');
  return control !== null && !control.contains(price.element);
}

function addWords(page: Page, element: Element, words: string[]): void {
  const { texts } = page;
  const [from, to] = spanOf(page, element);
  const amounts = page.amountsIn(element);
  for (let at = from; at < Math.min(to, from + MOST_TEXTS); at++) {
    const amount = amounts.find((each) => each.position <= at && at <= each.last);
    const raw = amount ? `${amount.before} ${amount.after}`.replace(/[\d.,]+/g, '') : (texts.strings[at] as string);
    const text = tidy(raw.slice(0, LONGEST_TEXT));
    const isLater = words.length > 0;
    // An amount's own words name a row only where they come first, as in "Case of six: $72".
    const isPassing = amount ? isLater : isStatus(text, words.length) || isAction(page, at, to, amounts[0]);
    const isChanging =
      (isLater && CHANGING.test(text) && !DATE.test(text) && !DURATION.test(text)) ||
      BADGE.test(texts.boxAt(at).className);
    if (A_LETTER_OR_DIGIT.test(text) && !isPassing && !isChanging && !words.includes(text)) words.push(text);
    at = amount?.last ?? at;
  }
}

const mayBeName = (text: string): boolean => !/\d/.test(text) && text.split(' ').length <= 3 && cuesIn(text) === 0;

/** What the picture that opens a block is called, unless its text says so too. */
function leadingPicture(block: Element | null): string {
  let first = block?.firstElementChild;
  while (first?.firstElementChild) first = first.firstElementChild;
  const name = tidy(first?.getAttribute('alt') ?? '');
  return block && name.length <= LONGEST_LOGO && !textOf(block).includes(name) ? name : '';
}

/** A seller is often named by its logo alone. A badge's picture is missing from the next row, or the same there. */
function logoIn(row: Element, words: string[]): string | undefined {
  const name = leadingPicture(row);
  if (!name || row.querySelector(HEADING)) return undefined;
  const others = [row.previousElementSibling, row.nextElementSibling].filter(
    (other) => other?.localName === row.localName,
  );
  const differs = others.map(leadingPicture).some((other) => other !== '' && other !== name);
  return differs || others.length === 0 || !words.some(mayBeName) ? name : undefined;
}

/** A row's first texts, without amounts and without what changes from day to day. */
export function wordsOf(page: Page, { element }: Box): string[] {
  const words: string[] = [];
  for (const part of [...partsBefore(element), element]) addWords(page, part, words);
  const logo = logoIn(element, words);
  return logo ? [logo, ...words] : words;
}

/** "Price" over "Sale price", or "incl. VAT", names no offer. */
export const isPriceLabel = (word: string): boolean =>
  isSaleLabel(word) || (isKnownPhrase(word) && (cuesIn(word) & (CUE.price | CUE.regular | CUE.gross)) !== 0);

export function headingAmong(words: string[], row: Element): string | undefined {
  const headings = [...[...row.querySelectorAll(HEADING)].map(textOf), logoIn(row, words)];
  return words.find((word) => headings.includes(word));
}

/** The blocks around an element that have like, priced ones beside them, the innermost first. One with the page's heading is the product. */
export function repeatedAround(page: Page, element: Element): Box[] {
  const repeated: Box[] = [];
  let box: Box | null = page.boxes.of(element);
  for (let level = 0; box && level < MOST_LEVELS && !box.element.querySelector('h1'); level++, box = box.parent) {
    if (page.cards.repeats(box) > 1) repeated.push(box);
  }
  return repeated;
}
