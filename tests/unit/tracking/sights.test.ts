import { expect, test } from 'vitest';
import { updateWatches } from '@/lib/storage/watches';
import { dueAt } from '@/lib/tracking/checks/schedule';
import { eur, following, readingOf, START, watching } from './scene';

const touched = { inTab: { wasTouched: true } };

async function notAllowed(price) {
  const lamp = await watching(price);
  await updateWatches([lamp.id], () => ({ allowed: false }));
  return lamp;
}

test('a click that shows something new starts a check at once, which has the last word', async () => {
  const lamp = await following(14);
  const watch = await lamp.check(readingOf(10, touched), { via: 'click' });
  expect(dueAt(watch, { intervalHours: 6, paused: false }, lamp.now())).toBe(lamp.now());
  await lamp.run({ fetch: readingOf(14), tab: readingOf(14) });
  expect([await lamp.history(), await lamp.alerts()]).toEqual([[14], []]);

  await lamp.check(readingOf(6), { via: 'click' });
  expect([await lamp.run({ fetch: readingOf(6) }), await lamp.alerts()]).toEqual(['fetch', ['drop 6']]);
});

test('where no check can decide and the page names no option, a click is believed and a visit is not', async () => {
  const lamp = await notAllowed(14);
  await lamp.check(readingOf(10, touched), { via: 'visit' });
  await lamp.check(readingOf(12, touched), { via: 'click' });
  expect(await lamp.history()).toEqual([14, 12]);
});

test.each([
  ['click', 64],
  ['visit', 64],
  ['click', 45],
])('a %s in a tab from before the last reading, which shows %i, changes nothing', async (via, price) => {
  const lamp = await notAllowed(64);
  await lamp.check(readingOf(50), { via: 'click' });
  await lamp.check(readingOf(price, { inTab: { loadedAt: START } }), { via });
  expect([await lamp.history(), await lamp.alerts()]).toEqual([[64, 50], ['drop 50']]);
});

test.each([
  ['counts, where the check found no change', 64, 48, [64, 48], ['drop 48']],
  ['is old, where the check found a change', 80, 64, [64, 80], []],
])('a tab that loaded during a check %s', async (_name, checked, shown, history, alerts) => {
  const lamp = await notAllowed(64);
  await lamp.check(readingOf(checked), { took: 5000 });
  await lamp.check(readingOf(shown, { inTab: { loadedAt: lamp.now() - 2000 } }), { via: 'click' });
  expect([await lamp.history(), await lamp.alerts()]).toEqual([history, alerts]);
});

test('a far price that wobbles is still confirmed by its second reading', async () => {
  const lamp = await watching(249);
  await lamp.prices(15.01, 14.98);
  expect(await lamp.alerts()).toEqual(['drop 14.98']);
});

test('a correction of another product at the shop is no drop, and later drops count from it', async () => {
  const lamp = await following(100);
  const corrected = (price, uncorrected) => ({ fetch: { ...readingOf(price), uncorrected: eur(uncorrected) } });
  await lamp.run(corrected(90, 100));
  await lamp.run(corrected(81, 90));
  expect(await lamp.alerts()).toEqual(['drop 81']);
});
