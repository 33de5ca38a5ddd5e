// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest';
import { itemListOf } from '@/lib/extract/sources/schema-org/item-list';
import { readMarkup } from '@/lib/extract/sources/schema-org/product';
import { walkMarkup } from '@/lib/extract/sources/schema-org/walk';
import { ADDRESS, lamp, metas, offer, pageWith, pricesOf, script } from '../pages';

const other = (name, price, more = {}) => lamp({ name, offers: offer(price), ...more });
const read = (data, options) => readMarkup(pageWith(script(data), options));

it.each(
  Object.entries({
    'a carousel that comes first': [other('Desk Lamp', 40), other('Arc Lamp Shade', 60), lamp()],
    "a carousel that carries the page's address": [other('Oak Desk', 40, { url: ADDRESS }), lamp({ url: ADDRESS })],
    'related products': lamp({ isRelatedTo: other('Arc Lamp', 40), isSimilarTo: [other('Bulb', 6)] }),
    'a namesake at another address': [other('Arc Lamp', 40, { url: '/products/arc-lamp-red' }), lamp({ url: ADDRESS })],
  }),
)("finds the page's product beside %s", (_, data) => {
  const markup = read(data);
  expect([pricesOf(markup), markup.otherPrices]).toEqual([['64 EUR json-ld'], []]);
});

it("gives a sold-out product no suggestion's price", () => {
  const markup = read([lamp({ offers: { availability: 'OutOfStock' } }), other('Bulb', 12)]);
  expect([markup.prices, markup.fields.availability.value]).toEqual([[], 'OutOfStock']);
});

it('gives a listing its rows and no product', () => {
  const itemListElement = ['Desk', 'Wall', 'Floor'].map((kind, index) => ({
    '@type': 'ListItem',
    item: other(`${kind} Lamp`, 10 + index, { url: `/products/${kind}` }),
  }));
  const page = pageWith(script({ '@type': 'ItemList', itemListElement }), {
    url: 'https://shop.test/lamps',
    heading: 'Lamp',
  });
  expect(readMarkup(page)).toMatchObject({ prices: [], productCount: 3, types: ['ItemList'] });
  expect(itemListOf(page, walkMarkup(page.document))[1]).toMatchObject({
    name: 'Wall Lamp',
    url: 'https://shop.test/products/Wall',
    price: { units: 11 },
  });
});

it("reports a review's types", () => {
  expect(read({ '@type': 'Review', itemReviewed: lamp() }).types).toEqual(['Review']);
});

it('reads an event with an offer as something with a price', () => {
  const offers = offer(35, { url: 'https://tickets.test/e/1', availability: 'InStock' });
  const markup = read({ '@type': 'MusicEvent', name: 'Night Owls live in Leeds', offers }, { heading: 'Night Owls' });
  expect([pricesOf(markup), markup.types]).toEqual([['35 EUR json-ld'], ['MusicEvent']]);
});

describe('after a move to another product without a reload', () => {
  const moved = { url: 'https://shop.test/products/arc-lamp-xl', heading: 'Arc Lamp XL' };

  it('drops markup with the old address', () => {
    const head = metas({ 'og:url': ADDRESS, 'og:title': 'Arc Lamp', 'og:price:amount': 64 });
    expect(read(lamp({ url: ADDRESS }), { ...moved, head })).toMatchObject({ prices: [], fields: {} });
  });

  it('drops markup with a name that the page does not have', () => {
    expect(read(lamp(), { ...moved, heading: 'Oak Desk' }).prices).toEqual([]);
  });

  it('drops markup that a stale title and canonical link vouch for', () => {
    const page = pageWith(script(lamp({ url: ADDRESS })), {
      ...moved,
      head: `<link rel="canonical" href="${ADDRESS}">`,
    });
    page.document.title = 'Arc Lamp';
    const performance = { getEntriesByType: () => [{ name: ADDRESS }] };
    Object.defineProperty(page.document, 'defaultView', { value: { performance } });
    expect(readMarkup(page).prices).toEqual([]);
  });

  it.each(['https://shop.test/item.php?id=N', 'https://shop.test/lamp-N/p'])('tells products apart at %s', (url) => {
    const data = lamp({ url: url.replace('N', '1') });
    expect(read(data, { ...moved, url: url.replace('N', '2') }).prices).toEqual([]);
  });

  it('takes the new markup where the old is still there', () => {
    const data = [lamp({ url: ADDRESS }), other('Arc Lamp XL', 90, { url: moved.url })];
    expect(pricesOf(read(data, moved))).toEqual(['90 EUR json-ld']);
  });
});

it.each(['https://shop.test/de/collections/sale/products/arc-lamp?ref=1', 'https://shop.test/view?pid=428514'])(
  'knows its product at the other address %s',
  (url) => {
    const data = lamp({ url: url.includes('pid') ? '/lamps/428514/arc' : ADDRESS });
    expect(pricesOf(read(data, { url, heading: 'The Lamp of the Year' }))).toEqual(['64 EUR json-ld']);
  },
);
