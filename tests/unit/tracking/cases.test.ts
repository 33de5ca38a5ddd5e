// @vitest-environment happy-dom

import { describe, expect, test, vi } from 'vitest';
import { newWatch } from '@/lib/core/new-watch';
import { DAY, HOUR, MINUTE } from '@/lib/core/time';
import { readProduct } from '@/lib/extract/product';
import { db } from '@/lib/storage/database';
import { deleteWatches } from '@/lib/storage/deleted';
import { historyOf } from '@/lib/storage/history';
import { addWatches, countWatches } from '@/lib/storage/watches';
import { dueAt } from '@/lib/tracking/checks/schedule';
import { healthOf } from '@/lib/tracking/health';
import { setRule } from '@/lib/tracking/set-rule';
import { recordIfWatched } from '@/lib/tracking/watch';
import { eur, following, readingOf, START, watching } from './scene';

const target = (amount) => ({ kind: 'target', target: eur(amount) });
const EVERY_SIX_HOURS = { intervalHours: 6, paused: false };

describe('a failed check is not a price', () => {
  test.each([
    ['a 403', readingOf(null, { kind: 'other' }), 403],
    ['a challenge page served with 200', readingOf(null, { kind: 'blocked' }), 200],
    ['a redirect to sign in', readingOf(null, { kind: 'other', url: 'https://lamps.test/account/login' }), 200],
  ])('%s is blocked: the last price stays and the page is offered', async (_, reading, status) => {
    const lamp = await watching(50);
    const watch = await lamp.check(reading, { status });
    expect(watch.summary.lastSure).toMatchObject({ price: eur(50), lastAt: START });
    expect(healthOf(watch, lamp.now())).toEqual({ state: 'blocked', needsAttention: true, remedy: 'open' });
  });

  test.each([
    ['the home page', readingOf(12, { kind: 'other', url: 'https://lamps.test/' })],
    ['a category', readingOf(12, { kind: 'listing', url: 'https://lamps.test/lamps' })],
    ['another product', readingOf(40, { name: 'Oak Tray', url: 'https://lamps.test/tray' })],
    ['its successor', readingOf(40, { name: 'Arc Lamp 2', url: 'https://lamps.test/arc-2' })],
  ])('a redirect to %s is gone', async (_, reading) => {
    const lamp = await watching(50);
    expect((await lamp.check(reading)).lastCheck.outcome).toBe('gone');
    expect([await lamp.history(), await lamp.alerts()]).toEqual([[50], []]);
  });

  test('50, a failure and 50 give one entry and no alert', async () => {
    const lamp = await watching(50, { rule: { kind: 'any' } });
    await lamp.prices(null, 50);
    expect([await lamp.history(), await lamp.alerts()]).toEqual([[50], []]);
  });
});

describe('alerts', () => {
  test.each([
    ['a target alerts when met and at each new low', target(100), [110, 95, 95, 88], ['target 95', 'target 88']],
    ['a target alerts again after it was missed', target(30), [40, 25, 36, 25], ['target 25', 'target 25']],
    ['a target met when set alerts once it is met anew', target(30), [25, 25, 36, 25], ['target 25']],
    ['small drops add up', { kind: 'percent', percent: 10 }, [100, 97, 94.09, 91.27, 88.53, 85.87], ['drop 88.53']],
    ['a wobble is no drop', undefined, [20.03, 19.98, 20.03, 19.98, 20.01], []],
    ['exactly 2% is a drop', undefined, [19.5, 19.11], ['drop 19.11']],
    [
      'a price that flaps alerts once, and at a new low',
      undefined,
      [100, 95, 100, 95, 100, 90],
      ['drop 95', 'drop 90'],
    ],
    ['so does one that flaps around a target', target(96), [100, 95, 100, 95, 100, 94], ['target 95', 'target 94']],
    ['a stock rule ignores the price', { kind: 'stock' }, [100, 60, 100], []],
    ['lowest ever', { kind: 'lowest' }, [50, 60, 55, 50, 49.99], ['lowest 49.99']],
    ['any change', { kind: 'any' }, [50, 50, 50.01, 50], ['change 50.01', 'change 50']],
  ])('%s', async (_, rule, [first, ...later], alerts) => {
    const lamp = await watching(first, { rule });
    await lamp.prices(...later);
    expect(await lamp.alerts()).toEqual(alerts);
  });

  test.each([
    [undefined, 'drop'],
    [target(96), 'target'],
  ])('after a rise that lasted a day, the same drop is news again', async (rule, kind) => {
    const lamp = await watching(100, { rule });
    await lamp.prices(95, 100);
    await lamp.check(readingOf(100), { after: DAY });
    await lamp.prices(95);
    expect(await lamp.alerts()).toEqual([`${kind} 95`, `${kind} 95`]);
  });

  test.each([
    [undefined, ['100 USD', '92 EUR', '80 USD'], ['drop 80']],
    [{ kind: 'lowest' }, ['60 USD', '100 USD', '92 EUR', '95 USD', '94 USD', '59 USD'], ['lowest 59']],
  ])('each currency keeps its series', async (rule, prices, alerts) => {
    const [first, ...later] = prices.map((text) => text.split(' '));
    const lamp = await watching(first[0], { rule, currency: first[1] });
    for (const [price, currency] of later) await lamp.check(readingOf(price, { currency }));
    expect(await lamp.alerts()).toEqual(alerts);
  });

  test.each([
    [['PreOrder', 'InStock'], ['restock 50']],
    [
      ['OutOfStock', 'PreOrder', 'PreOrder', 'InStock'],
      ['pre-order 50', 'restock 50'],
    ],
    [
      ['InStock', 'BackOrder', 'OutOfStock', 'InStoreOnly', 'BackOrder'],
      ['in-shops 50', 'back-order 50'],
    ],
    [
      ['OutOfStock', null, null, 'InStock'],
      ['maybe-back null', 'restock 50'],
    ],
    [['OutOfStock', null], ['maybe-back null']],
    [['InStock', 'OutOfStock', null, null], []],
    [['InStock', 'OutOfStock', null, 'InStock'], ['restock 50']],
  ])('stock that goes %j', async ([availability, ...later], alerts) => {
    const lamp = await watching(50, { availability, rule: { kind: 'stock' } });
    for (const next of later) await lamp.check(readingOf(50, { availability: next }));
    expect(await lamp.alerts()).toEqual(alerts);
  });

  test('setting a target says whether it is met already', async () => {
    const { id } = await watching(25);
    expect([await setRule([id], target(30)), await setRule([id], target(20))]).toEqual([true, false]);
  });

  test('back in stock alerts once, also when the price fell while it was sold out', async () => {
    const lamp = await watching(60);
    for (const price of [60, 45]) {
      await lamp.check(readingOf(price, { availability: 'OutOfStock' }));
      await lamp.prices(price, price);
    }
    expect(await lamp.alerts()).toEqual(['restock 60', 'restock 45']);
  });

  test.each([
    ['currency', { currency: 'USD' }],
    ['range', { isRange: true }],
  ])('a change of %s starts a new series', async (_, change) => {
    const lamp = await watching(100);
    const watch = await lamp.check(readingOf(80, change));
    expect([watch.summary.highest.units, await lamp.alerts()]).toEqual([80, []]);
    await lamp.check(readingOf(70, change));
    expect(await lamp.alerts()).toEqual(['drop 70']);
  });

  test('15 for a product at 249 is checked again, and dropped if it does not hold', async () => {
    const lamp = await watching(249);
    const watch = await lamp.check(readingOf(15));
    expect(dueAt(watch, EVERY_SIX_HOURS, lamp.now())).toBe(lamp.now() + MINUTE);
    await lamp.prices(249, 2490, 249);
    expect([await lamp.history(), await lamp.alerts()]).toEqual([[249], []]);
    await lamp.prices(15, 15);
    expect([await lamp.history(), await lamp.alerts()]).toEqual([[249, 15], ['drop 15']]);
  });

  test('an unsure drop says once that the price may have changed, and is not the lowest', async () => {
    const lamp = await watching(50);
    for (const price of [40, 40, 38]) await lamp.check(readingOf(price, { sure: false }));
    await lamp.prices(50);
    expect([await lamp.alerts(), (await lamp.watch()).summary.lowest]).toEqual([['maybe-changed null'], eur(50)]);
  });
});

describe('picks', () => {
  const pick = { locators: ['#mine'] };
  const read = (offer) => {
    const html = `<html lang="de"><title>Arc Lamp</title><main><h1>Arc Lamp</h1><p>${offer}</p><button>In den Warenkorb</button></main>`;
    const document = new DOMParser().parseFromString(html, 'text/html');
    return readProduct(document, 'https://lamps.test/arc', { picks: [{ variantId: null, pick }] }).reading;
  };
  async function picked(price) {
    const lamp = await watching(99);
    await recordIfWatched(read(`<span id="mine" class="price">${price},00 €</span>`), pick, START + 1);
    return lamp;
  }

  test('correcting a price takes the misread one back, and is no drop', async () => {
    const lamp = await picked(50);
    expect([await lamp.history(), await lamp.alerts()]).toEqual([[50], []]);
  });

  test('a correction keeps earlier prices, and only doubts a misread one that is old', async () => {
    const lamp = await watching(120);
    await lamp.prices(99);
    await recordIfWatched(read('<span id="mine" class="price">105,00 €</span>'), pick, START + 30 * DAY);
    expect((await historyOf(lamp.id)).map(({ sure }) => sure)).toEqual([true, false, true]);
    expect((await lamp.watch()).summary.lowest).toEqual(eur(105));
  });

  test('a picked price that is struck yields to the one beside it', async () => {
    const lamp = await picked(50);
    await lamp.check(
      read('<del><span id="mine" class="price">50,00 €</span></del> <span class="price">35,00 €</span>'),
    );
    expect(await lamp.alerts()).toEqual(['drop 35']);
  });

  test('when a pick vanishes with the sale, the regular price is read and the user is told once', async () => {
    const lamp = await picked(35);
    for (const _ of [1, 2]) await lamp.check(read('<span class="price">50,00 €</span>'));
    expect([await lamp.history(), await lamp.alerts()]).toEqual([[35, 50], ['pick-lost 50']]);
  });
});

test('cutting the interval from 24 to 6 hours makes a check of 7 hours ago due', async () => {
  const watch = await (await following(50)).watch();
  const now = START + 7 * HOUR;
  expect(dueAt(watch, { intervalHours: 24, paused: false }, now)).toBeGreaterThan(now);
  expect(dueAt(watch, EVERY_SIX_HOURS, now)).toBeLessThan(now);
});

describe('a write that stops halfway', () => {
  test('leaves no part of a reading, which then gives its one alert when it runs again', async () => {
    const lamp = await watching(50);
    vi.spyOn(db.watches, 'put').mockRejectedValueOnce(new Error('Stopped'));
    await expect(lamp.prices(40)).rejects.toThrow('Stopped');
    expect([await lamp.history(), await lamp.alerts()]).toEqual([[50], []]);
    await lamp.prices(40, 40);
    expect([await lamp.history(), await lamp.alerts()]).toEqual([[50, 40], ['drop 40']]);
  });

  test('leaves no part of an import', async () => {
    const { id } = await watching(50);
    const rows = [newWatch('https://lamps.test/a', START), newWatch('https://lamps.test/b', START, { id })];
    await expect(addWatches(rows)).rejects.toThrow();
    expect(await countWatches()).toBe(1);
  });
});

test('a watch that is deleted and added again has none of its old history or alerts', async () => {
  const old = await watching(50);
  await old.prices(40);
  await deleteWatches([old.id], START);
  const again = await watching(45);
  expect([await again.history(), await again.alerts(), await historyOf(old.id)]).toEqual([[45], [], []]);
});

test('a target that is met when the shop returns to its currency alerts, and only once', async () => {
  const lamp = await watching(110, { rule: { kind: 'target', target: eur(100) } });
  for (const [price, currency] of [
    [95, 'USD'],
    [90, 'EUR'],
    [95, 'USD'],
    [95, 'USD'],
    [90, 'EUR'],
  ]) {
    await lamp.check(readingOf(price, { currency }));
  }
  expect(await lamp.alerts()).toEqual(['target 90']);
});
