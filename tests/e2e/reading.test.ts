// Evidence that only a real tab has: style sheets, layout, and scripts that change the page.
import { expect, test } from 'vitest';
import { shopPage } from '../shop/product-page';
import { click, see, textOf, until, useRig } from './support';

const rig = useRig();

/** Class names say nothing here, as in a shop that generates them. */
function styledPage(name, box, head) {
  const main = `<h1>Arc Lamp</h1>${box}<button>Add to cart</button>`;
  return rig.visit(rig.shop('lamps.test').route(`/products/${name}`, shopPage('Arc Lamp', main, head)));
}

async function expectSure(popup, price, source) {
  expect(await until(() => textOf(popup, 'strong.price'))).toBe(price);
  expect(await textOf(popup, '.price-source')).toMatch(source);
}

const FROM_THE_PAGE = /from the page/i;
const markup = (url) =>
  `<script type="application/ld+json">{"@type":"Product","name":"Arc Lamp","url":"${url}","offers":{"price":10,"priceCurrency":"USD"}}</script>`;

test.each([
  ['struck', '.a { text-decoration: line-through }'],
  ['hidden', '.a { display: none }'],
  ['small', '.a { font-size: 11px } .b { font-size: 36px }'],
])('an amount that a style sheet makes %s loses to a later one', async (name, style) => {
  const box = '<div><p class="a"><span>$28.00</span></p></div><div><p class="b">$40.00</p></div>';
  await expectSure(await rig.popup(await styledPage(name, box, `<style>${style}</style>`)), '$40.00', FROM_THE_PAGE);
});

test('a sold-out badge that a style sheet hides is not read', async () => {
  const box = '<p class="price">$40.00</p><p class="a">Sold out</p>';
  const popup = await rig.popup(await styledPage('badge', box, '<style>.a { display: none }</style>'));
  await expectSure(popup, '$40.00', FROM_THE_PAGE);
  expect(await textOf(popup, '.price-block')).toContain('In stock');
});

test.each([
  ['block', 'Sold out'],
  ['none', 'In stock'],
])('a notice for the chosen size with display: %s, over a working button, reads “%s”', async (display, stock) => {
  const box = `<p class="price">$40.00</p>
    <p>Size</p><div><button>S</button><button class="selected">L</button></div><p class="variant-stock">Sold out</p>`;
  const style = `<style>.variant-stock { display: ${display} }</style>`;
  const popup = await rig.popup(await styledPage(`notice-${display}`, box, style));
  await expectSure(popup, '$40.00', FROM_THE_PAGE);
  expect(await textOf(popup, '.price-block')).toContain(stock);
});

const STALE_AND_CURRENT = '<p class="price a">$28.00</p><p class="price">$40.00</p>';

test('a page that is invisible until a script has run is read, without what else it hides', async () => {
  const style = '<style>main { visibility: hidden } .a { display: none }</style>';
  const popup = await rig.popup(await styledPage('invisible', STALE_AND_CURRENT + '<p>Details</p>'.repeat(60), style));
  expect(await until(() => textOf(popup, 'strong.price'))).toBe('$40.00');
  expect(await textOf(popup, 'body')).not.toContain('$28.00');
});

test('prices that a style sheet hides on their own are not read', async () => {
  const popup = await rig.popup(
    await styledPage('unplaced', STALE_AND_CURRENT, '<style>.price { display: none }</style>'),
  );
  await see(popup, 'Point at the price');
  expect(await textOf(popup, 'body')).not.toMatch(/28\.00|40\.00/);
});

test('a price in a component’s shadow root is read', async () => {
  const box = '<div><template shadowrootmode="open"><p class="price">$77.00</p></template></div>';
  await expectSure(await rig.popup(await styledPage('shadow', box, '')), '$77.00', FROM_THE_PAGE);
});

test('an option chosen after loading is read, not the stale markup', async () => {
  const box = `<p class="price" id="shown">$10.00</p><button onclick="shown.textContent = '$14.00'">Large</button>`;
  const tab = await styledPage('option', box, markup('/products/option'));
  await click(tab, 'Large');
  await expectSure(await rig.popup(tab), '$14.00', FROM_THE_PAGE);
});

test('another product, reached without a reload, is read, not the stale markup', async () => {
  const tab = await styledPage('first', '<p class="price">$10.00</p>', markup('/products/first'));
  await tab.evaluate(`history.pushState(null, '', '/products/second');
    document.querySelector('h1').textContent = 'Arc Lamp XL';
    document.querySelector('.price').textContent = '$89.00';`);
  const popup = await rig.popup(tab);
  await expectSure(popup, '$89.00', FROM_THE_PAGE);
  expect(await textOf(popup, 'h1')).toBe('Arc Lamp XL');
});

const offer = (price, more = {}) => ({ '@type': 'Offer', price, priceCurrency: 'GBP', ...more });

function visitLamp(offers, controls = '') {
  const data = JSON.stringify({ '@type': 'Product', name: 'Arc Lamp', offers });
  const main = `<h1>Arc Lamp</h1><p class="price">£10.00</p>${controls}<button>Add to basket</button>`;
  const head = `<script type="application/ld+json">${data}</script>`;
  return rig.visit(rig.shop('lamps.test').route('/lamps/arc', shopPage('Arc Lamp', main, head)));
}

test('reads the variant that the user has just picked', async () => {
  const tab = await visitLamp(
    [offer(10, { name: 'Small', availability: 'InStock' }), offer(14, { name: 'Large', availability: 'OutOfStock' })],
    `<select onchange="document.querySelector('.price').textContent = '£14.00'">
      <option>Small</option><option>Large</option></select>`,
  );
  await tab.select('select', 'Large');
  const popup = await rig.popup(tab);
  await see(popup, '£14.00');
  expect(await textOf(popup)).toContain('Large');
});

test('forgets markup that has no address once the page has moved to a product with a like name', async () => {
  const tab = await visitLamp(offer(10));
  await tab.evaluate(`
    history.pushState(null, '', '/lamps/desk');
    document.querySelector('h1').textContent = 'Desk Lamp';
    document.querySelector('.price').textContent = '£22.00';`);
  const popup = await rig.popup(tab);
  await see(popup, '£22.00');
  const text = await textOf(popup);
  expect(text).toContain('Desk Lamp');
  expect(text).not.toMatch(/Arc Lamp|£10\.00/);
});
