// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { readProduct } from '@/lib/extract/product';
import { findWatch, listWatches } from '@/lib/storage/watches';
import { watchOffer } from '@/lib/tracking/watch';
import { parse } from '../extract/pages';
import { importText } from '../import-export/support';
import { START, sceneOf } from './scene';

const [FAMILY, LARGE, SMALL] = ['B0FAMILY00', 'B0LARGE000', 'B0SMALL000'];
const addressOf = (id) => `https://www.amazon.de/dp/${id}`;

function read(url, shownId, price, more = '') {
  const page =
    parse(`<title>Arc Lamp</title><h1 id="productTitle">Arc Lamp</h1><p class="priceToPay">€${price}.00</p>${more}
    <form><input type="hidden" id="ASIN" value="${shownId}"><button>Add to cart</button></form>`);
  return { ...readProduct(page, url).reading, loadedAt: undefined };
}

const watching = async (reading) => sceneOf((await watchOffer(reading, { pick: null, allowed: true }, START)).id);

test('a watch made at a family’s address follows the size that was on show', async () => {
  const lamp = await watching(read(addressOf(FAMILY), LARGE, 100));
  const shop = (largePrice) => ({
    fetch: ({ url }) => (url === addressOf(LARGE) ? read(url, LARGE, largePrice) : read(url, SMALL, 70)),
  });
  await lamp.run(shop(100));
  expect(await lamp.alerts()).toEqual([]);
  await lamp.run(shop(90));
  expect(await lamp.alerts()).toEqual(['drop 90']);
});

test('an imported family’s address becomes that of the size on show', async () => {
  await importText(addressOf(FAMILY), 'list.txt');
  const lamp = sceneOf((await listWatches())[0].id);
  await lamp.check(read(addressOf(FAMILY), LARGE, 100));
  expect(await lamp.watch()).toMatchObject({ url: addressOf(LARGE), sku: LARGE });
  expect(await lamp.history()).toEqual([100]);
});

test('another size that shows at the watched one’s address gives no drop', async () => {
  const lamp = await watching(read(addressOf(LARGE), LARGE, 100));
  await lamp.check(read(addressOf(LARGE), SMALL, 70));
  expect(await lamp.alerts()).toEqual(['maybe-changed null']);
  expect(await lamp.watch()).toMatchObject({ url: addressOf(LARGE), sku: LARGE });
});

const chosen = (size) => `
  <div id="variation_color_name">Colour: <span class="selection">Brass</span></div>
  <div id="inline-twister-row-size_name">Size: <span id="inline-twister-expanded-dimension-text-size_name">${size}</span>
    <button>Small</button><button class="selected">${size}</button></div>`;

test('the chosen values name the offer, and a new word for one does not lose it', async () => {
  const lamp = await watching(read(addressOf(LARGE), LARGE, 100, chosen('Large')));
  expect(await lamp.watch()).toMatchObject({ variant: 'Brass / Large', options: [] });
  const renamed = read(addressOf(LARGE), LARGE, 100, chosen('L'));
  expect(await findWatch(renamed)).toBeDefined();
  await lamp.check(renamed);
  await lamp.check(read(addressOf(LARGE), LARGE, 90, chosen('L')));
  expect(await lamp.alerts()).toEqual(['drop 90']);
  expect(await lamp.watch()).toMatchObject({ variant: 'Brass / L' });
});

test.each(['', '../cart', '//other.test/dp/B0SMALL000'])('a field that holds "%s" leaves the address alone', (id) => {
  expect(read(addressOf(LARGE), id, 100).url).toBe(addressOf(LARGE));
});
