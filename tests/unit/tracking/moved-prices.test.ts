// @vitest-environment happy-dom
import { describe, expect, test } from 'vitest';
import { readProduct } from '@/lib/extract/product';
import { offer, parse, productData } from '../extract/pages';
import { following } from './scene';

const own = (inner) => `<div class="buy-box"><p class="price">${inner}</p></div>`;
const other = (amount) => `<div class="panel"><div><b class="price">€${amount}.00</b></div></div>`;
const stockData = (availability) => productData(offer(100, { priceCurrency: 'EUR', availability }));

/** The alerts of a watch at €100 whose checks find these pages. */
async function alertsOver(...boxes) {
  const lamp = await following(100, { name: 'Arc Lamp' });
  for (const box of boxes) {
    const page = parse(`<title>Arc Lamp</title><main><h1>Arc Lamp</h1>${box}<button>Add to cart</button></main>`);
    const { reading } = readProduct(page, (await lamp.watch()).url);
    expect(reading.sure).toBe(true);
    await lamp.check(reading);
  }
  return lamp.alerts();
}

test('an amount elsewhere is no drop when the price leaves the page, and its return is no news', async () => {
  expect(await alertsOver(own('€100.00'), other(70), own('€100.00'))).toEqual(['maybe-changed null']);
});

test.each([
  ['where the price stood', [own('€70.00')]],
  ['beside the old price, struck out', [own('<del>€100.00</del> <ins>€70.00</ins>')]],
  [
    'that a ticked box repeats',
    [`${own('€70.00')}<label><input type="checkbox" checked> This item: <span>€70.00</span></label>`],
  ],
  ['in the product data too', [other(70) + productData(offer(70, { priceCurrency: 'EUR' }))]],
  ['whose hidden copy is where the price stood', [`${other(70)}${own('€70.00').replace('>', ' hidden>')}`]],
])('a lower price %s is a drop', async (_, boxes) => {
  expect(await alertsOver(own('€100.00'), ...boxes)).toEqual(['drop 70']);
});

describe('where class names are generated anew', () => {
  const styled = (hash, inner) => `<div class="css-${hash}"><span class="css-${hash}x">${inner}</span></div>`;

  test('a lower price in the same place is a drop', async () => {
    expect(await alertsOver(styled('1a8k2q', '€100.00'), styled('z9p41b', '€70.00'))).toEqual(['drop 70']);
  });

  test('an amount under other lasting names is none', async () => {
    const shade = '<div class="accessory"><p class="shade-price">€70.00</p></div>';
    expect(await alertsOver(own('€100.00'), shade)).toEqual(['maybe-changed null']);
  });

  test('an amount that is left there, before other words, is none', async () => {
    const other = `${styled('c3d', '€70.00')}<p>Matching shade</p>`;
    expect(await alertsOver(styled('a8k', '€100.00'), other)).toEqual(['maybe-changed null']);
  });
});

test('a second reduction is a drop, though the shop sets it in another style', async () => {
  const [sale, clearance] = ['<del>€100.00</del> <ins>€80.00</ins>', '<del>€100.00</del> <mark>€60.00</mark>'];
  expect(await alertsOver(own('€100.00'), own(sale), own(clearance))).toEqual(['drop 80', 'drop 60']);
});

test('a drop counts after a redesign that changed no price', async () => {
  expect(await alertsOver(own('€100.00'), other(100), other(70))).toEqual(['drop 70']);
});

test.each([
  ['DE', ['drop 84']],
  ['CH', ['maybe-changed null']],
])('a lower price that Shopify gave for DE and now gives for %s tells %j', async (country, alerts) => {
  const pricedFor = (code) => `<script id="shopify-features"></script><script>Shopify.country = "${code}";</script>`;
  expect(await alertsOver(own('€100.00') + pricedFor('DE'), own('€84.00') + pricedFor(country))).toEqual(alerts);
});

test.each([
  ['loses that data', '', 'maybe-back null'],
  ['has data that says in stock', stockData('InStock'), 'restock 100'],
  ['keeps its data, but for the stock', stockData(undefined), 'restock 100'],
])('a page that was sold out by its data alone, and %s, is judged by what is left', async (_, data, alert) => {
  expect(await alertsOver(own('€100.00') + stockData('OutOfStock'), own('€100.00') + data)).toEqual([alert]);
});
