import type { Selectors } from '@/lib/core/pick';
import type { Page } from '@/lib/extract/dom/page';
import { matchesOf, restsOnPosition } from './selector';

const BUILT_IN_FIELDS = ['price', 'listPrice', 'name', 'availability'];

export function isOwnField(field: string): boolean {
  return !BUILT_IN_FIELDS.includes(field);
}

/** Whether an element may speak for the page's own product. Only a list price may be struck. */
export function isUsable(page: Page, element: Element, field: string): boolean {
  return !page.isHidden(element) && !page.cardOf(element) && (field === 'listPrice' || !page.isStruck(element));
}

/** What more is known of the element that is looked for. */
export interface Clues {
  mayBeIt?(element: Element): boolean;
  /** A row that is known by its words may look like another product's card. */
  isInCard?: boolean;
}

/** The one element that a selector names. Of several matches, hidden, struck and other products' ones do not count. */
export function soleMatch(page: Page, selector: string, field: string, clues: Clues = {}): Element | null {
  // In a list of details, the next product has another fact in the same place.
  if (isOwnField(field) && restsOnPosition(selector)) return null;
  const { mayBeIt = (): boolean => true, isInCard } = clues;
  const matches = matchesOf(page.document, selector).filter(mayBeIt);
  if (matches.length < 2) return matches[0] ?? null;
  const counts = (element: Element): boolean =>
    isInCard ? !page.isHidden(element) && !page.isStruck(element) : isUsable(page, element, field);
  const first = matches.findIndex(counts);
  const hasSecond = matches.slice(first + 1).some(counts);
  return hasSecond ? null : (matches[first] ?? null);
}

export interface Located {
  element: Element;
  /** The share of the selectors that name it. */
  support: number;
}

/** The element that most of the selectors name, even if it is now struck or hidden. */
export function locate(page: Page, selectors: Selectors, field = 'price', clues: Clues = {}): Located | null {
  const votes = new Map<Element, number>();
  for (const selector of selectors) {
    const element = soleMatch(page, selector, field, clues);
    if (element) votes.set(element, (votes.get(element) ?? 0) + 1);
  }
  // The sort is stable, so the sturdier selector wins a tie.
  const [winner] = [...votes].sort((a, b) => b[1] - a[1]);
  return winner ? { element: winner[0], support: winner[1] / selectors.length } : null;
}
