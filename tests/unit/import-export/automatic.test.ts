import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '@/lib/core/time';
import { isDue, outdated } from '@/lib/import-export/automatic/plan';

const NOON = new Date(2026, 5, 1, 12).getTime();
const copyAt = (at) => ({ at, paths: [`${at}.json`] });

test.each([
  ['on time', { isOn: true, nextAt: NOON }, true],
  ['after a month asleep', { isOn: true, nextAt: NOON - 30 * DAY }, true],
  ['after the clock ran a year ahead', { isOn: true, nextAt: NOON + 365 * DAY }, true],
  ['within the week', { isOn: true, nextAt: NOON + 7 * DAY }, false],
  ['while turned off', { isOn: false, nextAt: 0 }, false],
])('whether a backup is due %s', (_, state, due) => {
  expect(isDue(state, NOON)).toBe(due);
});

test("several backups in a day push out only that day's", () => {
  const weeks = [21, 14, 7].map((days) => copyAt(NOON - days * DAY));
  const today = [0, 1, 2].map((hours) => copyAt(NOON + hours * HOUR));
  expect(outdated([...weeks, ...today])).toEqual(today.slice(0, 2));
  expect(outdated([copyAt(NOON - 28 * DAY), ...weeks, today[0]])).toEqual([copyAt(NOON - 28 * DAY)]);
});

test('the copy just made is kept, whatever the clock did, with at most three others', () => {
  const keepsLast = (hours) => {
    const copies = hours.map((hour) => copyAt(NOON + hour * HOUR));
    const kept = copies.filter((copy) => !outdated(copies).includes(copy));
    return kept.length <= 4 && kept.at(-1) === copies.at(-1);
  };
  fc.assert(fc.property(fc.array(fc.nat(500), { minLength: 1 }), keepsLast), { seed: 1 });
});
