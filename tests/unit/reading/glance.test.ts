// @vitest-environment happy-dom
// `read` also checks that a glance, where there is one, agrees with the whole reading.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cards, jsonLd, offer, parse, productData, productPage, read } from './pages';

const PRICE = '<p class="price">$64.00</p>';
const head = productData(offer('64.00'));
const glanceAt = (document, options) => read(document, options).glanced;

describe('gives the price that the markup bears out', () => {
  test.each([
    ['JSON-LD', productPage(PRICE, { head })],
    [
      'microdata',
      parse(`<div itemscope itemtype="https://schema.org/Product"><h1 itemprop="name">Arc Lamp</h1>
        <p itemprop="offers" itemscope><b itemprop="price" content="64">$64.00</b></p></div>`),
    ],
    [
      'Open Graph',
      productPage(PRICE, {
        head: '<meta property="og:title" content="Arc Lamp"><meta property="product:price:amount" content="64">',
      }),
    ],
    ['beside a struck price', productPage(`<del>$80.00</del>${PRICE}`, { head })],
    ['after a hidden price', productPage(`<p hidden>$12.00</p>${'<p>Words</p>'.repeat(12)}${PRICE}`, { head })],
    ["right above other products' cards", productPage(PRICE + cards('$18.50', '$7.25'), { head })],
    ['split over nodes', productPage('<p class="price"><i>$</i><b>64</b><sup>00</sup></p>', { head })],
    ['far below the heading', productPage('<p>Words</p>'.repeat(100) + PRICE, { head })],
    ['for sizes that cost the same', productPage(PRICE, { head: productData([offer(64), offer('64.00')]) })],
  ])('%s', (_, document) => {
    expect(glanceAt(document)).toBe('64 USD');
  });

  test('with its cents, wherever an excerpt ends', () => {
    const split = '<p class="price">$64<sup>50</sup></p>';
    for (let texts = 0; texts < 40; texts++) {
      const page = productPage('<p>Words</p>'.repeat(texts) + split, { head: productData(offer('64.50')) });
      expect(glanceAt(page)).toBe('64.5 USD');
    }
  });
});

describe('leaves to the whole reading', () => {
  test.each([
    ['a page without markup', productPage(PRICE)],
    ['markup that the page contradicts', productPage('<p class="price">$50.00</p>', { head })],
    ['a markup price that is struck', productPage('<del>$64.00</del><p class="price">$50.00</p>', { head })],
    ['a price that is not shown', productPage('<p hidden>$64.00</p>', { head })],
    ['a price for members', productPage('<p>Members: $64.00</p>', { head })],
    ['variants that differ in price', productPage(PRICE, { head: productData([offer(64), offer(70)]) })],
    ['a range on the page', productPage('<p class="price">From $64.00</p>', { head })],
    ['a range in the markup', productPage(PRICE, { head: productData({ lowPrice: 64, highPrice: 90 }) })],
    ['an option', productPage('<label><input type="radio">Small <b class="price">$64.00</b></label>', { head })],
    ["another product's card", productPage(cards('$64.00', '$12.00'), { head })],
    ["another product's markup", productPage(PRICE, { head: productData(offer(64), { name: 'Oak Table' }) })],
    ['an article', productPage(PRICE, { head: head + jsonLd({ '@type': 'NewsArticle' }) })],
  ])('%s', (_, document) => {
    expect(glanceAt(document)).toBeNull();
  });

  test('a home page', () => {
    expect(glanceAt(productPage(PRICE, { head }), { url: 'https://shop.example/' })).toBeNull();
  });

  test('an offer whose price the user has picked', () => {
    const hints = { picks: [{ variantId: null, pick: { locators: [] } }] };
    expect(glanceAt(productPage(PRICE, { head }), { hints })).toBeNull();
  });
});

describe('on a known marketplace', () => {
  const url = 'https://www.amazon.com/dp/B000000001';
  const listing = (price) => parse(`<h1><span id="productTitle">Arc Lamp</span></h1>${price}`);
  const inPlace = listing('<span class="a-price priceToPay">$64.00</span>');

  test('the usual place bears the price out', () => {
    expect(glanceAt(inPlace, { url })).toBe('64 USD');
    expect(glanceAt(listing(PRICE), { url })).toBeNull();
  });

  test("the shop's template comes first", () => {
    expect(glanceAt(inPlace, { url, hints: { templates: [{ fields: {}, trusted: true }] } })).toBeNull();
  });
});

const LINES = [
  (sum) => `<p class="price">${sum}</p>`,
  (sum) => `<p>${sum}</p>`,
  (sum) => `<p class="sale-price">Now ${sum}</p>`,
  (sum) => `<p class="price"><del>${sum}</del></p>`,
  (sum) => `<p class="price" hidden>${sum}</p>`,
  (sum) => `<p>Was ${sum}</p>`,
  (sum) => `<p class="price">Regular price ${sum}</p>`,
  (sum) => `<p>Save ${sum}</p>`,
  (sum) => `<p>Free shipping over ${sum}</p>`,
  (sum) => `<p>or ${sum} per month</p>`,
  (sum) => `<p class="price">${sum} excl. VAT</p>`,
  (sum) => `<p class="price">${sum} incl. VAT</p>`,
  (sum) => `<p class="price">From ${sum}</p>`,
  (sum) => `<label><input type="radio" checked>Large <b class="price">${sum}</b></label>`,
  (sum) => cards(sum, '$7.00'),
  () => '<p>Sold out</p>',
  () => '<p>Words</p>'.repeat(4),
];

test('never differs from the whole reading, whatever the buy box holds', () => {
  const sum = fc.constantFrom('$64.00', '$64.00', '$50.00', '$76.80', '$5.00');
  const line = fc.tuple(fc.constantFrom(...LINES), sum).map(([write, amount]) => write(amount));
  let glances = 0;
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 5 }), (lines) => {
      if (glanceAt(productPage(lines.join(''), { head }))) glances++;
    }),
    { seed: 7, numRuns: 300 },
  );
  expect(glances).toBeGreaterThan(20);
});
