// A selector that counts siblings names another price as soon as one is added before it.
import type { Amount } from '@/lib/extract/dom/amounts';
import type { Page } from '@/lib/extract/dom/page';
import { sectionOf } from '@/lib/extract/dom/sections';
import { slotOf } from '@/lib/extract/dom/slots';

const LONGEST_LABEL = 60;

/** Other amounts, such as a struck price, may come between. */
function textBefore({ amounts, texts }: Page, { index }: Amount): string | undefined {
  let first = index;
  while (amounts[first - 1]?.last === (amounts[first] as Amount).position - 1) first--;
  return texts.strings[(amounts[first] as Amount).position - 1]?.slice(0, LONGEST_LABEL);
}

/** Where a price stands among those that look like it, as in "2/3 Adults Day pass". Hidden ones count, as they would in a fetched page. */
export function placeAmongLikes(page: Page, element: Element, row: Element | undefined): string {
  const [own] = page.amountsIn(element).filter((amount) => !page.isStruck(amount.element));
  const slot = own && slotOf(page.boxes.of(own.element));
  const likes = (row ? page.amountsIn(row) : page.amounts).filter(
    (amount) => slotOf(page.boxes.of(amount.element)) === slot && !page.isStruck(amount.element),
  );
  if (!own || likes.length === 1) return '';
  const around = row ? [] : [sectionOf(page, element), textBefore(page, own)];
  return [`${likes.indexOf(own) + 1}/${likes.length}`, ...around].join(' ');
}
