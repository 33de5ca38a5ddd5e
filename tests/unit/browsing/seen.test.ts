import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { remember } from '@/lib/browsing/remember';
import { destinationOf } from '@/lib/browsing/watch-link';
import { packEntry, packedEntrySchema, unpackEntry } from '@/lib/core/backup';
import { observationOf } from '@/lib/core/entries';
import { summarize } from '@/lib/core/history';
import { toNumber } from '@/lib/core/money/money';
import { lookBefore, SEEN_LIMITS, withLook } from '@/lib/core/seen';
import { DAY } from '@/lib/core/time';
import { db } from '@/lib/storage/database';
import { browsing, forgetLongUnseen, listSeen } from '@/lib/storage/seen';
import { watchOffer } from '@/lib/tracking/watch';
import { groupOf, readingOf, START, sceneOf, watching } from '../tracking/scene';

beforeEach(() => browsing.update({ remembersPrices: true }));

const look = (price, daysAgo, options = {}) => {
  const loadedAt = START - daysAgo * DAY;
  return remember(readingOf(price, { ...options, inTab: { loadedAt, ...options.inTab } }), loadedAt + 2000);
};
const remembered = async () => (await listSeen()).map(({ history }) => history.map(({ price }) => toNumber(price)));
const size = (chosen) => ({ groups: [groupOf('Size', ['S', 'L'], chosen)] });

test.each([
  ['an unsure price', { sure: false }],
  ['a listing', { kind: 'listing' }],
  ['a cart', { url: 'https://lamps.test/cart' }],
  ['a page on which any option may have been chosen', { inTab: { wasTouched: true } }],
  ['a clicked page whose code is only in its text', { inTab: { wasTouched: true }, sku: 'A1', source: 'visible' }],
])('%s is not remembered', async (_, options) => {
  await look(50, 1, options);
  expect(await remembered()).toEqual([]);
});

test('a page that was clicked in is remembered under the code that its product data gives', async () => {
  const clicked = (sku) => ({ sku, inTab: { wasTouched: true } });
  await look(50, 3, clicked('ARC-S'));
  await look(70, 2, clicked('ARC-L'));
  await look(45, 1, clicked('ARC-S'));
  expect(await remembered()).toEqual([[50, 45], [70]]);
});

test('nothing is remembered while it is off, nor of a watched offer', async () => {
  await watching(50);
  await look(50, 1);
  await browsing.update({ remembersPrices: false });
  await look(9, 1, { url: 'https://lamps.test/bulb' });
  expect(await remembered()).toEqual([]);
});

test('a correction replaces its page load’s price, and an old tab adds nothing', async () => {
  for (const [price, daysAgo] of [
    [60, 9],
    [60, 8],
    [39, 2],
    [49, 2],
    [70, 5],
  ])
    await look(price, daysAgo);
  expect(await remembered()).toEqual([[60, 49]]);
  expect(lookBefore((await listSeen())[0].history, START - 2 * DAY).lastAt).toBe(START - 8 * DAY);
});

test('Watch starts with its own option’s prices, raises no alert, and counts drops from the price at Watch', async () => {
  await look(100, 9, size('L'));
  await look(20, 5, size('S'));
  await look(70, 3, size('L'));
  const scene = await watching(80, size('L'));
  await scene.prices(80, 75);
  expect([await scene.history(), await scene.alerts(), await remembered()]).toEqual([
    [100, 70, 80, 75],
    ['drop 75'],
    [[20]],
  ]);
  expect(await db.alerts.toArray()).toMatchObject([{ previous: { units: 80 }, isLowest: false }]);
});

test.each([80, 70])('“since watching” counts from the price at Watch, last seen at %d', async (lastSeen) => {
  await look(100, 9);
  await look(lastSeen, 3);
  const scene = await watching(80);
  await scene.prices(75);
  const [{ id, summary }] = await db.watches.toArray();
  expect(summary).toMatchObject({ first: { units: 80 }, highest: { units: 100 } });
  const backedUp = JSON.parse(JSON.stringify((await db.observations.toArray()).map(packEntry)));
  expect(summarize(backedUp.map((entry) => unpackEntry(packedEntrySchema.parse(entry), id)))).toEqual(summary);
});

test('Watch takes nothing from another product at the address, nor from before the user picked the price', async () => {
  await look(5, 3, { name: 'Copper Kettle' });
  expect(await (await watching(80)).history()).toEqual([80]);
  const url = 'https://lamps.test/desk';
  await look(39, 3, { url });
  const { id } = await watchOffer(
    readingOf(49, { url, source: 'pick' }),
    { pick: { selectors: ['b'] }, allowed: true },
    START,
  );
  expect(await sceneOf(id).history()).toEqual([49]);
});

test('the offers that were seen longest ago go, past the cap and past the days', async () => {
  const old = Array.from({ length: SEEN_LIMITS.offers }, (_, index) => ({ offerKey: `old ${index}`, lastAt: index }));
  await db.seen.bulkAdd(old);
  await look(50, 1);
  expect([await db.seen.count(), await db.seen.get('old 0')]).toEqual([SEEN_LIMITS.offers, undefined]);
  await forgetLongUnseen(START);
  expect(await remembered()).toEqual([[50]]);
});

test('whatever the order of looks, a history is short, in order and without overlap', () => {
  const looks = fc.array(fc.tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: -2, max: 6 })), {
    maxLength: 200,
    size: 'max',
  });
  const property = fc.property(looks, (all) => {
    let [history, at] = [[], START];
    for (const [price, days] of all) {
      at += days * DAY;
      history = withLook(history, observationOf('', readingOf(price), at));
    }
    expect(history.length).toBeLessThanOrEqual(SEEN_LIMITS.entries);
    expect(
      history.filter(({ firstAt, lastAt }, index) => firstAt > lastAt || firstAt <= history[index - 1]?.lastAt),
    ).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['https://search.test/url?sa=t&url=https%3A%2F%2Flamps.test%2Farc%3Fsize%3D2', 'https://lamps.test/arc?size=2'],
  ['https://lamps.test/search?q=arc', 'https://lamps.test/search?q=arc'],
  ['https://lamps.test/arc?from=https://blog.test/', 'https://lamps.test/arc?from=https://blog.test/'],
  ['https://mail.test/?u=javascript:alert(1)', 'https://mail.test/?u=javascript:alert(1)'],
])('the link %s leads to %s', (link, destination) => {
  expect(destinationOf(link)).toBe(destination);
});
