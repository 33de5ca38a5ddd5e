import type { Page } from '../dom/page';
import { productPart } from '../dom/shop-name';
import { textOf } from '../dom/text';

// Room for a count, a "see all" link or a carousel's arrows between a heading and its list.
const MOST_TEXTS_BETWEEN = 5;
const LONGEST_TITLE = 80;
const BAR = /\s?[|｜]\s?/;

/** The heading just before a list's first record. */
export function titleOf(page: Page, first: Element): string | null {
  const start = page.texts.positionOf(first);
  for (let position = start - 1; position >= Math.max(0, start - 1 - MOST_TEXTS_BETWEEN); position--) {
    const heading = page.texts.elementAt(position).closest('h1,h2,h3,caption');
    if (heading && !page.isHidden(heading) && !heading.closest('li,aside,nav')) {
      return textOf(heading).slice(0, LONGEST_TITLE);
    }
  }
  return null;
}

/** The tab's title without the shop's name, which is whatever follows the page's heading there, after a bar. */
export function pageName(page: Page): string {
  const title = productPart(page.document.title, page) || page.document.title;
  const [lead = '', ...rest] = title.split(BAR);
  return rest.length === 1 && page.headings.some((heading) => textOf(heading) === lead) ? lead : title;
}
