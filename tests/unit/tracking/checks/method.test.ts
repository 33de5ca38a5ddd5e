import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '@/lib/core/time';
import { examine } from '@/lib/tracking/checks/method';
import { findingOf } from '@/lib/tracking/finding';
import { eur, readingOf, START, watching } from '../scene';

const shown = (price, options) => readingOf(price, { source: 'visible', ...options });
const blocked = readingOf(null, { kind: 'blocked' });

async function examined(watch, pages, { now = START + MINUTE, shopNeedsTab = false } = {}) {
  const looks = [];
  const look = async (via) => {
    looks.push(via);
    return findingOf(watch, pages[via]);
  };
  const { change, finding, startsAfresh } = await examine(watch, look, shopNeedsTab, now);
  return { looks: looks.join(), method: change?.method, outcome: finding.outcome, ...change, startsAfresh };
}

test.each([
  ['agrees', { fetch: shown(50) }, { looks: 'fetch', method: 'fetch' }],
  ['has another price', { fetch: shown(40), tab: shown(50) }, { looks: 'fetch,tab', method: 'tab' }],
  ['has another currency', { fetch: shown(50, { currency: 'USD' }), tab: shown(50) }, { method: 'tab' }],
  ['has another stock', { fetch: shown(50, { availability: 'OutOfStock' }), tab: shown(50) }, { method: 'tab' }],
  ['is blocked', { fetch: blocked }, { looks: 'fetch', method: undefined, outcome: 'blocked' }],
  ['and the tab have no price', { fetch: shown(null), tab: shown(null) }, { method: 'visits' }],
  [
    'and the tab show another option',
    { fetch: shown(40), tab: shown(40) },
    { method: 'visits', otherOptionPrice: eur(40) },
  ],
])('right after Watch, the fetch %s', async (_, pages, expected) => {
  const watch = await (await watching(50, { source: 'visible' })).watch();
  expect(await examined(watch, pages)).toMatchObject(expected);
});

test('a price that changed in the shop’s own data before the first check is news', async () => {
  const watch = await (await watching(50)).watch();
  const verdict = await examined(watch, { fetch: readingOf(40), tab: readingOf(40) });
  expect(verdict).toMatchObject({ method: 'fetch', outcome: 'price', startsAfresh: false });
});

test('a price that differs on a site allowed days later is recorded without an alert', async () => {
  const watch = await (await watching(50, { source: 'visible' })).watch();
  const verdict = await examined(watch, { fetch: shown(40), tab: shown(40) }, { now: START + 2 * DAY });
  expect(verdict).toMatchObject({ method: 'fetch', outcome: 'price', startsAfresh: true });
});

test.each([
  ['finds no price', { fetch: shown(null), tab: shown(45) }, { looks: 'fetch,tab', method: 'tab', outcome: 'price' }],
  ['and the tab find none', { fetch: shown(null), tab: shown(null) }, { method: undefined, outcome: 'no-price' }],
  ['and the tab are unsure', { fetch: shown(9, { sure: false }), tab: shown(9, { sure: false }) }, { method: 'fetch' }],
  ['is blocked', { fetch: blocked }, { looks: 'fetch', outcome: 'blocked' }],
])('later, the fetch %s', async (_, pages, expected) => {
  const watch = await (await watching(50)).watch();
  expect(await examined({ ...watch, method: 'fetch' }, pages)).toMatchObject(expected);
});

test('an address that was never seen live uses a tab where its shop needs one', async () => {
  const watch = await (await watching(null)).watch();
  expect(await examined(watch, { tab: shown(50) }, { shopNeedsTab: true })).toMatchObject({ looks: 'tab' });
});

test('a sold-out size on a page that loads with one in stock is no restock', async () => {
  const watch = await (await watching(50, { availability: 'OutOfStock' })).watch();
  expect(await examined(watch, { fetch: readingOf(50), tab: readingOf(50) })).toMatchObject({ method: 'visits' });
});
