import { expect, it } from 'vitest';
import { newWatch } from '@/lib/core/new-watch';
import { HOUR } from '@/lib/core/time';
import { saveWatch } from '@/lib/storage/watches';
import { conclude } from '@/lib/tracking/checks/check';
import { isListedDrop } from '@/lib/tracking/checks/listed-drop';
import { findingOf } from '@/lib/tracking/finding';
import { eur, readingOf, START, sceneOf } from './scene';

const [ARC, KILN] = ['https://lamps.test/arc', 'https://lamps.test/kiln'];
const row = (url, price, isRange = false) => ({ url, price: eur(price), isRange });

/** Ticks the lamp at 80 beside another at 50, and checks it an hour later. */
async function firstCheck(reading, rows, url = 'https://lamps.test/all') {
  const listed = { url, price: eur(80), witnesses: [{ url: KILN, price: eur(50) }] };
  const watch = await saveWatch(newWatch(ARC, START, { allowed: true, listed }));
  const finding = findingOf(watch, reading);
  let looks = 0;
  const isDrop = await isListedDrop(watch, finding, async () => (++looks ? rows : []));
  await conclude(watch, { via: 'fetch', finding, isListedDrop: isDrop }, 0, START + HOUR);
  const scene = sceneOf(watch.id);
  expect((await scene.watch()).listed).toBeNull();
  return { history: await scene.history(), alerts: await scene.alerts(), looks };
}

it('tells of a drop before the first check, where the list shows it too', async () => {
  const found = await firstCheck(readingOf(72), [row(`${ARC}?utm_source=list`, 72), row(KILN, 50)]);
  expect(found).toEqual({ history: [80, 72], alerts: ['drop 72'], looks: 1 });
});

it.each([
  ['still shows its own price, as with tax', [row(ARC, 80), row(KILN, 50)]],
  ['shows every row otherwise', [row(ARC, 72), row(KILN, 45)]],
  ['shows a "from" price', [row(ARC, 72, true), row(KILN, 50)]],
  ['has two rows for the page', [row(ARC, 72), row(ARC, 80), row(KILN, 50)]],
  ['cannot be read', []],
])("starts from the page's lower price, in silence, where the list %s", async (_, rows) => {
  expect(await firstCheck(readingOf(72), rows)).toMatchObject({ history: [72], alerts: [] });
});

it.each([
  ['the same price', readingOf(80), undefined],
  ['a higher price', readingOf(90), undefined],
  ['an unsure price', readingOf(72, { sure: false }), undefined],
  ['another currency', readingOf(72, { currency: 'GBP' }), undefined],
  ['a row of a cart', readingOf(72), 'https://lamps.test/cart'],
  ["a row of another site's list", readingOf(72), 'https://deals.test/all'],
])('does not open the list again for %s', async (_, reading, url) => {
  expect(await firstCheck(reading, [row(ARC, 72), row(KILN, 50)], url)).toMatchObject({ alerts: [], looks: 0 });
});
