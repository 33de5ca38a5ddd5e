import type { Selectors } from '@/lib/core/pick';
import type { Page } from '@/lib/extract/dom/page';
import { rowWords } from '@/lib/extract/dom/rows';
import { INTO_SHADOW, matchesOf, restsOnPosition } from './selector';

const BUILT_IN_FIELDS = ['price', 'listPrice', 'name', 'availability'];
const MOST_ROWS = 300;

export function isOwnField(field: string): boolean {
  return !BUILT_IN_FIELDS.includes(field);
}

/** Whether an element may speak for the page's own product. Only a list price may be struck. */
export function isUsable(page: Page, element: Element, field: string): boolean {
  return !page.isHidden(element) && !page.cardOf(element) && (field === 'listPrice' || !page.isStruck(element));
}

/** The one element that a selector names. Of several matches, hidden, struck and other products' ones do not count. */
export function soleMatch(page: Page, selector: string, field: string): Element | null {
  // In a list of details, the next product has another fact in the same place.
  if (isOwnField(field) && restsOnPosition(selector)) return null;
  const matches = matchesOf(page.document, selector);
  if (matches.length < 2) return matches[0] ?? null;
  const first = matches.findIndex((element) => isUsable(page, element, field));
  const hasSecond = matches.slice(first + 1).some((element) => isUsable(page, element, field));
  return hasSecond ? null : (matches[first] ?? null);
}

export interface Located {
  element: Element;
  /** The share of the selectors that name it. */
  support: number;
}

/** The element that most of the selectors name, even if it is now struck or hidden. */
export function locate(page: Page, selectors: Selectors, field = 'price'): Located | null {
  const votes = new Map<Element, number>();
  for (const selector of selectors) {
    const element = soleMatch(page, selector, field);
    if (element) votes.set(element, (votes.get(element) ?? 0) + 1);
  }
  // The sort is stable, so the sturdier selector wins a tie.
  const [winner] = [...votes].sort((a, b) => b[1] - a[1]);
  return winner ? { element: winner[0], support: winner[1] / selectors.length } : null;
}

/** A row's selector starts at the row, and takes one step for each element down to the price. */
function wordsOfRow(page: Page, price: Element, selector: string): string[] | null {
  const steps = selector.split(INTO_SHADOW).at(-1)?.split(' > ').slice(1) ?? [];
  const row = steps.reduce((box) => box.parent ?? box, page.boxes.of(price));
  return row.element.querySelector('h1') ? null : rowWords(page, row, page.texts.positionOf(price));
}

/** The match that stands in the one row with all these words, wherever that row has moved. */
export function locateInRow(page: Page, selectors: Selectors, words: string[]): Located | null {
  for (const selector of selectors) {
    const inRow = matchesOf(page.document, selector)
      .slice(0, MOST_ROWS)
      .filter((element) => {
        const shown = !page.isHidden(element) && wordsOfRow(page, element, selector);
        return shown && words.every((word) => shown.includes(word));
      });
    const [element, second] = inRow.length > 1 ? inRow.filter((each) => !page.isStruck(each)) : inRow;
    if (element && !second) return { element, support: 1 };
  }
  return null;
}
