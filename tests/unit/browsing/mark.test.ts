import { expect, test } from 'vitest';
import { joinMarks, markOf } from '@/lib/browsing/mark';
import { NO_TERMS } from '@/lib/core/terms';
import { DAY } from '@/lib/core/time';
import { eur, readingOf, START, watching } from '../tracking/scene';

const RIVAL = { url: 'https://rival.test/arc' };

async function badgeAfter(reading, { rule, rival, now = START + DAY } = {}) {
  const scene = await watching(100, { rule });
  await scene.check(reading);
  const product = [await scene.watch(), ...(rival ? [await (await watching(...rival)).watch()] : [])];
  return markOf(product[0], product, NO_TERMS, now).badge;
}

test.each([
  ['a drop', readingOf(92), {}, '-8%'],
  ['a wobble', readingOf(99.6), {}, ''],
  ['a rise', readingOf(110), {}, ''],
  ['an unsure drop', readingOf(92, { sure: false }), {}, ''],
  ['a drop that is sold out', readingOf(92, { availability: 'OutOfStock' }), {}, ''],
  ['a drop of last week', readingOf(92), { now: START + 7 * DAY }, ''],
  ['another currency', readingOf(92, { currency: 'USD' }), {}, ''],
  ['a target', readingOf(92), { rule: { kind: 'target', target: eur(92) } }, '✓'],
  ['a cheaper shop', readingOf(92), { rival: [90, RIVAL] }, '⇄'],
  ['a shop that is as cheap', readingOf(92), { rival: [92, RIVAL] }, '-8%'],
  ['a cheaper shop that is sold out', readingOf(92), { rival: [90, { ...RIVAL, availability: 'OutOfStock' }] }, '-8%'],
  ['a lower number in another currency', readingOf(92), { rival: [90, { ...RIVAL, currency: 'GBP' }] }, '-8%'],
])('the badge for %s', async (_, reading, circumstances, badge) => {
  expect(await badgeAfter(reading, circumstances)).toBe(badge);
});

test('of several options, the best news gets the badge', () => {
  const marks = [
    ['none', ''],
    ['target', '✓'],
    ['down', '-8%'],
  ].map(([news, badge]) => ({ news, badge, words: news, option: null }));
  expect(joinMarks(marks)).toMatchObject({ badge: '✓', words: 'target\ndown\nnone' });
});

test('of several options that are down, the one that fell furthest gets the badge', async () => {
  const marks = [];
  for (const price of [90, 71, 95]) {
    const scene = await watching(100, { url: `https://lamps.test/arc-${price}` });
    await scene.check(readingOf(price, { url: `https://lamps.test/arc-${price}` }));
    const watch = await scene.watch();
    marks.push({ ...markOf(watch, [watch], NO_TERMS, START + DAY), option: null });
  }
  expect(joinMarks(marks).badge).toBe('-29%');
});
