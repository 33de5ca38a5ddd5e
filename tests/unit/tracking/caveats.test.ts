// @vitest-environment happy-dom
// An alert that is only a guess says why.
import { expect, test } from 'vitest';
import { describeHealth } from '@/components/shared/wording/health';
import { listAlerts } from '@/lib/storage/alerts';
import { healthOf } from '@/lib/tracking/health';
import { alertsOver, BUY, price } from './buy-boxes';
import { following, readingOf } from './scene';

const reasons = async () => (await listAlerts()).map(({ kind, lines }) => [kind, ...(lines ?? [])].join(' '));
const box = (amount, line = '', name = 'Arc Lamp') => `<h1>${name}</h1>${price(amount)}<p>${line}</p>${BUY}`;
const grades = (amount, fair, good) =>
  `<h1>Arc Lamp</h1>${price(amount)}<div><div class="grade"><i>Fair</i><small>€${fair}.00</small></div><div class="grade"><i>Good</i><small>€${good}.00</small></div></div>${BUY}`;

test.each([
  ['in the row that the price stood in', grades(90, 70, 90)],
  ['in that row, renamed', grades(90, 70, 90).replace('Good', 'Great')],
])('a drop %s is sure', async (_, later) => {
  await alertsOver(grades(100, 70, 100), later);
  expect(await reasons()).toEqual(['drop']);
});

test.each([
  ['otherVariant', grades(100, 70, 100), grades(70, 70, 100)],
  ['dearerShipping', box(100, 'Free delivery'), box(70, '€39.99 delivery')],
  ['otherVariant', box(100, 'Size: King'), box(70, 'Size: Twin')],
  ['lesserPack', box(100, '', 'Arc Lamp, set of 2'), box(70)],
  ['renamed', box(100, '', 'Arc Lamp with Shade'), box(70)],
  ['lesserGoods', box(100), box(70, '', 'Arc Lamp (Seconds)')],
  ['net', box(100), `<p><span class="price">€70.00</span> excl. VAT</p>${BUY}`],
])('a changed page is doubted as %s', async (caveat, before, after) => {
  await alertsOver(before, after);
  expect(await reasons()).toEqual([`maybe-changed caveat_${caveat}`]);
});

test.each([
  ['otherCountry', { url: 'https://lamps.test/en-ie/arc' }, { url: 'https://lamps.test/en-de/arc' }],
  ['redirected', {}, { url: 'https://lamps.test/arc-pink' }],
  ['recoded', { sku: 'AP-1' }, { sku: 'AP-1-OB' }],
  ['recoded', { sku: 'AP-1' }, { sku: 'ZX-9' }],
])('a lower price is doubted as %s', async (caveat, before, after) => {
  const { lastCheck } = await (await following(100, before)).check(readingOf(70, after));
  expect(lastCheck.caveat).toBe(caveat);
  expect(await reasons()).toEqual([`maybe-changed caveat_${caveat}`]);
});

test('the watch list gives the reason while it holds, and a sure drop gives none', async () => {
  const lamp = await following(100);
  const health = async () => healthOf(await lamp.watch(), lamp.now());
  await lamp.check(readingOf(70, { url: 'https://lamps.test/arc-pink' }));
  expect([(await health()).caveat, describeHealth(await health()).detail]).toEqual([
    'redirected',
    'healthCaveatDetail',
  ]);
  await lamp.check(readingOf(80));
  expect([(await health()).caveat, (await reasons())[0]]).toEqual([undefined, 'drop']);
});
