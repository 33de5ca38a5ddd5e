import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { updateWatches } from '@/lib/storage/watches';
import { recordIfWatched } from '@/lib/tracking/watch';
import { eur, readingOf, START, watching } from './scene';

const touched = { inTab: { wasTouched: true } };

async function watchedWith(price, fields, options) {
  const lamp = await watching(price, options);
  await updateWatches([lamp.id], () => fields);
  return lamp;
}

test('a click after choosing an option that the page does not name asks for a check instead', async () => {
  const lamp = await watchedWith(14, { method: 'fetch' });
  const watch = await lamp.check(readingOf(10, touched), { via: 'click' });
  expect([watch.requestedAt, await lamp.history(), await lamp.alerts()]).toEqual([lamp.now(), [14], []]);
});

test('where no check can decide, a click is believed and a visit is not', async () => {
  const lamp = await watchedWith(14, { allowed: false });
  await lamp.check(readingOf(10, touched), { via: 'visit' });
  await lamp.check(readingOf(12, touched), { via: 'click' });
  expect(await lamp.history()).toEqual([14, 12]);
});

test('a variant with an id is believed on a page that the user has touched', async () => {
  const lamp = await watchedWith(14, { method: 'fetch' }, { variantId: '2' });
  await lamp.check(readingOf(10, { variantId: '2', ...touched }), { via: 'click' });
  expect(await lamp.alerts()).toEqual(['drop 10']);
});

test.each(['click', 'visit'])(
  'a %s in a tab left open since before a drop does not bring the old price back',
  async (via) => {
    const lamp = await watching(64);
    await lamp.prices(50);
    await lamp.check(readingOf(64, { inTab: { loadedAt: START } }), { via });
    await lamp.prices(50);
    expect([await lamp.history(), await lamp.alerts()]).toEqual([[64, 50], ['drop 50']]);
  },
);

test('a visit that loads another option is not taken for a drop', async () => {
  const lamp = await watchedWith(14, { method: 'visits', otherOptionPrice: eur(10) });
  await lamp.check(readingOf(10), { via: 'visit' });
  expect([await lamp.history(), await lamp.alerts()]).toEqual([[14], []]);
  await lamp.check(readingOf(9), { via: 'visit' });
  await lamp.check(readingOf(12, touched), { via: 'click' });
  expect(await lamp.alerts()).toEqual(['maybe-changed null', 'drop 12']);
});

test('a sold-out size is back only once the user has chosen it again', async () => {
  const lamp = await watchedWith(50, { method: 'visits', otherOptionPrice: eur(50) }, { availability: 'OutOfStock' });
  await lamp.check(readingOf(50), { via: 'visit' });
  expect(await lamp.alerts()).toEqual([]);
  await lamp.check(readingOf(50, touched), { via: 'click' });
  expect(await lamp.alerts()).toEqual(['restock 50']);
});

test('a far price that wobbles is still confirmed by its second reading', async () => {
  const lamp = await watching(249);
  await lamp.prices(15.01, 14.98);
  expect(await lamp.alerts()).toEqual(['drop 14.98']);
});

test('a watch that updates only on visits tries checks again at a new price, or a pick', async () => {
  const lamp = await watchedWith(50, { method: 'visits', otherOptionPrice: eur(52) });
  expect((await lamp.check(readingOf(50, touched), { via: 'click' })).requestedAt).toBeNull();
  expect((await lamp.check(readingOf(45, touched), { via: 'click' })).requestedAt).toBe(lamp.now());
  const picked = await recordIfWatched(readingOf(52), { source: 'visible' }, lamp.now());
  expect(picked).toMatchObject({ method: 'untried', otherOptionPrice: null });
});
