import { expect, it } from 'vitest';
import { ROW_GROUP } from '@/lib/core/named-price';
import { DAY } from '@/lib/core/time';
import { setRule } from '@/lib/tracking/set-rule';
import { watchOffer } from '@/lib/tracking/watch';
import { groupOf, readingOf, START, sceneOf } from './scene';

function planAt(amount, period = 'month', inTab = {}) {
  const reading = readingOf(amount, { source: 'visible', groups: [groupOf(ROW_GROUP, ['Pro'], 'Pro')], inTab });
  return { ...reading, price: { ...reading.price, period } };
}

async function watchingPlan(reading) {
  return sceneOf((await watchOffer(reading, { pick: null, allowed: true }, START)).id);
}

it('tells of a rise at once, of a flap only once, and of a return that lasts', async () => {
  const scene = await watchingPlan(planAt(10));
  for (const amount of [10, 10.1, 12, 12, 10, 12, 10, 12]) await scene.check(planAt(amount));
  expect(await scene.alerts()).toEqual(['rise 12', 'drop 10']);
  await scene.check(planAt(12), { after: DAY });
  await scene.check(planAt(12), { after: DAY });
  expect(await scene.alerts()).toEqual(['rise 12', 'drop 10', 'rise 12']);
});

it("keeps to the user's own rule", async () => {
  const scene = await watchingPlan(planAt(10));
  await setRule([scene.id], { kind: 'percent', percent: 5 });
  await scene.check(planAt(12));
  expect(await scene.alerts()).toEqual([]);
});

it("never compares a year's price with a month's", async () => {
  const scene = await watchingPlan(planAt(100));
  await scene.check(planAt(120, 'year'));
  expect([await scene.history(), await scene.alerts()]).toEqual([[100], []]);
});

it('asks, and tells of no rise, where the user may have switched the page to other billing', async () => {
  const scene = await watchingPlan(planAt(8, 'month', { wasTouched: true }));
  await scene.run({ fetch: planAt(10), tab: planAt(10) });
  expect([await scene.history(), await scene.alerts()]).toEqual([[8], ['attention null']]);
});
