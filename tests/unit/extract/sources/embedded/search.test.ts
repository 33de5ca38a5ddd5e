// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import { searchState } from '@/lib/extract/sources/embedded/embedded';
import { pageWith, pricesOf, script } from '../pages';

const json = (data) => script(data, 'application/json');
const code = (text) => script(text, 'text/javascript');
const product = { name: 'Arc Lamp', price: 64.5, currency: 'EUR' };
const row = `1:I["x"]\n2:${JSON.stringify(['$', 'div', null, { product }])}\n`;

it.each(
  Object.entries({
    'Next.js data': json({
      props: { related: [{ ...product, price: 9.5 }], page: { bulb: { name: 'Bulb', price: 2.5 }, product } },
    }),
    'a Next.js stream': [row.slice(0, 30), row.slice(30)]
      .map((part) => code(`self.__next_f.push(${JSON.stringify([1, part])})`))
      .join(''),
    'Nuxt 3': json([
      ['ShallowReactive', 1],
      { data: 2, self: 1 },
      ['Reactive', 3],
      { title: 4, price: 5, currency: 6 },
      'Arc Lamp',
      64.5,
      'EUR',
    ]),
    'Nuxt 2': code(
      'window.__NUXT__=(function(a,b,c){return {data:[{name:"Arc Lamp",price:a,currency:b,note:"a, b",old:c,tax:.2}]}}(64.5,"EUR",void 0));',
    ),
    'a preloaded state': code(`window.__PRELOADED_STATE__ = ${JSON.stringify({ note: '}"', product })}; start();`),
    'price objects': json({
      title: 'Arc Lamp',
      priceRange: { minVariantPrice: { amount: '64.5', currencyCode: 'EUR' } },
    }),
    'a data layer': code(
      "dataLayer.push({ ecommerce: { currencyCode: 'EUR', // it's ours\n detail: { products: [{ name: 'Arc Lamp', price: '64.50', }] } } });",
    ),
    'a viewed item': code(
      "gtag('event', 'view_item', { currency: 'EUR', items: [{ item_name: 'Arc Lamp', price: 64.5 }] });",
    ),
    'a pixel': code("fbq('track', 'ViewContent', { content_ids: ['1'], value: 64.5, currency: 'EUR' });"),
    'a tag manager': code('var utag_data = {"product_name":["Arc Lamp"],"product_price":["64.50"],"currency":"EUR"};'),
  }),
)('finds the product in %s', (_, html) => {
  expect(pricesOf(searchState(pageWith(html)))).toEqual(['64.5 EUR embedded']);
});

it.each([
  ['€64.00', ['64 EUR embedded']],
  ['€6,400', ['6400 EUR embedded']],
  ['', []],
])('takes a whole number for what the page shows: "%s"', (text, prices) => {
  expect(pricesOf(searchState(pageWith(`<p>${text}</p>${json({ ...product, price: 6400 })}`)))).toEqual(prices);
});

it('distrusts analytics that leave out the tax that the page shows', () => {
  const html = `<p>€77.40</p>${code(`dataLayer.push(${JSON.stringify(product)})`)}`;
  expect(searchState(pageWith(html)).prices).toEqual([]);
});

it('finds a variant by its id', () => {
  const edges = [20.5, 30.5].map((amount, id) => ({ node: { id: `v${id}`, price: { amount, currencyCode: 'EUR' } } }));
  const page = pageWith(json({ title: 'Arc Lamp', variants: { edges } }));
  expect(pricesOf(searchState(page, 'v1'))).toEqual(['30.5 EUR embedded']);
});

it('runs nothing, and takes no price that is worked out', () => {
  const html =
    code("dataLayer.push({ name: 'Arc Lamp', price: (globalThis.hasRun = 12) });") +
    code("dataLayer.push({ name: 'Arc Lamp', price: 6450 / 100 });") +
    code("dataLayer.push({ name: 'Arc Lamp', price: price2 });");
  expect(searchState(pageWith(html)).prices).toEqual([]);
  expect(globalThis.hasRun).toBeUndefined();
});
