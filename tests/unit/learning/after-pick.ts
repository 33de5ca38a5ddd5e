import { pathOf } from '@/lib/extract/dom/path';
import { readProduct } from '@/lib/extract/product';
import { productPage, read, URL } from '../extract/pages';

/** `target` is a selector, or one with the amount that is meant. */
export function pickOn(box, target) {
  const [selector, amount] = [target].flat();
  const page = productPage(box);
  return readProduct(page, URL, { pointing: { field: 'price', path: pathOf(page.querySelector(selector)), amount } });
}

/** How a later page is read, once the user has pointed at an element of the first. */
export function readAfterPick(first, target, later, laterParts = {}) {
  const { pick, reading } = pickOn(first, target);
  return read(productPage(later, laterParts), { hints: { picks: [{ variantId: reading.variantId, pick }] } });
}

export function afterPick(...pages) {
  const { price, pick } = readAfterPick(...pages);
  return [price, pick];
}

export const LOST = [null, 'missing'];
