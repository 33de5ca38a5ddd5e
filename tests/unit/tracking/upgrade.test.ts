// Version 1 recorded no options. Its watches have to go on working, without a false alert.
import { expect, test } from 'vitest';
import { money } from '@/lib/core/money/money';
import { db } from '@/lib/storage/database';
import { countWatches } from '@/lib/storage/watches';
import { dueAt } from '@/lib/tracking/checks/schedule';
import { healthOf } from '@/lib/tracking/health';
import { recordIfWatched } from '@/lib/tracking/watch';
import { createDatabase, fixture } from '../storage/version-1';
import { groupOf, readingOf, sceneOf } from './scene';

const page = (price, size, more) =>
  readingOf(price, {
    url: 'http://lamps.test/products/arc-lamp',
    currency: 'GBP',
    sku: 'ARC-1',
    groups: size ? [groupOf('Size', ['S', 'L'], size)] : [],
    ...more,
  });
/** The page loads with S, and a tab chooses L for a watch of it. */
const shop = (small, large) => ({
  fetch: page(small, 'S'),
  tab: ({ options }) => (options[0]?.label === 'L' ? page(large, 'L') : page(small, 'S')),
});

/** The fixture's lamp, last seen at 49.50, with other fields. */
async function upgraded(fields, alsoWatched = []) {
  const database = JSON.parse(fixture('database-v1.json'));
  const recordsOf = (store) => database.stores.find(({ name }) => name === store).records;
  const lamp = Object.assign(recordsOf('watches')[0], fields);
  recordsOf('watches').push(...alsoWatched.map((other) => ({ ...lamp, ...other })));
  recordsOf('alerts').length = 0;
  await db.delete();
  await createDatabase(database);
  await db.open();
  return sceneOf(lamp.id, {}, lamp.lastCheck.at);
}

test('a product without options goes on as it was', async () => {
  const lamp = await upgraded({});
  expect([await lamp.run({ fetch: page(49.5) }), await lamp.run({ fetch: page(45) })]).toEqual(['fetch', 'fetch']);
  expect(await lamp.alerts()).toEqual(['drop 45']);
});

test.each([
  ['no words for its option', {}],
  ['words that fit none of the page’s options', { variant: 'ARC-1 / UPPER100%' }],
])('a watch with %s learns at once the one that it was following', async (_, fields) => {
  const lamp = await upgraded(fields);
  expect(dueAt(await lamp.watch(), { intervalHours: 6 }, lamp.now())).toBe(lamp.now());
  await lamp.run(shop(49.5, 70));
  expect(await lamp.watch()).toMatchObject({ variant: 'S', check: { via: 'fetch' } });
  await lamp.run(shop(45, 70));
  expect(await lamp.alerts()).toEqual(['drop 45']);
});

test('where the price is lower by then, the user is only told that it may have changed', async () => {
  const lamp = await upgraded({});
  await lamp.run(shop(40, 70));
  await lamp.run(shop(35, 70));
  expect(await lamp.alerts()).toEqual(['maybe-changed null', 'drop 35']);
});

test('a watch that named its option, and updated only on visits, is checked again', async () => {
  const lamp = await upgraded({ method: 'visits', variant: 'L' });
  await lamp.run(shop(20, 49.5));
  await lamp.run(shop(10, 45));
  expect(await lamp.alerts()).toEqual(['drop 45']);
});

test.each([
  ['updated only on visits', { method: 'visits', otherOptionPrice: money(20, 0, 'GBP') }],
  ['was never checked', { method: 'untried' }],
])('a watch of an unnamed option that %s asks which, and learns it from a click', async (_, fields) => {
  const lamp = await upgraded(fields);
  if (dueAt(await lamp.watch(), { intervalHours: 6 }, lamp.now())) await lamp.run(shop(20, 49.5));
  expect(healthOf(await lamp.watch(), lamp.now())).toMatchObject({ state: 'which-option', needsAttention: true });
  const touched = { inTab: { wasTouched: true } };
  await recordIfWatched(page(20, 'S', touched), null, lamp.now());
  await recordIfWatched(page(49.5, 'L', touched), null, lamp.now());
  await lamp.run(shop(10, 45));
  expect([...new Set(await lamp.history())]).toEqual([64, 49.5, 45]);
  expect((await lamp.alerts()).filter((alert) => alert !== 'attention null')).toEqual(['drop 45']);
});

test('a target that was announced is not announced again', async () => {
  const told = money(495, 1, 'GBP');
  const alertMemory = { peak: told, told, soldOut: false, saidMaybe: false, saidPickLost: false };
  const lamp = await upgraded({ rule: { kind: 'target', target: money(50, 0, 'GBP') }, alertMemory });
  for (const price of [49.5, 49]) await lamp.run({ fetch: page(price), tab: page(price) });
  expect(await lamp.alerts()).toEqual(['target 49']);
});

test('two watches whose addresses are one now both stay', async () => {
  await upgraded({}, [{ id: 'row', url: 'http://lamps.test/products/arc-lamp?pos=0', offerKey: 'row' }]);
  expect(await countWatches()).toBe(3);
});
