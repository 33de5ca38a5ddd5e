import { beforeEach, expect, test } from 'vitest';
import { money } from '@/lib/core/money/money';
import { click, fill, see, until, useRig } from './support';

const rig = useRig();
const store = () => rig.module('tests/e2e/support/arrange.ts');
const stored = async (pick) =>
  (await (await store()).listWatches()).toSorted((a, b) => a.name.localeCompare(b.name)).map(pick);
const target = (dollars) => ({ kind: 'target', target: money(dollars, 0, 'USD') });
const targets = () => stored(({ rule: { target } }) => (target ? target.units / 10 ** target.scale : null));

beforeEach(async () => (await store()).clearDatabase());

async function more(page, item) {
  await click(page, 'More', 'button');
  await click(page, item);
}

test('the bulk bar saves an alert, an interval and a link for the ticked rows alone, and undoes them', async () => {
  const { addWatch } = await store();
  await addWatch('http://lamps.test/arc', 'Arc Lamp', [['64', 1]], { rule: target(55) });
  await addWatch('http://lights.test/bow', 'Bow Light', [['60', 1]]);
  await addWatch('http://lamps.test/cord', 'Cord', [['9', 1]]);
  const page = await rig.open('dashboard.html');

  await click(page, 'Select Arc Lamp');
  await more(page, 'Set an alert…');
  expect(await (await page.waitForSelector('dialog .rule-value input')).evaluate(({ value }) => Number(value))).toBe(
    55,
  );
  await page.keyboard.press('Escape');

  await click(page, 'Select Bow Light');
  await more(page, 'Set an alert…');
  await see(page, 'These products have different alerts.');
  await click(page, 'At a target price', 'radio');
  await fill(page, 'Alert me under', '50');
  await click(page, 'Save alert');
  await see(page, 'Alert saved.');
  expect(await targets()).toEqual([50, 50, null]);
  await click(page, 'Undo');
  await expect.poll(targets, { timeout: 10_000 }).toEqual([55, null, null]);

  await more(page, 'Set how often to check…');
  await fill(page, 'Check the price', '72');
  await click(page, 'Save');
  await see(page, 'Saved.');
  expect(await stored(({ intervalHours }) => intervalHours)).toEqual([72, 72, null]);

  await more(page, 'Link as one product');
  await see(page, 'lights.test Cheapest of 2');
  await see(page, 'All 2');
  await click(page, 'Undo');
  await see(page, 'All 3');
  await page.close();
});

test('Snooze keeps a drop off the desktop, and the popup counts products and knows a bought one', async () => {
  const gtin = '4006381333931';
  const lamp = rig.shop('lamps.test').product({ price: '64.00', gtin });
  const rival = rig.shop('lights.test').product({ price: '70.00', gtin });
  await rig.grant(lamp.url, rival.url);
  const { askWatching } = await rig.module('lib/tracking/client.ts');
  await askWatching('watchAddresses', [{ url: lamp.url }, { url: rival.url }]);
  const page = await rig.open('dashboard.html');
  await see(page, 'Cheapest of 2');

  await click(page, 'Select all');
  await click(page, 'Snooze', 'button');
  await click(page, 'For 7 days');
  await see(page, 'Snoozed 1');
  const daysLeft = ({ product }) => Math.round((product.snoozedUntil - Date.now()) / 86_400_000);
  expect(await stored(daysLeft)).toEqual([7, 7]);

  const { listAlerts } = await rig.module('lib/storage/alerts.ts');
  lamp.price = '58.00';
  await click(page, 'Check now');
  await until(async () => (await listAlerts()).length === 1, 'the snoozed drop');
  expect(await rig.notifications()).toEqual([]);

  await click(page, 'Snooze', 'button');
  await click(page, 'End the snooze');
  await see(page, 'Notifications are on again.');
  lamp.price = '52.00';
  await click(page, 'Check now');
  await until(async () => (await rig.notifications()).length === 1, 'a notification');

  await click(page, 'Arc Lamp', 'link');
  await click(page, 'Bought', 'button');
  await click(page, 'Mark as bought');
  await see(page, 'You saved $12.00');
  const popup = await rig.popup(await rig.visit(lamp.url));
  await see(popup, 'Bought for $52.00 at lamps.test');
  await click(popup, 'Watch again');
  await see(popup, /Watching .*My watch list \(1\)/);
});
