import { expect, it } from 'vitest';
import { DAY } from '@/lib/core/time';
import { reserveCall, reserveQuestion, usageAt } from '@/lib/storage/usage';

const NOON = new Date(2030, 0, 10, 12).getTime();

it('starts the cap afresh each day, and totals 30 days', async () => {
  expect([await reserveCall(1, NOON), await reserveCall(1, NOON), await reserveCall(1, NOON + DAY)]).toEqual([
    true,
    false,
    true,
  ]);
  expect(await usageAt(NOON + DAY)).toMatchObject({ today: { calls: 1 }, month: { calls: 2 } });
  expect(await usageAt(NOON + 30 * DAY)).toMatchObject({ today: { calls: 0 }, month: { calls: 1 } });
});

it('limits unasked questions by shop and by day', async () => {
  const ask = (shop, now) => reserveQuestion(shop, 1, now);
  const allowed = [
    await ask('a.test', NOON),
    await ask('a.test', NOON),
    await ask('b.test', NOON),
    await ask('a.test', NOON + DAY),
  ];
  expect(allowed).toEqual([true, false, true, true]);
});
