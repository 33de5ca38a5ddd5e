// @vitest-environment happy-dom
// What a watch tells over several checks, as its page changes and changes back.
import { describe, expect, test } from 'vitest';
import { DAY } from '@/lib/core/time';
import { readProduct } from '@/lib/extract/product';
import { listAlerts } from '@/lib/storage/alerts';
import { recordClick, watchOffer } from '@/lib/tracking/watch';
import { parse } from '../extract/pages';
import { eur, following, readingOf, START, sceneOf } from './scene';

const OUT = 'OutOfStock';
const IN = 'InStock';
const data = (availability, price = 100) => readingOf(price, { availability });
const words = (availability, price = 100) => readingOf(price, { availability, source: 'visible' });
const named = (name, price, more) => readingOf(price, { name, ...more });

/** The alerts of a watch that is made on the first reading. A number among the rest is time that passes. */
async function alertsOver(first, ...later) {
  const scene = sceneOf((await watchOffer(first, { pick: null, allowed: true }, START)).id);
  for (const next of [first, ...later]) await (typeof next === 'number' ? scene.pass(next) : scene.check(next));
  return scene.alerts();
}

function shown(box, offer) {
  const product = {
    '@type': 'Product',
    name: 'Arc Lamp',
    offers: { '@type': 'Offer', priceCurrency: 'EUR', ...offer },
  };
  const markup = offer ? `<script type="application/ld+json">${JSON.stringify(product)}</script>` : '';
  const page = parse(`<title>Arc Lamp</title>${markup}<main><h1>Arc Lamp</h1>${box}</main>`);
  return { ...readProduct(page, 'https://lamps.test/arc').reading, loadedAt: undefined };
}
const buyBox = (price, more = '') => `<p class="price">€${price}.00</p>${more}<button>Add to cart</button>`;

test.each([
  ['has words that deny its data, which goes and returns', [data(IN), words(OUT), data(IN)], []],
  ['has its data back after a day', [data(IN), words(OUT), DAY, data(IN)], ['maybe-back null']],
  ['gains data that denies its words', [words(OUT), data(IN), data(IN)], ['maybe-back null']],
  ['flips between two that disagree', [data(OUT), words(IN), data(OUT), words(IN)], ['maybe-back null']],
  ['bears out a guess', [data(OUT), words(IN), data(IN)], ['maybe-back null', 'restock 100']],
  ['flips between two that agree', [data(OUT), words(OUT), data(IN), words(IN), data(IN)], ['restock 100']],
  ['drops its data with its price', [data(IN), words(OUT, null), data(IN)], ['restock 100']],
  ['loses its notice again and again', [words(OUT), words(null), words(OUT), words(null)], ['maybe-back null']],
])('the stock of a page that %s', async (_, readings, alerts) => {
  expect(await alertsOver(...readings)).toEqual(alerts);
});

const inDollars = (availability) => readingOf(110, { availability, currency: 'USD' });
const atGermanAddress = (availability) => readingOf(100, { availability, url: 'https://lamps.test/en-de/arc' });
const forGermany = (availability) => ({ ...data(availability), country: 'DE' });

describe.each([inDollars, atGermanAddress, forGermany].map((abroad) => [abroad.name, abroad]))(
  'stock %s',
  (_, abroad) => {
    test.each([100, null])('is one guess, and hides no restock of a page that showed %s', async (price) => {
      const flips = [data(OUT, price), abroad(IN), data(OUT), abroad(IN)];
      expect(await alertsOver(data(IN), ...flips, data(IN), abroad(IN))).toEqual(['maybe-back null', 'restock 100']);
    });

    test('is a restock once it has been sold out there too', async () => {
      expect(await alertsOver(data(OUT), abroad(OUT), abroad(IN))).toEqual([expect.stringMatching(/^restock/)]);
    });
  },
);

test.each([
  ['at one check', [data(OUT)], 1],
  ['at every other check', [data(OUT), data(IN), data(OUT)], 1],
  ['at two checks in a row', [data(OUT), data(OUT)], 2],
  ['at another price than before', [data(OUT, 90)], 2],
  ['a day later', [DAY, data(OUT)], 2],
  ['for a day', [data(OUT), DAY], 2],
])('a restock that is sold out again %s, and returns', async (_, between, count) => {
  expect(await alertsOver(data(OUT), data(IN), ...between, data(IN))).toEqual(Array(count).fill('restock 100'));
});

test('a restock is told again to a user who saw it sold out in between', async () => {
  const lamp = await following(100, { availability: OUT });
  await lamp.check(data(IN));
  await recordClick(data(OUT), 1, lamp.now() + 1);
  for (const stock of [OUT, IN]) await lamp.check(data(stock));
  expect(await lamp.alerts()).toEqual(['restock 100', 'restock 100']);
});

test('a picture for sharing is no product data', async () => {
  const bare = words(IN);
  const image = { value: 'https://lamps.test/arc.jpg', source: 'open-graph' };
  expect(await alertsOver(data(OUT), { ...bare, fields: { ...bare.fields, image } })).toEqual(['maybe-back null']);
});

test.each([39, 64, 80])('a sister product at %d is no restock, and hides none', async (price) => {
  const board = (availability) => named('Oak Serving Board Large', 64, { availability });
  const alerts = await alertsOver(board(OUT), named('Oak Serving Spoon Large', price), board(IN));
  expect(alerts).toEqual(['maybe-back null', 'restock 64']);
});

test('a Japanese page that awaits its next delivery is still sold out', async () => {
  const waiting = (notice) => shown(`<p class="price">€100.00</p><p>${notice}</p>`);
  expect(await alertsOver(waiting('在庫切れ'), waiting('入荷待ち'))).toEqual([]);
});

test.each([
  ['Enamel Pan', 'Enamel Pan (Seconds)', {}, ['maybe-changed null']],
  ['Enamel Pan', 'Enamel Pan - Delle am Rand', { sku: 'P1', listPrice: eur(100) }, ['maybe-changed null']],
  ['Enamel Pan with Lid', 'Enamel Pan', {}, ['maybe-changed null']],
  ['Halley Turkish Cotton Bath Sheet', 'Barnum Turkish Cotton Bath Towels', {}, ['maybe-changed null']],
  ['Pear Book Pro 14 laptop, Space Grey', 'Pear Book 13 Air laptop, Space Gray', {}, []],
  ['Enamel Pan', 'Enamel Pan - Final Sale', {}, ['drop 70']],
  ['Enamel Pan', 'Enamel Pan (Last chance) - Spring Sale', {}, ['drop 70']],
  ['Enamel Pan', 'Enamel Pan – Boxing Week Sale', {}, ['drop 70']],
  ['Enamel Pan | Mid-Season Sale', 'Enamel Pan', {}, ['drop 70']],
  ['Enamel Pan', 'Enamel Pan (Prime Day Deal)', {}, ['drop 70']],
  ['Enamel Pan', 'Enamel Pan - İndirimli', {}, ['drop 70']],
  ['Enamel Pan', '【新春セール】Enamel Pan', {}, ['drop 70']],
  ['Enamel Pan', 'Enamel Pan™', {}, ['drop 70']],
  ['NEU: Enamel Pan', 'Enamel Pan (Black Friday Angebot)', {}, ['drop 70']],
  ['Enamel Pan', 'Enamel Pan - Save €30, Free Delivery', {}, ['drop 70']],
  ['Enamel Pan', 'Falcon Enamel Pan', { brand: 'Falcon' }, ['drop 70']],
  ['Enamel Pan with Lid', 'Enamelled Frying Pan', { sku: 'P1' }, ['drop 70']],
])('“%s” at 100 becomes “%s” at 70, with %j', async (before, after, fields, alerts) => {
  expect(await alertsOver(named(before, 100, { sku: fields.sku }), named(after, 70, fields))).toEqual(alerts);
});

test('seconds reach no target by lasting, and hide no drop of the real thing', async () => {
  const pan = await following(100, { name: 'Enamel Pan', rule: { kind: 'target', target: eur(90) } });
  for (const _ of [1, 2, 3]) await pan.check(named('Enamel Pan (Seconds)', 70), { after: DAY });
  await pan.prices(85);
  expect(await pan.alerts()).toEqual(['maybe-changed null', 'target 85']);
});

test('seconds that are first read as unsure are no drop once they are read as sure', async () => {
  const seconds = (sure) => named('Enamel Pan (Seconds)', 70, { sure });
  expect(await alertsOver(named('Enamel Pan', 100), seconds(false), seconds(true))).toEqual(['maybe-changed null']);
});

test.each([
  ['Enamel Pan (Seconds)', 'maybe-changed null'],
  ['Enamel Pan, 2. Wahl', 'maybe-changed null'],
  ['Refurbished Enamel Pan', 'maybe-changed null'],
  ['Enamel Pan for Induction Hobs', 'drop 70'],
  ['Enamel Pan, Hot in 30 Seconds', 'drop 70'],
])('a product that is renamed “%s”, and reduced days later', async (name, alert) => {
  const [renamed, reduced] = [named(name, 100), named(name, 70)];
  expect(await alertsOver(named('Enamel Pan', 100), renamed, DAY, renamed, reduced)).toEqual([alert]);
});

test('seconds are followed once the user has seen them', async () => {
  const pan = await following(100, { name: 'Enamel Pan' });
  await pan.check(named('Enamel Pan (Seconds)', 100));
  await recordClick(named('Enamel Pan (Seconds)', 100), 1, pan.now() + 1);
  await pan.check(named('Enamel Pan (Seconds)', 70));
  expect(await pan.alerts()).toEqual(['drop 70']);
});

const unsure = (price) => readingOf(price, { sure: false });

test.each([
  ['the same one', [unsure(70), data(IN), unsure(70)], 1],
  ['another region’s', [{ ...atGermanAddress(IN), price: data(IN, 70).price }, data(IN), unsure(70)], 1],
  ['two others', [unsure(70), data(IN), unsure(80), data(IN), unsure(70), data(IN), unsure(80)], 2],
  ['the same one, and then a new one', [unsure(70), data(IN), unsure(70), unsure(60)], 2],
  ['the same one a week later', [unsure(70), data(IN), 7 * DAY, unsure(70)], 2],
])('a page that flips between a sure price and a doubted one: %s', async (_, later, count) => {
  expect(await alertsOver(data(IN), ...later)).toEqual(Array(count).fill('maybe-changed null'));
});

test('a new name is followed once the user has seen it', async () => {
  const pan = await following(100, { name: 'Enamel Pan' });
  await pan.check(named('Classic Enamel Pan', 90));
  await recordClick(named('Classic Enamel Pan', 90), 1, pan.now() + 1);
  for (const price of [90, 80]) await pan.check(named('Classic Enamel Pan', price));
  expect(await pan.alerts()).toEqual(['maybe-changed null', 'drop 80']);
});

const soldBy = (name, sku, price) => shown(buyBox(price), { price, sku, seller: name && { '@type': 'Store', name } });

test('a listing is followed from seller to seller', async () => {
  const [first, second, third] = [soldBy('Ann', 'A-1', 100), soldBy('Bo', 'B77', 85), soldBy('Cy', '9-C', 70)];
  expect(await alertsOver(first, second, first, second, third)).toEqual(['drop 85', 'drop 70']);
});

test.each([undefined, 'Ann'])(
  'another code from the seller %s is only a guess, however long it stays',
  async (name) => {
    const [first, dearer, cheaper] = [soldBy(name, 'A-1', 100), soldBy(name, 'C5', 120), soldBy(name, 'B77', 85)];
    expect(await alertsOver(first, dearer, DAY, dearer, first, cheaper, DAY, cheaper)).toEqual(['maybe-changed null']);
  },
);

test.each([
  ['<p>Sold by Bo</p><p>Condition: <b>Used - Very Good</b></p>', ['maybe-changed null', 'drop 90']],
  ['<p>Sold by Bo</p><p>Zustand: Gebraucht</p>', ['maybe-changed null', 'drop 90']],
  ['<p>Sold by Bo</p><p>Condition: New</p><a href="/offers">Buy it used</a>', ['drop 70']],
])('a lower price beside %s', async (facts, alerts) => {
  const boxes = [buyBox(100), buyBox(70, facts), buyBox(90)];
  expect(await alertsOver(...boxes.map((box) => shown(box)))).toEqual(alerts);
});

const inSlot = (slot, price, more) => ({ ...readingOf(price, { source: 'visible', ...more }), slots: [slot] });

test('a drop is sure in either of two layouts that have shown the price', async () => {
  const flips = [inSlot('a', 100), inSlot('b', 100), inSlot('a', 100), inSlot('b', 80), inSlot('a', 80)];
  expect(await alertsOver(...flips)).toEqual(['drop 80']);
});

test('a sale on a price that a redesign left in doubt is told', async () => {
  const sale = inSlot('b', 70, { listPrice: eur(90) });
  const alerts = await alertsOver(inSlot('a', 100), inSlot('b', 90), sale, sale);
  expect(alerts).toEqual(['maybe-changed null', 'maybe-changed null']);
});

test('a restock does not call its own price the former one', async () => {
  const lamp = await following(100, { rule: { kind: 'target', target: eur(90) } });
  for (const stock of [OUT, IN]) await lamp.check(data(stock, 85));
  expect(await listAlerts()).toMatchObject([{ kind: 'restock', previous: null }]);
});
