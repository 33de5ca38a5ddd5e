import { chosenIn } from '@/lib/core/chosen-options';
import { readProduct } from '@/lib/extract/product';
import { watchOffer } from '@/lib/tracking/watch';
import { parse } from '../extract/pages';
import { START, sceneOf } from './scene';

export const ADDRESS = 'https://lamps.test/products/arc';
export const BUY = '<button>Add to cart</button>';
export const price = (now, was) => `<p><span class="price">€${now}.00</span> ${was ? `<s>€${was}.00</s>` : ''}</p>`;
export const markup = (product) =>
  `<script type="application/ld+json">${JSON.stringify({ '@type': 'Product', name: 'Arc Lamp', ...product })}</script>`;
export const offer = (amount, more) => ({ '@type': 'Offer', price: amount, priceCurrency: 'EUR', ...more });

/** The alerts of a watch that is made on the first buy box, once checks have found each in turn. */
export async function alertsAt(address, boxes, templates = []) {
  const read = (box, knowledge) => {
    const page = parse(`<title>Arc Lamp</title><main>${box.includes('<h1>') ? '' : '<h1>Arc Lamp</h1>'}${box}</main>`);
    return { ...readProduct(page, address, { ...knowledge, templates }).reading, loadedAt: undefined };
  };
  const first = read(boxes[0]);
  const { id, pick, variantId } = await watchOffer(first, { pick: null, allowed: true }, START);
  const knowledge = {
    wanted: { variantId, options: chosenIn(first.options) },
    picks: pick ? [{ variantId, pick }] : [],
  };
  const lamp = sceneOf(id);
  for (const box of boxes) await lamp.check(read(box, knowledge));
  return lamp.alerts();
}
export const alertsOver = (...boxes) => alertsAt(ADDRESS, boxes);
