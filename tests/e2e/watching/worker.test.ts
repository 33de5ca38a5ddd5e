import { beforeAll, expect, test } from 'vitest';
import { DAY, SECOND } from '@/lib/core/time';
import { productPage } from '@/tests/shop/product-page';
import { sendHtml } from '@/tests/shop/shop';
import { click, see, until, useRig } from '../support';
import { backstageOf, startWatching, watcherOf } from './watcher';

const rig = useRig();
const SITES = ['tabs', 'visits', 'polite', 'slow', 'revoked', 'options'].map((name) => `http://${name}.test/`);
let stage = null;

beforeAll(async () => {
  await rig.grant(...SITES);
  stage = await backstageOf(rig);
});

const tabAt = async (url) => (await stage.tabs()).find((tab) => tab.url === url);

test('a check’s tab is muted, stays behind, is closed after the worker dies, and is the user’s once they turn to it', async () => {
  const lamp = rig.shop('tabs.test').product({ scripted: true });
  const watch = await startWatching(stage, lamp.url);
  lamp.price = '50.00';
  await watch.request();
  const orphan = await until(() => tabAt(lamp.url));
  await rig.killWorker();
  expect(orphan).toMatchObject({ active: false, mutedInfo: { muted: true } });
  await stage.ask('afterImport', null);
  await watch.checked();
  await until(async () => !(await tabAt(lamp.url)));
  expect([await watch.history(), (await watch.alerts()).length]).toEqual([[64, 50], 1]);

  const front = (await stage.tabs()).find((tab) => tab.active);
  await watch.request();
  const taken = await until(() => tabAt(lamp.url));
  await stage.activate(taken.id);
  await stage.activate(front.id);
  await watch.checked();
  expect(await tabAt(lamp.url)).toMatchObject({ id: taken.id, mutedInfo: { muted: false } });
  await stage.close(taken.id);
});

test('a visit records the price of a shop that blocks checks, and the badge counts the alert until it is seen', async () => {
  const shop = rig.shop('visits.test');
  const watch = await startWatching(stage, shop.product().url);
  await stage.ask('markSeen', {});
  shop.route('/products/arc-lamp', (_request, response) => response.writeHead(403).end());
  expect((await watch.check()).lastCheck.outcome).toBe('blocked');

  const tab = await rig.visit(`${shop.product({ price: '50.00' }).url}?utm_source=mail`);
  await expect.poll(watch.history).toEqual([64, 50]);
  await tab.close();
  await expect.poll(() => stage.badge()).toBe('1');
  await stage.ask('markSeen', {});
  expect(await stage.badge()).toBe('');
});

test('a watch whose prompt goes unanswered is saved, and is checked once its site is allowed', async () => {
  const shop = rig.shop('later.test');
  const lamp = shop.product();
  const tab = await rig.visit(lamp.url);
  await click(await rig.popup(tab), 'Watch');
  const { id, allowed } = await until(() => stage.findWatchByUrl(lamp.url));
  await tab.close();
  expect(allowed).toBe(false);

  lamp.price = '50.00';
  await rig.grant(lamp.url);
  const watch = watcherOf(stage, id);
  await watch.when(({ check }) => check.via === 'fetch');
  expect(await watch.history()).toEqual([64, 50]);
});

test('a click on the icon after choosing a cheaper option is no drop', async () => {
  const extraHtml = `<button onclick="document.querySelector('.price').textContent = '$50.00'">Small</button>`;
  const lamp = rig.shop('options.test').product({ markup: 'none', extraHtml });
  const watch = await startWatching(stage, lamp.url);
  const tab = await rig.visit(lamp.url);
  await click(tab, 'Small');
  await see(await rig.popup(tab), '$50.00');
  await until(async () =>
    (await stage.listActivity()).some(({ via, watchId }) => via === 'click' && watchId === watch.id),
  );
  await watch.checked();
  await tab.close();
  expect([await watch.history(), await watch.alerts()]).toEqual([[64], []]);
});

test('a revoked site keeps its watch and is not asked again', async () => {
  const shop = rig.shop('revoked.test');
  const watch = await startWatching(stage, shop.product().url);
  await stage.revoke(shop.origin);
  await watch.when(({ allowed }) => !allowed);
  expect([await watch.request(), await watch.history()]).toEqual([{ queued: 0, putOff: 0 }, [64]]);
});

test('after a restart, overdue checks catch up spaced out, and a slow shop holds up no other', async () => {
  const shop = rig.shop('polite.test');
  const lamps = ['One', 'Two', 'Three'].map((name) => shop.product({ name: `Lamp ${name}` }));
  const ids = [];
  for (const { url } of [rig.shop('slow.test').product(), ...lamps]) ids.push((await startWatching(stage, url)).id);
  await expect.poll(async () => (await stage.alarm('checks')).scheduledTime).toBeGreaterThan(Date.now() + 60 * SECOND);

  const times = [];
  let held = null;
  rig.shop('slow.test').route('/products/arc-lamp', (_request, response) => (held = response));
  for (const lamp of lamps) {
    shop.route(new URL(lamp.url).pathname, (_request, response) => {
      times.push(Date.now());
      sendHtml(response, productPage({ ...lamp, price: '50.00' }));
    });
  }
  await stage.setLastCheck(ids, { at: Date.now() - DAY, outcome: 'price' });
  await rig.restart();
  stage = await backstageOf(rig);
  for (const id of ids.slice(1)) await expect.poll(watcherOf(stage, id).history).toEqual([64, 50]);
  expect([times.length, held.closed]).toEqual([3, false]);
  expect(Math.min(times[1] - times[0], times[2] - times[1])).toBeGreaterThanOrEqual(2 * SECOND);
  sendHtml(held, productPage(lamps[0]));
});

test('deleting everything leaves no data, permission, notification or alarm', async () => {
  await stage.ask('eraseEverything', null);
  const left = async () => [
    await stage.listWatches(),
    await stage.listAlerts(),
    await stage.listActivity(),
    await stage.listPaces(),
    await rig.notifications(),
    (await (await rig.backstage()).evaluate(() => chrome.permissions.getAll())).origins,
    await (await rig.backstage()).evaluate(() => chrome.alarms.getAll()),
  ];
  await expect.poll(async () => (await left()).flat()).toEqual([]);
});
