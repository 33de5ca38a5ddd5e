// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { openPage } from '@/lib/extract/dom/page';
import { outlineOf } from '@/lib/llm/outline/outline';
import { BUY, offer, parse, productData, productPage, read, URL } from './pages';

const PRICE = '<p class="price">$20.00</p>';
const DETAILS = '<p>Details</p>'.repeat(60);
const PICKED = { hints: { picks: [{ variantId: null, pick: { locators: ['.hide .price'] } }] } };

const hiddenWhole = (inside, below = '') =>
  parse(`<title>Arc Lamp | Lumen</title><div class="hide"><h1>Arc Lamp</h1>${inside}${BUY}${DETAILS}</div>${below}`);
/** A page that shows its product, and holds a hidden copy of it. */
const withCopy = (shown, more) =>
  productPage(`${shown}<div class="hide"><h1>Arc Lamp</h1>${PRICE}${BUY}${DETAILS}</div>`, more);
const sent = (document) => outlineOf(openPage(document, URL), 'essentials').map(({ text }) => text);

test('a page that is hidden whole, until a script shows it, is read as if it showed', () => {
  expect(read(hiddenWhole(PRICE))).toMatchObject({ price: '20 USD', sure: true });
  expect(read(hiddenWhole(PRICE), PICKED)).toMatchObject({ price: '20 USD', pick: 'used' });
});

test('what is hidden inside or beside such a page stays hidden', () => {
  const lines = sent(hiddenWhole(`${PRICE}<p hidden>Was $42.42</p>`, '<p hidden>Save $12.00</p>'));
  expect(lines).toContain('$20.00');
  expect(lines.join()).not.toMatch(/42|12/);
});

test('a price that is hidden on its own is neither read nor sent', () => {
  const document = productPage(`<div class="hide">${PRICE}</div>`);
  expect(read(document).price).toBeNull();
  expect(sent(document)).not.toContain('$20.00');
});

test('a shown price beats a hidden copy, and its markup and pick', () => {
  const shown = '<p class="price">$35.00</p>';
  expect(read(withCopy(shown, { head: productData(offer(20)) })).price).toBe('35 USD');
  expect(read(withCopy(shown), PICKED)).toMatchObject({ price: '35 USD', pick: 'yielded' });
});

test.each(['Call for price', 'Log in to see the price'])('a page that says “%s” has none', (words) => {
  expect(read(withCopy(`<p>${words}</p>`), PICKED)).toMatchObject({ price: null, pick: 'yielded' });
});

test('a hidden buy button does not put a product in stock that the page shows as sold out', () => {
  expect(read(withCopy('<p>Sold out</p>', { buy: '' })).stock).toBe('OutOfStock');
});
