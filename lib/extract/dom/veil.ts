const LEAST_ELEMENTS = 50;
const MOST_HEADINGS = 8;
const HIDING = '[hidden],[style*="display:none"],[style*="display: none"],.hidden,.hide';
/** Shopify's themes hide the price's block until their first script takes "no-js" off the root. */
export const AWAITS_SCRIPT = 'html.no-js .no-js-hidden';

export function headingsOf(document: Document): Element[] {
  return [...document.getElementsByTagName('h1')].slice(0, MOST_HEADINGS);
}

/** Whether an element is laid out, but not drawn. */
export function isInvisible(element: Element | null | undefined): boolean {
  return element?.checkVisibility?.() === true && !element.checkVisibility({ visibilityProperty: true });
}

function hiderOf(heading: Element): Element | null {
  const main = heading.closest('main');
  return heading.closest(HIDING) ?? (isInvisible(main) ? main : null);
}

/**
 * A large, hidden block with the page's heading in it. It waits for a script, and keeps nothing from a shopper. Where
 * the same heading also shows, the block is a spare copy, which may be stale.
 */
export function veilOf(headings: Element[]): Element | undefined {
  const name = headings[0]?.textContent.trim();
  const blocks = headings.filter((each) => each.textContent.trim() === name).map(hiderOf);
  return blocks.includes(null)
    ? undefined
    : (blocks as Element[]).find((block) => block.getElementsByTagName('*')[LEAST_ELEMENTS]);
}
