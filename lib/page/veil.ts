import { type Box, commonAncestor, wordsNear } from './boxes';
import { NAMED } from './names';
import type { Page } from './page';
import { overlap, textOf } from './text';

const LEAST_ELEMENTS = 50;
const HIDING = '[hidden],[style*="display:none"],[style*="display: none"],.hidden,.hide';

/** A large block with the page's heading in it that is marked hidden. It waits for a script, and keeps nothing from a shopper. */
export function veilOf(document: Document): Element | undefined {
  const headings = [...document.getElementsByTagName('h1')].slice(0, 4);
  const name = headings[0]?.textContent.trim();
  return headings
    .flatMap((heading) => (heading.textContent.trim() === name && heading.closest(HIDING)) || [])
    .find((block) => block.getElementsByTagName('*')[LEAST_ELEMENTS]);
}

const MOST_TEXTS_TO_THE_PRICE = 30;
const MOST_BESIDE_A_SHOWN_PRICE = 20;

/** Whether a shopper sees any amount that could be the product's price. */
function showsAPrice(page: Page, heading: number): boolean {
  return page.amounts.some(
    ({ element, position, value, before, after }) =>
      value.units > 0 &&
      (before + after).length <= MOST_BESIDE_A_SHOWN_PRICE &&
      !page.isUnseen(element) &&
      !page.cardOf(element) &&
      // A basket's total, or a search form's price limits.
      !(position < heading && element.closest('header,nav,aside')),
  );
}

/**
 * Tells which unseen elements only wait for a script. That is so where the product's heading and the price after it are
 * both unseen, and the page shows no other price. A price that is marked hidden on its own does not wait: sold-out pages
 * keep theirs so.
 */
export function waitingOffer(page: Page): (element: Element) => boolean {
  const { boxes, document } = page;
  const heading = [...document.getElementsByTagName('h1')]
    .slice(0, 4)
    .find((each) => page.isUnseen(each) && overlap(textOf(each), document.title) > 0.5);
  const start = heading && page.texts.positionOf(heading);
  const price =
    start !== undefined &&
    page.amounts.find(
      ({ element, position }) =>
        position > start && position < start + MOST_TEXTS_TO_THE_PRICE && wordsNear(boxes.of(element), 3) & NAMED.price,
    )?.element;
  if (!heading || !price || showsAPrice(page, start)) return () => false;

  const block = commonAncestor(boxes.of(heading), boxes.of(price));
  // Whatever else the block hides, or hides beside it, stays hidden.
  const waits = (box: Box | null): boolean =>
    box === block ||
    (box !== null &&
      !(box.own & NAMED.hidden) &&
      (box.element.contains(heading) || box.element.contains(price) || page.styleOf(box.element)?.display !== 'none') &&
      waits(box.parent));
  return (element) => waits(boxes.of(element));
}
