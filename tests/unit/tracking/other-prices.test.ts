import { expect, test } from 'vitest';
import { DAY } from '@/lib/core/time';
import { listAlerts } from '@/lib/storage/alerts';
import { clearDatabase } from '@/lib/storage/database';
import { findWatch } from '@/lib/storage/watches';
import { findingOf } from '@/lib/tracking/finding';
import { recordClick, watchOffer } from '@/lib/tracking/watch';
import { eur, following, readingOf, START, sceneOf } from './scene';

const IRISH = { url: 'https://lamps.test/en-ie/arc' };
const GERMAN = { url: 'https://lamps.test/en-de/arc' };

function withRole(role, price) {
  const reading = readingOf(price);
  return { ...reading, price: { ...reading.price, roles: [role].flat() } };
}

test.each([GERMAN, { url: `${IRISH.url}?country=DE` }, { url: 'https://lamps.test/en-ie/arc-pink' }])(
  'the price at $url is no drop and no lowest price, and hides no later drop',
  async (elsewhere) => {
    const lamp = await following(123, IRISH);
    for (const price of [109, 109]) await lamp.check(readingOf(price, elsewhere));
    await lamp.prices(115);
    expect(await lamp.alerts()).toEqual(['maybe-changed null', 'drop 115']);
    expect((await lamp.watch()).summary.lowest).toEqual(eur(115));
  },
);

test('a product that moves with its code has its drop announced', async () => {
  const lamp = await following(123, { sku: 'A1' });
  await lamp.check(readingOf(109, { sku: 'A1', url: 'https://lamps.test/arc-floor-lamp' }));
  expect(await lamp.alerts()).toEqual(['drop 109']);
});

test('a product that has moved is known at its new address, and not watched twice', async () => {
  const lamp = await following(100, { sku: 'AR-1' });
  const moved = readingOf(100, { sku: 'AR-1', url: 'https://lamps.test/p/arc-lamp-brass' });
  expect(await findWatch(moved)).toBeUndefined();
  await lamp.check(moved);
  expect((await findWatch(moved)).id).toBe(lamp.id);
  expect((await watchOffer(moved, { pick: null, allowed: true }, lamp.now())).id).toBe(lamp.id);
  expect((await findWatch(readingOf(100, { sku: 'AR-1' }))).id).toBe(lamp.id);
});

test.each([
  ['a product without a code', {}, { url: 'https://lamps.test/arc-pink' }],
  ['another country’s page', { ...IRISH, sku: 'AR-1' }, { ...GERMAN, sku: 'AR-1' }],
])('%s is not the watch’s for being where its address leads', async (_, watched, shown) => {
  await (await following(100, watched)).check(readingOf(100, shown));
  expect(await findWatch(readingOf(100, shown))).toBeUndefined();
});

test.each([
  ['BLACK WEEK: Arc Lamp', {}, 'drop 80'],
  ['【再入荷】Arc Lamp', {}, 'drop 80'],
  ['[Shade only] Arc Lamp', { sku: 'AR-1' }, 'maybe-changed null'],
  ['[Refurbished] Arc Lamp', { sku: 'AR-1' }, 'maybe-changed null'],
  ['Arc Lamp Shade', { sku: 'AR-1' }, 'maybe-changed null'],
  ['Arc Lamp, Dimmable, Warm White', { sku: 'B000000001', url: 'https://www.amazon.de/dp/B000000001' }, 'drop 80'],
])('a lower price under the name “%s”, with %j', async (name, fields, alert) => {
  const lamp = await following(100, fields);
  await lamp.check(readingOf(80, { ...fields, name }));
  expect(await lamp.alerts()).toEqual([alert]);
});

test('a successor of the same name is known by its part number', async () => {
  const lamp = await following(123, { mpn: 'AR-1' });
  await lamp.check(readingOf(109, { mpn: 'AR-2', url: 'https://lamps.test/arc-new' }));
  expect((await lamp.watch()).lastCheck.outcome).toBe('gone');
});

test('a shop that keeps to its new region has its drops there announced', async () => {
  const lamp = await following(123, IRISH);
  for (const price of [123, 109]) await lamp.check(readingOf(price, GERMAN));
  expect(await lamp.alerts()).toEqual(['drop 109']);
});

test('a drop is found on the return from a region with another currency', async () => {
  const lamp = await following(123, IRISH);
  await lamp.check(readingOf(99, { url: 'https://lamps.test/en-gb/arc', currency: 'GBP' }));
  await lamp.prices(115);
  expect(await lamp.alerts()).toEqual(['drop 115']);
});

test('stock in another region is only a guess, even at the same price', async () => {
  const lamp = await following(123, { ...IRISH, availability: 'OutOfStock' });
  await lamp.check(readingOf(123, GERMAN));
  expect(await lamp.alerts()).toEqual(['maybe-back null']);
});

test.each([
  ['member', 'drop 80'],
  ['used', 'drop 80'],
  ['perUnit', 'maybe-changed null'],
])('a plain price under a %s one gives “%s”', async (role, alert) => {
  const lamp = await following(100);
  await lamp.check(withRole(role, 100));
  await lamp.prices(80);
  expect(await lamp.alerts()).toEqual([alert]);
});

test.each(['net', 'member', 'used', 'perUnit', 'instalment', 'addOn'])(
  'a price that turns %s does not become the lowest by lasting, and hides no later fall',
  async (role) => {
    const lamp = await following(120);
    for (const price of [100, 100, 100, 90, 90]) await lamp.check(withRole(role, price), { after: DAY });
    await lamp.prices(110);
    expect(await lamp.alerts()).toEqual(['maybe-changed null', 'maybe-changed null', 'drop 110']);
    expect((await lamp.watch()).summary.lowest).toEqual(eur(110));
  },
);

test('another region’s price is followed after a day', async () => {
  const lamp = await following(120, IRISH);
  for (const price of [100, 100, 90]) await lamp.check(readingOf(price, GERMAN), { after: DAY });
  expect(await lamp.alerts()).toEqual(['maybe-changed null', 'drop 90']);
});

test.each([
  ['net', ['maybe-changed null', 'target 90']],
  ['member', ['maybe-changed null', 'target 90']],
  ['instalment', ['maybe-changed null']],
  ['used', ['maybe-changed null']],
])('once the user has seen a price that turned %s, its fall gives %j', async (role, alerts) => {
  const lamp = await following(120, { rule: { kind: 'target', target: eur(105) } });
  await lamp.check(withRole(role, 100));
  await recordClick(withRole(role, 100), 1, lamp.now() + 1);
  for (const price of [100, 90]) await lamp.check(withRole(role, price));
  expect(await lamp.alerts()).toEqual(alerts);
});

test('a deposit does not become the price of a watch that only clicks update', async () => {
  const lamp = await following(120);
  await lamp.check(readingOf(null, { kind: 'blocked' }));
  await recordClick(withRole('instalment', 70), 1, lamp.now() + 1);
  expect([await lamp.history(), (await lamp.watch()).summary.lowest]).toEqual([[120, 70], eur(120)]);
});

test.each([
  ['/de/angebote/m40', 'M40', 'drop 109'],
  ['/de/arc', null, 'maybe-changed null'],
  ['/en-de/arc', 'M40', 'maybe-changed null'],
])(
  'a lower price at %s, from an address without a region and with the code %s, gives “%s”',
  async (path, sku, alert) => {
    const lamp = await following(123, { sku });
    await lamp.check(readingOf(109, { sku, url: `https://lamps.test${path}` }));
    expect(await lamp.alerts()).toEqual([alert]);
  },
);

test.each([
  ['is no drop', {}, ['pick-lost null']],
  ['is a drop beside the picked one as its former price', { listPrice: eur(150) }, ['drop 120']],
])('a lower amount that stays when the picked one goes %s', async (_, fields, alerts) => {
  const bench = await following(150, { source: 'pick', pick: 'used' });
  await bench.check(readingOf(120, { source: 'visible', pick: 'missing', ...fields }));
  expect((await bench.alerts()).sort()).toEqual(alerts);
});

test('an alert names the row that the price was picked in', async () => {
  await clearDatabase();
  const rows = [['08:36', 'Express'], ['Saver']].map((names) => ({ selectors: ['div'], names }));
  const picked = { source: 'pick', pick: 'used' };
  const { id } = await watchOffer(readingOf(80, picked), { pick: { locators: ['b'], rows }, allowed: true }, START);
  for (const price of [80, 70]) await sceneOf(id).check(readingOf(price, picked));
  expect(await listAlerts()).toMatchObject([{ kind: 'drop', option: '08:36 · Express · Saver' }]);
});

test('a lost pick is no news while the page gives the same price by itself', async () => {
  const bench = await following(150, { source: 'pick', pick: 'used' });
  for (const price of [150, 120]) await bench.check(readingOf(price, { source: 'visible', pick: 'missing' }));
  expect(await bench.alerts()).toEqual(['drop 120']);
});

test('a picked member’s price gives way to the plain one, and counts again when it is back', async () => {
  const lamp = await following(55, { source: 'pick', pick: 'used' });
  await lamp.check({ ...withRole('member', 52), pick: 'used' });
  await lamp.check(readingOf(64, { pick: 'yielded' }));
  expect((await lamp.watch()).summary.lastSure.price).toEqual(eur(64));
  await lamp.check({ ...withRole('member', 45), pick: 'used' });
  expect(await lamp.alerts()).toEqual(['drop 52', 'drop 45']);
});

test('a sale price that stands by its saving is a drop', async () => {
  const lamp = await following(120);
  await lamp.check(withRole('saving', 100));
  expect(await lamp.alerts()).toEqual(['drop 100']);
});

test.each([
  ['Summit Trail Runner 7 Mens', 'Summit Trail Runner 6 Mens', null, []],
  ['Sonic WH-1000XM4 Headphones', 'New Sonic WH-1000XM5 Headphones', null, []],
  ['Pixie Phone 128 GB', 'Pixie Phone 64 GB', null, []],
  ['Summit Trail Runner 7 Mens', 'Summit Trail Runner 7 Kids', null, ['maybe-changed null']],
  ['Summit Trail Runner 7 Mens', 'Summit Trail Runner 7 Herren', 'R7', ['drop 80']],
  ['Summit Trail Runner 7 Mens', 'SALE Summit Trail Runner 7 Mens', null, ['drop 80']],
  ['Arc Floor Lamp, 10% off', 'Arc Floor Lamp, 30% off', null, ['drop 80']],
  ['2026 Upgraded Arc Floor Lamp', '2027 Upgraded Arc Floor Lamp', null, ['drop 80']],
  ['Espresso Beans 1000 g', 'Espresso Beans 750 g', null, ['shrink 80']],
  ['Volt Batteries, 12 Pack', 'Volt Batteries, 8 Pack', 'V1', ['shrink 80']],
  ['Espresso Beans 1000 g', 'Espresso Beans 500 g', null, ['maybe-changed null']],
  ['Espresso Beans 500 g', 'Espresso Beans 1000 g', null, ['drop 80']],
  ['Espresso Beans 1000 g', 'Espresso Beans 950 g', null, ['drop 80', 'shrink 80']],
])('“%s” at 100 becomes “%s” at 80, with the code %s', async (before, after, sku, alerts) => {
  const product = await following(100, { name: before, sku });
  await product.check(readingOf(80, { name: after, sku }));
  expect((await product.alerts()).sort()).toEqual(alerts);
});

test.each([
  ['/consent?next=/arc', 'blocked'],
  ['/warteraum?ziel=https%3A%2F%2Flamps.test%2Farc', 'blocked'],
  ['/404?from=/arc', 'gone'],
  ['/oops?aspxerrorpath=/arc', 'gone'],
  ['/?from=lamps', 'gone'],
])('a redirect to %s is %s', async (path, outcome) => {
  const watch = await (await following(100)).watch();
  expect(findingOf(watch, readingOf(null, { kind: 'other', url: `https://lamps.test${path}` })).outcome).toBe(outcome);
});

test.each([
  [['net'], ['former', 'net'], ['net'], 'drop 80'],
  [['net'], ['member', 'net'], ['net'], 'drop 80'],
  [['perUnit'], ['perUnit'], ['perUnit', 'member'], 'maybe-changed null'],
  [[], [], ['former', 'member'], 'maybe-changed null'],
])('one role hides no other: %j, %j, then a lower %j', async (first, second, lower, alert) => {
  const lamp = await following(100);
  for (const roles of [first, second]) await lamp.check(withRole(roles, 100));
  await lamp.check(withRole(lower, 80));
  expect(await lamp.alerts()).toEqual([alert]);
});
