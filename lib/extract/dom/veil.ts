const LEAST_ELEMENTS = 50;
const MOST_HEADINGS = 8;
const HIDING = '[hidden],[style*="display:none"],[style*="display: none"],.hidden,.hide';

export function headingsOf(document: Document): Element[] {
  return [...document.getElementsByTagName('h1')].slice(0, MOST_HEADINGS);
}

/** Whether the heading's <main> is laid out but invisible, as until a script has run. */
export function isCloaked(headings: Element[]): boolean {
  const main = headings[0]?.closest('main');
  return main?.checkVisibility?.() === true && !main.checkVisibility({ visibilityProperty: true });
}

/**
 * A large block with the page's heading in it that is marked hidden. It waits for a script, and keeps nothing from a
 * shopper. Where the same heading also shows, the block is a spare copy, which may be stale.
 */
export function veilOf(headings: Element[]): Element | undefined {
  const name = headings[0]?.textContent.trim();
  const blocks = headings.filter((each) => each.textContent.trim() === name).map((each) => each.closest(HIDING));
  return blocks.includes(null)
    ? undefined
    : (blocks as Element[]).find((block) => block.getElementsByTagName('*')[LEAST_ELEMENTS]);
}
