import { describe, expect, test } from 'vitest';
import { stockOfWatch } from '@/lib/core/stock';
import { DAY, HOUR, MINUTE } from '@/lib/core/time';
import { findingOf } from '@/lib/tracking/finding';
import { healthOf } from '@/lib/tracking/health';
import { following, groupOf, readingOf, watching } from '../scene';

const shown = (price, options) => readingOf(price, { source: 'visible', ...options });
const both = (reading) => ({ fetch: reading, tab: reading });
const blocked = readingOf(null, { kind: 'blocked' });
const touched = { inTab: { wasTouched: true } };

test.each([
  ['agrees', { fetch: shown(50) }, 'fetch', 'fetch'],
  ['has another price', { fetch: shown(40), tab: shown(50) }, 'fetch,tab', 'tab'],
  ['has no currency', { fetch: shown(50, { currency: null }), tab: shown(50) }, 'fetch,tab', 'tab'],
  ['has another stock', { fetch: shown(50, { availability: 'OutOfStock' }), tab: shown(50) }, 'fetch,tab', 'tab'],
  ['is blocked', { fetch: blocked, tab: shown(50) }, 'fetch,tab', 'tab'],
  ['is told to wait', { fetch: 429 }, 'fetch', undefined],
  ['meets a server error', { fetch: 500 }, 'fetch', undefined],
])('right after Watch, the fetch %s', async (_, pages, looks, via) => {
  const lamp = await watching(50, { source: 'visible' });
  expect([await lamp.run(pages), (await lamp.watch()).check.via]).toEqual([looks, via]);
  expect([await lamp.history(), await lamp.alerts()]).toEqual([[50], []]);
});

test.each([
  ['finds no price', { fetch: shown(null), tab: shown(45) }, 'tab', 'price'],
  ['finds only a range', { fetch: shown(20, { isRange: true }), tab: shown(50) }, 'tab', 'price'],
  ['and the tab find no price', both(shown(null)), 'fetch', 'no-price'],
  ['and the tab are unsure', both(shown(9, { sure: false })), 'fetch', 'unsure'],
])('later, the fetch %s', async (_, pages, via, outcome) => {
  const lamp = await following(50);
  await lamp.run(pages);
  expect(await lamp.watch()).toMatchObject({ check: { via }, lastCheck: { outcome } });
});

test.each([
  ['as it loaded', { source: 'visible' }],
  ['after a click in it, from its own data', touched],
])('a page watched %s alerts where the first check fails and the price then falls', async (_, options) => {
  const lamp = await watching(50, options);
  await lamp.run({ fetch: 503 });
  await lamp.run(both(readingOf(40, { source: options.source })));
  expect([await lamp.alerts(), (await lamp.watch()).check.via]).toEqual([['drop 40'], 'fetch']);
});

test.each([
  ['price', { source: 'visible' }, shown(40)],
  ['stock', { availability: 'OutOfStock' }, readingOf(50)],
])('an option that the page does not name, with another %s, is asked about', async (_, options, loaded) => {
  const lamp = await watching(50, { ...options, ...touched });
  await lamp.run(both(loaded));
  await lamp.check(loaded, { via: 'visit' });
  expect([await lamp.history(), await lamp.alerts()]).toEqual([[50], ['attention null']]);
  expect(healthOf(await lamp.watch(), lamp.now())).toMatchObject({ state: 'which-option', needsAttention: true });
});

test.each([40, 60])(
  'an unnamed option that rewrote the product data, which loads at %i, is asked about',
  async (price) => {
    const lamp = await watching(50, touched);
    await lamp.run(both(readingOf(price)), MINUTE);
    expect([await lamp.history(), await lamp.alerts()]).toEqual([[50], ['attention null']]);
  },
);

test.each([40, 60])(
  'a size whose colour the page does not name, and that loads at %i, is asked about',
  async (price) => {
    const groups = [groupOf('Size', ['S', 'L'], 'L')];
    const lamp = await watching(50, { source: 'visible', groups, ...touched });
    await lamp.run(both(shown(price, { groups })));
    expect([await lamp.history(), await lamp.alerts()]).toEqual([[50], ['attention null']]);
  },
);

describe('where a script sets the price', () => {
  test.each([
    ['lowers', 100, 80],
    ['raises', 80, 100],
  ])('and %s it, a check that was too quick for it records nothing', async (_, html, real) => {
    const lamp = await watching(real);
    const slowOnce = () => ({ fetch: shown(html), tab: [shown(html), shown(real)] });
    await lamp.run(slowOnce());
    await lamp.run(slowOnce());
    await lamp.check(shown(html), { via: 'visit' });
    await lamp.run({ fetch: shown(html), tab: shown(real) });
    expect([await lamp.history(), await lamp.alerts()]).toEqual([[real], []]);
  });

  test('a shop that starts to is found out by the weekly tab, and one that stops by the daily fetch', async () => {
    const lamp = await following(100);
    const pages = { fetch: shown(100), tab: shown(80) };
    expect([await lamp.run(pages, 6 * DAY), await lamp.run(pages, DAY)]).toEqual(['fetch', 'fetch,tab']);
    expect([await lamp.run(pages), await lamp.alerts()]).toEqual(['tab', ['drop 80']]);
    await lamp.run(both(shown(80)), DAY + HOUR);
    expect((await lamp.watch()).check.via).toBe('fetch');
  });

  test.each([
    ['a background tab too', 90, ['drop 90']],
    ['no check', 100, []],
  ])('a member price that visits show, and %s, does not alert at each visit', async (_, inTab, alerts) => {
    const lamp = await following(100);
    const pages = { fetch: shown(100), tab: shown(inTab) };
    for (const _visit of [1, 2, 3]) {
      await lamp.check(shown(90), { via: 'visit' });
      for (const _check of [1, 2, 3]) await lamp.run(pages, DAY);
    }
    expect(await lamp.alerts()).toEqual(alerts);
  });
});

describe('a drop in the HTML of a page with scripts', () => {
  const scripted = (price) => (watch) => ({ ...findingOf(watch, shown(price)), hasScripts: true });

  test.each([
    ['is told once a tab bears it out', 80, shown(80), 'fetch,tab', ['drop 80'], 'fetch'],
    ['is none where a script keeps the price up', 80, shown(100), 'fetch,tab', [], 'tab'],
    ['is told at the price that a tab shows', 80, shown(90), 'fetch,tab', ['drop 90'], 'tab'],
    ['is told where tabs are turned away', 80, blocked, 'fetch,tab', ['drop 80'], 'fetch'],
    ['costs no tab if it would not alert', 99, shown(99), 'fetch', [], 'fetch'],
  ])('%s', async (_, html, tab, looks, alerts, via) => {
    const lamp = await following(100);
    expect(await lamp.run({ fetch: scripted(html), tab })).toBe(looks);
    expect([await lamp.alerts(), (await lamp.watch()).check.via]).toEqual([alerts, via]);
  });

  test('waits for one more try of a tab that fails, and no longer', async () => {
    const lamp = await following(100);
    await lamp.run({ fetch: scripted(80), tab: 500 });
    expect(await lamp.alerts()).toEqual([]);
    await lamp.run({ fetch: scripted(80), tab: 500 });
    expect(await lamp.alerts()).toEqual(['drop 80']);
  });
});

test.each([
  ['moments after Watch is only a doubt', 80, MINUTE, 'maybe-changed null'],
  ['moments after Watch, and far lower, is only a doubt', 40, MINUTE, 'maybe-changed null'],
  ['an hour after Watch is a drop', 80, HOUR, 'drop 80'],
])('a first check that reads lower %s, and later drops count', async (_, price, after, alert) => {
  const lamp = await watching(100);
  await lamp.run(both(shown(price)), after);
  await lamp.run(both(shown(price)), MINUTE);
  await lamp.run(both(shown(price - 10)));
  expect(await lamp.alerts()).toEqual([alert, `drop ${price - 10}`]);
});

test('a shop that refuses three checks in a row updates on visits, until it lets one in again', async () => {
  const lamp = await following(50);
  for (const _ of [1, 2, 3, 4]) await lamp.run(both(403));
  expect(healthOf(await lamp.watch(), lamp.now()).state).toBe('visits-only');
  await lamp.check(readingOf(45), { via: 'visit' });
  await lamp.run({ fetch: readingOf(45) });
  expect([await lamp.alerts(), (await lamp.watch()).check.state]).toEqual([['attention null', 'drop 45'], 'following']);
});

test('what a visit showed is recorded where the check after it fails', async () => {
  const lamp = await following(50);
  await lamp.check(readingOf(45), { via: 'visit' });
  await lamp.run(both(403));
  expect(await lamp.alerts()).toEqual(['drop 45']);
});

test('a surprising price and then a 403 is blocked', async () => {
  const lamp = await following(249);
  await lamp.run({ fetch: readingOf(15) });
  expect(healthOf(await lamp.watch(), lamp.now()).state).toBe('rechecking');
  await lamp.run(both(403));
  expect([healthOf(await lamp.watch(), lamp.now()).state, await lamp.history()]).toEqual(['blocked', [249]]);
});

test('a product that three checks in a row have not found is reported once, and shows no stock', async () => {
  const lamp = await following(50);
  for (const status of [404, 404]) await lamp.run({ fetch: status });
  expect(await lamp.alerts()).toEqual([]);
  for (const status of [404, 500, 404]) await lamp.run({ fetch: status });
  expect([await lamp.alerts(), stockOfWatch(await lamp.watch())]).toEqual([['attention null'], null]);
});
