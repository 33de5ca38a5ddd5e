import { type Box, commonAncestor, wordsNear } from './boxes';
import { NAMED } from './names';
import type { Page } from './page';
import { overlap, textOf } from './text';
import { headingsOf } from './veil';

const MOST_TEXTS_TO_THE_PRICE = 30;
const MOST_BESIDE_A_SHOWN_PRICE = 20;

function isCalledAPrice(page: Page, element: Element): number {
  return wordsNear(page.boxes.of(element), 3) & NAMED.price;
}

/** Whether a shopper sees any amount that could be the product's price. */
function showsAPrice(page: Page, heading: number): boolean {
  return page.amounts.some(
    ({ element, position, value, before, after }) =>
      value.units > 0 &&
      ((before + after).length <= MOST_BESIDE_A_SHOWN_PRICE || isCalledAPrice(page, element)) &&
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
  const headings = headingsOf(document).filter((each) => overlap(textOf(each), document.title) > 0.5);
  const heading = headings.find((each) => page.isUnseen(each));
  if (!heading) return () => false;
  const start = page.texts.positionOf(heading);
  const price = page.amounts.find(
    ({ element, position }) =>
      position > start && position < start + MOST_TEXTS_TO_THE_PRICE && isCalledAPrice(page, element),
  )?.element;
  if (!price || showsAPrice(page, start)) return () => false;

  const block = commonAncestor(boxes.of(heading), boxes.of(price));
  const isBlockSeen = !page.isUnseen(block.element);
  const isHiddenOnItsOwn = ({ element, own }: Box, parent: Box): boolean => {
    if (own & NAMED.hidden) return true;
    if (isBlockSeen && (element.contains(heading) || element.contains(price))) return false;
    const style = page.styleOf(element);
    return style?.display === 'none' || style?.visibility !== page.styleOf(parent.element)?.visibility;
  };
  // Whatever else the block hides, or hides beside it, stays hidden.
  const known = new Map([[block, true]]);
  const waits = (box: Box): boolean => {
    const { parent } = box;
    const answer = known.get(box) ?? (!!parent && waits(parent) && !isHiddenOnItsOwn(box, parent));
    known.set(box, answer);
    return answer;
  };
  // A page that shows the product's name has had its say on stock, which a hidden buy button must not overrule.
  const isNameShown = headings.some((each) => !page.isUnseen(each));
  return (element) => (!isNameShown || price.contains(element)) && waits(boxes.of(element));
}
