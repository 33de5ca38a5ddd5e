// A selector that counts siblings names another price as soon as one is added before it.
import type { Page } from '@/lib/extract/dom/page';
import { sectionOf } from '@/lib/extract/dom/sections';
import { slotOf } from '@/lib/extract/dom/slots';

/** Where a price stands among those that look like it, as in "2/3 Adults". Hidden ones count, as they would in a fetched page. */
export function placeAmongLikes(page: Page, element: Element, row: Element | undefined): string {
  const [own] = page.amountsIn(element).filter((amount) => !page.isStruck(amount.element));
  const slot = own && slotOf(page.boxes.of(own.element));
  const likes = (row ? page.amountsIn(row) : page.amounts).filter(
    (amount) => slotOf(page.boxes.of(amount.element)) === slot && !page.isStruck(amount.element),
  );
  if (!own || likes.length === 1) return '';
  return `${likes.indexOf(own) + 1}/${likes.length} ${row ? '' : (sectionOf(page, element) ?? '')}`.trim();
}
