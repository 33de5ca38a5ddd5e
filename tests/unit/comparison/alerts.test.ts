import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settleReadings } from '@/lib/comparison/alerts/settle';
import { saveBasket, setBought, setQuantity, setShipping, snooze } from '@/lib/comparison/edit';
import { purchaseOf } from '@/lib/comparison/product';
import { DAY, MINUTE } from '@/lib/core/time';
import { listAlerts } from '@/lib/storage/alerts';
import { terms } from '@/lib/storage/comparison';
import { clearDatabase } from '@/lib/storage/database';
import { productWith } from '@/lib/storage/groups';
import { setRule } from '@/lib/tracking/set-rule';
import { eur, following, readingOf } from '../tracking/scene';
import { market } from './market';

const target = (amount, currency) => ({ kind: 'target', target: eur(amount, currency) });
const pound = (rate) => terms.update({ homeCurrency: 'EUR', typedRates: [{ from: 'GBP', to: 'EUR', rate, at: 1 }] });

test('one cut at three shops is one alert, of the cheapest, though the dearest is checked first', async () => {
  const shops = await market({ a1: 100, b1: 104, c1: 108 });
  expect(await shops.move({ a1: 80, b1: 84, c1: 88 }, ['c1'])).toEqual(['drop a 80']);
  expect(await shops.move({}, ['a1', 'b1', 'c1'])).toEqual([]);
});

test('a drop that leaves the best price as it was is no news', async () => {
  const shops = await market({ a1: 100, b1: 130 });
  expect([await shops.move({ b1: 101 }), await shops.move({ b1: 99 }), await shops.move({ b1: 95 })]).toEqual([
    [],
    [],
    ['drop b 95'],
  ]);
});

test('nor is an unclear one, until it would give the best price', async () => {
  const shops = await market({ a1: 100, b1: 130 });
  shops.offers.b1.options.sure = false;
  expect([await shops.move({ b1: 110 }), await shops.move({ b1: 90 }), await shops.move({ b1: 85 })]).toEqual([
    [],
    ['maybe-changed b'],
    [],
  ]);
});

test('news is not held for long by a shop that does not answer', async () => {
  const a = await following(100, { url: 'https://a/arc', gtin: '4006381333931' });
  await following(110, { url: 'https://b/arc', gtin: '4006381333931' });
  await a.prices(90);
  const alertsAfter = async (minutes) => (await settleReadings(a.now() + minutes * MINUTE)) && a.alerts();
  expect([await alertsAfter(0), await alertsAfter(4), await alertsAfter(5)]).toEqual([[], [], ['drop 90']]);
});

test('an offer’s own rule keeps working, and is not announced twice', async () => {
  const shops = await market({ a1: 100, b1: 120 });
  await setRule([shops.id('b1')], target(110));
  await shops.setRule(target(90));
  expect([await shops.move({ b1: 109 }), await shops.move({ b1: 89 }), await shops.move({ a1: 88 })]).toEqual([
    ['target b 109'],
    ['target b 89'],
    ['target a 88'],
  ]);
});

test('a return to stock is news where it is the only offer or the best, and once', async () => {
  const shops = await market({ a1: 100, b1: 120 });
  expect([await shops.move({ b1: null }), await shops.move({ b1: 120 })]).toEqual([[], []]);
  expect([await shops.move({ a1: null, b1: null }), await shops.move({ a1: 100, b1: 120 }, ['b1'])]).toEqual([
    [],
    ['restock a 100'],
  ]);
  await shops.move({ a1: null });
  await shops.move({}, ['a1', 'b1'], 2 * DAY);
  expect(await shops.move({ a1: 100 })).toEqual(['restock a 100']);
});

test('a restock is told once, though an old copy of the page shows in between', async () => {
  const shops = await market({ a1: 100, b1: 120 });
  await shops.move({ a1: null, b1: null });
  await shops.move({}, ['a1', 'b1']);
  expect([await shops.move({ a1: 100 }), await shops.move({ a1: null }), await shops.move({ a1: 100 })]).toEqual([
    ['restock a 100'],
    [],
    [],
  ]);
});

test('a moving rate raises no alert, and hides no later drop', async () => {
  const shops = await market({ a1: 120, b1: [100, { currency: 'GBP' }] });
  await pound(1.15);
  await shops.setRule(target(110));
  await pound(1.05);
  expect([await shops.move({}, ['a1', 'b1']), await shops.move({ b1: 98 })]).toEqual([[], ['target b 98']]);
  await shops.setRule({ kind: 'default' });
  await shops.move({}, ['b1']);
  await pound(0.9);
  expect([await shops.move({ b1: 97.9 }), await shops.move({ b1: 95 })]).toEqual([[], ['drop b 95']]);
});

test('an offer that cannot be compared alerts by itself', async () => {
  const shops = await market({ a1: 50, c1: 55, b1: [100, { currency: 'GBP' }] });
  expect(await shops.move({ b1: 90 })).toEqual(['drop b 90']);
});

test('a rise that makes an offer’s shipping known is no drop', async () => {
  const shops = await market({ a1: 280, b1: 330 });
  await setShipping('a', { fee: null, freeFrom: eur(300) });
  await setShipping('b', { fee: eur(0), freeFrom: null });
  expect(await shops.move({ a1: 310 })).toEqual([]);
});

test('a target can be for the delivered price, or per unit', async () => {
  const shops = await market({ a1: [4, { name: 'Rice 2 kg' }] });
  await shops.setRule(target(1.5), 'kg');
  expect([await shops.move({ a1: 3.2 }), await shops.move({ a1: 3 })]).toEqual([[], ['target a 3']]);
  await setShipping('a', { fee: eur(1), freeFrom: null });
  await shops.setRule(target(3.5), 'delivered');
  expect([await shops.move({ a1: 2.6 }), await shops.move({ a1: 2.5 })]).toEqual([[], ['target a 2.5']]);
});

test('a larger pack at the same price meets a unit target', async () => {
  const shops = await market({ a1: [4, { name: 'Basmati Rice 2 kg' }] });
  await shops.setRule(target(1.7), 'kg');
  shops.offers.a1.options.name = 'Basmati Rice 2.5 kg';
  expect(await shops.move({}, ['a1'])).toEqual(['target a 4']);
});

test('a smaller pack is announced once, even by a page that wavers', async () => {
  const rice = await following(4, { name: 'Basmati Rice 500 g' });
  for (const grams of [450, 450, 500, 450]) await rice.check(readingOf(4, { name: `Basmati Rice ${grams} g` }));
  expect(await rice.alerts()).toEqual(['shrink 4']);
});

test('a snoozed product’s news is listed but not sent, and a bought one keeps what was saved', async () => {
  const shops = await market({ a1: 100, b1: 120 });
  await snooze([shops.id('b1')], shops.now() + DAY);
  await shops.move({ a1: 90 });
  await shops.move({ a1: 80 }, ['a1'], DAY);
  expect((await listAlerts()).map(({ notified, seen }) => [notified, seen])).toEqual([
    [false, false],
    [true, true],
  ]);
  await setBought(shops.id('a1'), eur(80), shops.now());
  expect(purchaseOf(await productWith(shops.id('b1')))).toMatchObject({ shop: 'a', saved: eur(20) });
});

test('a snooze also silences the news that a page is gone', async () => {
  const lamp = await following(50);
  await snooze([lamp.id], lamp.now() + 7 * DAY);
  for (const status of [404, 404, 404]) await lamp.run({ fetch: status });
  expect(await listAlerts()).toMatchObject([{ kind: 'attention', notified: true, seen: true }]);
});

test('a bought product raises no alert when a click on its page finds a lower price', async () => {
  const lamp = await following(50);
  await setBought(lamp.id, eur(50), lamp.now());
  await lamp.check(readingOf(45), { via: 'click' });
  expect([await lamp.history(), await lamp.alerts()]).toEqual([[50, 45], []]);
});

async function basketOf(start, limit) {
  const [shops, id] = [await market(start), crypto.randomUUID()];
  await saveBasket({ id, name: 'PC', target: eur(limit) });
  await setQuantity(id, Object.keys(start).map(shops.id), 1);
  for (const shop of 'ab') await setShipping(shop, { fee: eur(5), freeFrom: null });
  return {
    ...shops,
    move: async (...change) => (await shops.move(...change)).filter((alert) => alert.startsWith('basket')),
  };
}

test('a basket alerts on its cheapest total with shipping, once', async () => {
  const shops = await basketOf({ a1: 100, b1: 110, a2: 60, b2: 50 }, 150);
  expect([await shops.move({ a1: 92 }), await shops.move({ a1: 90 }), await shops.move({}, ['a1', 'b2'])]).toEqual([
    [],
    ['basket 150'],
    [],
  ]);
});

test('a basket that lacks a product or its shipping is not cheap, and is judged once it is whole', async () => {
  const shops = await basketOf({ a1: 100, a2: 60 }, 150);
  expect([await shops.move({ a2: null }), await shops.move({ a2: 60 })]).toEqual([[], []]);
  await setShipping('a', null);
  expect(await shops.move({ a1: 80 })).toEqual([]);
  await setShipping('a', { fee: eur(5), freeFrom: null });
  expect(await shops.move({}, ['a2'])).toEqual(['basket 145']);
});

test('a moving rate takes a basket under its target in silence', async () => {
  await pound(1.2);
  const shops = await basketOf({ a1: [100, { currency: 'GBP' }], b1: 140 }, 120);
  await setShipping('a', { fee: eur(0, 'GBP'), freeFrom: null });
  await pound(1.1);
  expect([await shops.move({ b1: 135 }, ['a1', 'b1']), await shops.move({ a1: 99 })]).toEqual([[], ['basket']]);
});

test('over any prices at three shops, a target alerts exactly at each new best under it', async () => {
  // Either under the target of 100 or clearly over it, and never so far apart that a reading is doubted.
  const price = fc.constantFrom(88, 92, 96, 100, 115, 120);
  const steps = fc.array(fc.record({ a1: price, b1: price, c1: price }, { requiredKeys: [] }), {
    minLength: 4,
    maxLength: 8,
  });
  const property = fc.asyncProperty(steps, async (moves) => {
    await clearDatabase();
    const prices = { a1: 120, b1: 120, c1: 120 };
    const shops = await market(prices);
    await shops.setRule(target(100));
    let told = Number.POSITIVE_INFINITY;
    for (const change of moves) {
      // One shop at a time, so that what the shops charge is also what has been read.
      for (const [key, next] of Object.entries(change)) {
        prices[key] = next;
        const best = Math.min(...Object.values(prices));
        const expected = best <= 100 && best < told ? [`target ${key[0]} ${best}`] : [];
        told = best <= 100 ? Math.min(told, best) : Number.POSITIVE_INFINITY;
        expect(await shops.move({ [key]: next }, [key], 10 * MINUTE)).toEqual(expected);
      }
    }
  });
  await fc.assert(property, { seed: 16, numRuns: 12 });
});
