import { expect, test } from 'vitest';
import { newWatch } from '@/lib/core/new-watch';
import { DAY, HOUR, MINUTE, SECOND } from '@/lib/core/time';
import { paceAfter, siteOf, waitsUntil } from '@/lib/tracking/checks/pace';
import { dueAt } from '@/lib/tracking/checks/schedule';

const NOW = Date.UTC(2026, 0, 1);
const rushed = { rushUntil: NOW + DAY, alertMemory: { stock: 'OutOfStock' } };
const after = (outcome, failures) => ({ lastCheck: { at: NOW, outcome }, failures });

test.each([
  ['by default', {}, 6 * HOUR],
  ['by its own interval', { intervalHours: 1 }, HOUR],
  ['sold out and rushed', rushed, 5 * MINUTE],
  ['rushed, and back in stock', { ...rushed, alertMemory: { stock: 'InStock' } }, 6 * HOUR],
  ['rushed until a moment ago', { ...rushed, rushUntil: NOW }, 6 * HOUR],
  ['rushed, and blocked three times', { ...rushed, ...after('blocked', 3) }, 20 * MINUTE],
  ['paused', { paused: true }, null],
  ['paused, on request', { paused: true, requestedAt: NOW }, 0],
  ['not allowed', { allowed: false, requestedAt: NOW }, null],
  ['where the shop blocks checks', { check: { state: 'blocked' } }, DAY],
  ['while its option is unknown', { choice: 'unknown' }, null],
  ['right after Watch', { check: { state: 'starting' } }, 0],
  ['after the clock was set back', { lastCheck: { at: NOW + DAY, outcome: 'price' } }, 0],
  ['offline once', after('offline', 1), 15 * MINUTE],
  ['offline three times', after('offline', 3), HOUR],
  ['offline for long', after('offline', 5000), 6 * HOUR],
  ['blocked twice', after('blocked', 2), 12 * HOUR],
  ['blocked for long', after('blocked', 9), DAY],
])('the wait for the next check: %s', (_, fields, wait) => {
  const watch = newWatch('https://lamps.test/arc', 0, {
    allowed: true,
    check: { state: 'following', via: 'fetch' },
    ...after('price', 0),
    ...fields,
  });
  expect(dueAt(watch, { intervalHours: 6, paused: false }, NOW)).toBe(wait === null ? null : NOW + wait);
});

const PACE = { site: 'lamps.test', nextAt: 0, retryAt: 0, failures: 0 };

test.each([
  [429, '120', 2 * MINUTE],
  [503, new Date(NOW + HOUR).toUTCString(), HOUR],
  [429, null, 15 * MINUTE],
  [429, 'soon', 15 * MINUTE],
  [429, '99999999999', 7 * DAY],
  [200, '120', 0],
])('a %i with Retry-After %s', (status, retryAfter, wait) => {
  expect(paceAfter(PACE, { outcome: 'blocked', status, retryAfter }, NOW, 0).retryAt).toBe(NOW + wait);
});

test('the pause between requests has jitter, grows while a site fails, and recovers', () => {
  const pause = (failures, outcome, jitter) => paceAfter({ ...PACE, failures }, { outcome }, 0, jitter).nextAt / SECOND;
  expect([
    pause(0, 'price', 0),
    pause(0, 'price', 1),
    pause(1, 'error', 0),
    pause(9, 'error', 0),
    pause(9, 'price', 0),
  ]).toEqual([2, 3, 8, 16, 2]);
});

test('a clock that is set back three days does not keep us away from a shop', () => {
  const pace = paceAfter(PACE, { outcome: 'price', status: 200 }, NOW, 0);
  expect(waitsUntil(pace, NOW - 3 * DAY)).toBe(0);
});

test('regional hosts are one site, and shops on a platform are not', () => {
  expect(siteOf('https://de.lamps.co.uk/')).toBe(siteOf('https://www.lamps.co.uk/'));
  expect(siteOf('https://a.myshopify.com/')).not.toBe(siteOf('https://b.myshopify.com/'));
});
