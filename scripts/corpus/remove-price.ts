// Runs in a saved page.
import { sameAmount } from '@/lib/core/money/money';
import { parseMachineAmount } from '@/lib/core/money/parse';
import { openPage } from '@/lib/extract/dom/page';
import { textOf } from '@/lib/extract/dom/text';

/** Room for a former price, a saving and a note on tax. */
const LONGEST_BLOCK = 130;
const STAYS = 'h1,button,select,body';

function blockAround(element: Element): Element {
  const parent = element.parentElement;
  const isPartOfBlock =
    parent && textOf(parent).length <= LONGEST_BLOCK && !parent.matches(STAYS) && !parent.querySelector(STAYS);
  return isPartOfBlock ? blockAround(parent) : element;
}

/** Leaves the page as a shop does when it withholds a price, or its script fails: every other amount is still there. */
export function removePrice(url: string, accepted: string[], shown = document): void {
  const prices = accepted.flatMap((text) => parseMachineAmount(text) ?? []);
  const blocks = openPage(shown, url)
    .amounts.filter(({ value }) => prices.some((price) => sameAmount(price, value)))
    .map(({ element }) => blockAround(element));
  for (const block of blocks) if (!block.matches('h1,body') && !block.querySelector('h1')) block.remove();
}
