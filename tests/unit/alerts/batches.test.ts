import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { planBatches } from '@/lib/alerts/batches';
import { releaseAt } from '@/lib/alerts/timing';
import { HOUR, MINUTE } from '@/lib/core/time';
import { alertOf, NOON, usd } from './support';

const ALWAYS = { quietHours: null, digest: null };
const NIGHT = { from: '22:00', to: '07:00' };
const at = (day, hours, minutes = 0) => new Date(2026, 2, day, hours, minutes).getTime();
const drops = (count, time = NOON) => Array.from({ length: count }, () => alertOf({ at: time }));
const plan = (alerts, changes = {}) =>
  planBatches(alerts, { timing: ALWAYS, isChecking: false, told: 0, now: NOON, ...changes });
const shape = ({ batches }) => batches.map(({ form, alerts }) => `${form} ${alerts.length}`);

afterEach(() => vi.unstubAllEnvs());

test('of a flood, a target and the deepest drops come singly', () => {
  const best = [{ kind: 'target', price: usd(63) }, { price: usd(20) }, { price: usd(30) }].map((it) =>
    alertOf({ at: NOON, ...it }),
  );
  const { batches } = plan([...drops(197), ...best]);
  expect(shape({ batches })).toEqual(['single 1', 'single 1', 'single 1', 'summary 197']);
  expect(batches.slice(0, 3).flatMap(({ alerts }) => alerts)).toEqual(best);
});

test('a price that a later alert has replaced is not picked out', () => {
  const past = alertOf({ at: NOON, watchId: 'lamp', price: usd(10) });
  const { batches } = plan([past, alertOf({ at: NOON, watchId: 'lamp', kind: 'change', price: usd(70) }), ...drops(4)]);
  expect(batches.at(-1).alerts).toContain(past);
});

test('the summary waits for the round to end, for half an hour at most', () => {
  const held = { isChecking: true, told: 3 };
  expect(plan(drops(5), held)).toEqual({ batches: [], wakeAt: NOON + 30 * MINUTE });
  expect(shape(plan(drops(5), { ...held, now: NOON + 30 * MINUTE }))).toEqual(['summary 5']);
});

test.each([
  [NIGHT, at(10, 21, 59), at(10, 21, 59)],
  [NIGHT, at(10, 22), at(11, 7)],
  [NIGHT, at(11, 3), at(11, 7)],
  [NIGHT, at(11, 7), at(11, 7)],
  [{ from: '09:00', to: '17:30' }, at(10, 12), at(10, 17, 30)],
  [{ from: '09:00', to: '09:00' }, at(10, 12), at(10, 12)],
])('quiet hours %o put %d off to %d', (quietHours, now, release) => {
  expect(releaseAt(alertOf({ at: NOON }), { quietHours, digest: null }, now)).toBe(release);
});

test('quiet hours end by the clock on the night that it changes', () => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  const now = Date.parse('2026-03-28T23:00+01:00');
  expect(releaseAt(alertOf({ at: now }), { quietHours: NIGHT, digest: null }, now)).toBe(
    Date.parse('2026-03-29T07:00+02:00'),
  );
});

test('a night of alerts is one summary in the morning', () => {
  const [alerts, timing] = [drops(9, at(11, 2)), { quietHours: NIGHT, digest: null }];
  expect(plan(alerts, { timing, now: at(11, 2) })).toEqual({ batches: [], wakeAt: at(11, 7) });
  expect(shape(plan(alerts, { timing, now: at(11, 7) }))).toEqual(['summary 9']);
});

test('a digest comes at its time or at the next start after it, and lets a target through if asked to', () => {
  const timing = { quietHours: null, digest: { at: '18:00', butUrgent: true } };
  const alerts = [...drops(2), alertOf({ at: NOON, kind: 'target' })];
  expect(plan(alerts, { timing })).toEqual({ batches: [{ form: 'single', alerts: [alerts[2]] }], wakeAt: at(10, 18) });
  const later = plan([...drops(2), ...drops(1, at(13, 9))], { timing, now: at(13, 9) });
  expect([shape(later), later.wakeAt]).toEqual([['digest 2'], at(13, 18)]);
  expect(shape(plan(alerts, { timing: { ...timing, digest: { at: '18:00', butUrgent: false } } }))).toEqual([]);
});

test('however a round’s alerts arrive, each is told once, in at most four messages, and never in quiet hours', () => {
  const clock = fc.integer({ min: 0, max: 23 }).map((hour) => `${String(hour).padStart(2, '0')}:00`);
  const timings = fc.record({
    quietHours: fc.option(fc.record({ from: clock, to: clock })),
    digest: fc.option(fc.record({ at: clock, butUrgent: fc.constant(false) })),
  });
  const isQuiet = ({ from, to }, now) => {
    const time = new Date(now).toTimeString().slice(0, 5);
    return from <= to ? from <= time && time < to : from <= time || time < to;
  };
  const property = fc.property(timings, fc.array(fc.nat(20), { maxLength: 20 }), (timing, arrivals) => {
    const raised = [];
    const messages = [];
    const waiting = () => raised.filter((alert) => !messages.some(({ alerts }) => alerts.includes(alert)));
    const look = (now, isChecking) => {
      const told = messages.filter(({ form }) => form === 'single').length;
      const { batches, wakeAt } = plan(waiting(), { timing, isChecking, told, now });
      if (timing.quietHours && isQuiet(timing.quietHours, now)) expect(batches).toEqual([]);
      expect(wakeAt).toBeGreaterThan(now);
      messages.push(...batches);
      return wakeAt;
    };
    arrivals.forEach((count, minute) => {
      raised.push(...drops(count, NOON + minute * MINUTE));
      look(NOON + minute * MINUTE, true);
    });
    for (let now = NOON + 20 * MINUTE; now < NOON + 72 * HOUR; ) now = look(now, false);
    expect(waiting()).toEqual([]);
    expect(messages.flatMap(({ alerts }) => alerts)).toHaveLength(raised.length);
    expect(messages.length).toBeLessThanOrEqual(timing.digest ? 1 : 4);
  });
  fc.assert(property, { seed: 1 });
});
