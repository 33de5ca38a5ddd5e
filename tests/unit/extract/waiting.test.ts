// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { openPage } from '@/lib/extract/dom/page';
import { outlineOf } from '@/lib/llm/outline/outline';
import { studyApi } from '@/lib/llm/study';
import { BUY, cards, offer, parse, productData, productPage, read, URL } from './pages';

const PRICE = '<p class="price">$20.00</p>';

/** A page whose heading stands alone, with the offer in a panel that a script is to show. */
const withPanel = (inside, { name = 'Arc Lamp', shown = '', ...rest } = {}) =>
  productPage(`${shown}<div class="hide"><h1>${name}</h1>${inside}${BUY}</div>`, rest);
/** A page whose heading waits too. */
const allWaiting = (inside, below = '') =>
  parse(`<title>Arc Lamp | Lumen</title><main><div class="hide"><h1>Arc Lamp</h1>${inside}${BUY}</div>${below}</main>`);
const sent = (document) => outlineOf(openPage(document, URL), 'essentials').map(({ text }) => text);

test('an offer that waits for a script is read, and only markup makes it sure', () => {
  const around = { above: '<b>$12.00</b>', below: cards('$5.00', '$6.00') };
  expect(read(withPanel(PRICE, around))).toMatchObject({ price: '20 USD', sure: false });
  expect(read(withPanel(PRICE, { head: productData(offer(20)) }))).toMatchObject({ price: '20 USD', sure: true });
});

test('a model sees it and may point at it', () => {
  const { outline, learn } = studyApi(
    allWaiting(`<div><p class="price">$35.00</p><p>or</p></div><div>${PRICE}</div>`),
    URL,
  );
  const line = (wanted) => outline('essentials').find(({ text }) => text === wanted);
  const { reading, templates } = learn({}, { name: line('Arc Lamp'), price: line('$20.00') });
  expect(reading).toMatchObject({ price: { source: 'model', value: { units: 20 } }, sure: false });
  expect(templates).toMatchObject([{ teacher: 'model', trusted: false }]);
});

test.each([
  ['the page shows another price', withPanel(PRICE, { shown: '<p>$35.00</p>' })],
  ['the panel is another product’s', withPanel(PRICE, { name: 'Oak Table' })],
  ['the price is hidden on its own, inside the panel', withPanel(`<div hidden>${PRICE}</div>`)],
  ['only the price is hidden', productPage(`<div class="hide">${PRICE}</div>`)],
])('a hidden price is neither read nor sent where %s', (_, document) => {
  expect(read(document).price).not.toBe('20 USD');
  expect(sent(document)).not.toContain('$20.00');
});

test('nothing else that is hidden is sent with it, nor an account area', () => {
  const inside = `${PRICE}<p hidden>Card ending 4242</p><p class="customer-info">Ada Byron</p>`;
  const lines = sent(allWaiting(inside, '<p hidden>12 Elm Street</p>'));
  expect(lines).toContain('$20.00');
  expect(lines.join()).not.toMatch(/4242|Ada|Elm/);
});

const PICKED = { hints: { picks: [{ variantId: null, pick: { locators: ['.hide .price'] } }] } };

test('a price that shows among many words beats a hidden one, and its markup and pick', () => {
  const shown = '<p class="price">$35.00 incl. VAT, plus shipping costs</p>';
  expect(read(withPanel(PRICE, { shown, head: productData(offer(20)) })).price).toBe('35 USD');
  expect(read(withPanel(PRICE, { shown }), PICKED)).toMatchObject({ price: '35 USD', pick: 'yielded' });
});

test.each(['Call for price', 'Log in to see the price'])('a page that says “%s” has none', (words) => {
  const document = withPanel(PRICE, { shown: `<p>${words}</p>` });
  expect(read(document).price).toBeNull();
  expect(read(document, PICKED)).toMatchObject({ price: null, pick: 'yielded' });
});

test('a pick serves a page that waits whole, and yields where the page shows its product', () => {
  expect(read(allWaiting(PRICE), PICKED)).toMatchObject({ price: '20 USD', sure: true, pick: 'used' });
  expect(read(withPanel(PRICE), PICKED)).toMatchObject({ sure: false, pick: 'yielded' });
});

test('a large hidden copy of the buy box does not beat what the page shows', () => {
  const copy = PRICE + '<p>Details</p>'.repeat(60);
  const head = productData(offer(20));
  expect(read(withPanel(copy, { shown: '<p class="price">$35.00</p>', head })).price).toBe('35 USD');
  expect(read(withPanel(copy, { shown: '<p>Sold out</p>', buy: '' })).stock).toBe('OutOfStock');
});

test('a hidden buy button does not put a product in stock that the page shows as sold out', () => {
  const document = withPanel(PRICE, { shown: '<p>Sold out</p>', buy: '' });
  expect(read(document).stock).toBe('OutOfStock');
  expect(read(document, PICKED).stock).toBe('OutOfStock');
});
