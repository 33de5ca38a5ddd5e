import { expect, test } from 'vitest';
import { pagedList } from '@/tests/shop/paged-list';
import { cards } from '@/tests/shop/product-page';
import { click, see, until, useRig } from '../support';
import { backstageOf, lamps, watchList } from './watcher';

const rig = useRig();

test('follows links, a button and a script through a drop, an arrival, a failure and a departure', async () => {
  const watched = [];
  for (const paging of ['link', 'button', 'script']) {
    const shop = rig.shop(`${paging}.test`);
    const list = pagedList(shop, 'Lamps', paging, lamps(13));
    watched.push({ paging, shop, list, watcher: await watchList(rig, list.url, 'Arc Lamp') });
  }

  // Each shop has its own pace, so they go side by side.
  const follow = async ({ paging, shop, list, watcher }) => {
    const { lastRun, lastCheck } = await watcher.when((watch) => watch.lastCheck);
    expect([paging, lastCheck.outcome]).toEqual([paging, 'complete']);
    expect(lastRun).toMatchObject({ pages: 3, ending: 'end', via: paging === 'link' ? 'fetch' : 'tab' });
    expect(lastRun.order).toHaveLength(13);

    list.items[12].price = '60.00';
    list.items = [...list.items.slice(1).reverse(), { name: 'Comet Lamp', price: '35.00' }];
    const sale = ['Shade', 'Hook', 'Tray', 'Cord', 'Bulb', 'Base', 'Clip', 'Plug'].map((name) => ({
      ...{ name: `Spare ${name}`, price: '9.00', currency: 'USD', image: '/images/spare.svg' },
    }));
    list.above = `<section><h2>Winter sale</h2>${cards(sale)}</section>`;
    expect([paging, await watcher.check()]).toEqual([paging, 'complete']);
    expect([paging, ...(await watcher.changes())]).toEqual([paging, 'drop Slate Lamp', 'new Comet Lamp']);
    const [{ id }] = await watcher.alerts();
    await until(async () => (await rig.notifications()).includes(id), 'its notification');

    list.failing = 2;
    expect([paging, await watcher.check()]).toEqual([paging, 'error']);
    expect(await watcher.changes()).toHaveLength(2);

    list.failing = null;
    await watcher.check();
    expect(await watcher.changes()).toContain('gone Arc Lamp');
    expect(await watcher.alerts()).toMatchObject([
      { title: 'Lamps: 1 price drop, 1 new', lines: ['Slate Lamp: $60.00, was $76.00', 'New: Comet Lamp, $35.00'] },
    ]);
    expect(shop.requests.filter(({ path }) => !/^\/(collections|rows|images|favicon)/.test(path))).toEqual([]);
  };
  await Promise.all(watched.map(follow));
});

test('a page that keeps ending inside a price changes nothing', async () => {
  const list = pagedList(rig.shop('cut.test'), 'Lamps', 'link', lamps(6));
  const watcher = await watchList(rig, list.url, 'Arc Lamp');
  await watcher.when((watch) => watch.lastCheck);
  list.cutAfter = '$5';
  expect([await watcher.check(), await watcher.check(), await watcher.check()]).toEqual(Array(3).fill('partial'));
  expect(await watcher.changes()).toEqual([]);
});

test('asks nothing more of a shop once its permission is taken away', async () => {
  const [stage, shop] = [await backstageOf(rig), rig.shop('revoked.test')];
  const list = pagedList(shop, 'Lamps', 'button', lamps(24));
  const watcher = await watchList(rig, list.url, 'Arc Lamp');
  await until(() => shop.requests.some(({ path }) => path === '/rows?page=2'));
  await stage.revoke(shop.origin);
  await watcher.when(({ allowed }) => !allowed);
  await until(async () => (await stage.ownTabs()).length === 0);
  expect(shop.requests.map(({ path }) => path)).not.toContain('/rows?page=4');
  expect(await stage.rowsOf(watcher.id)).toEqual([]);
});

test('exports all pages with progress, gives the permission back, and can be cancelled', async () => {
  const [stage, shop] = [await backstageOf(rig), rig.shop('export.test')];
  const list = pagedList(shop, 'Lamps', 'link', lamps(14));
  const start = async () => {
    await rig.acceptPrompt(list.url);
    const earlier = rig.browser.targets();
    await click(await rig.popup(await rig.visit(`${list.url}?page=2`)), 'Export all pages').catch(() => {});
    const target = await rig.browser.waitForTarget(
      (found) => found.url().includes('pages.html') && !earlier.includes(found),
    );
    const page = await target.asPage();
    await click(page, 'Start');
    await see(page, 'Reading page 2. 6 rows so far.');
    return page;
  };

  const page = await start();
  await see(page, 'Read the whole list: 14 rows on 3 pages.');
  await click(page, 'Export', 'button');
  const { text } = await rig.download(() => click(page, 'Save as CSV'));
  expect(text.match(/^\w+ Lamp,[\d.]+/gm)).toEqual(list.items.map(({ name, price }) => `${name},${Number(price)}`));
  await expect.poll(stage.sites).not.toContain('http://export.test/*');

  const cancelled = await start();
  await click(cancelled, 'Cancel');
  await see(cancelled, /Cancelled after \d+ rows/);
  await expect.poll(stage.sites).not.toContain('http://export.test/*');
  expect(shop.requests.filter(({ path }) => path.endsWith('page=3'))).toHaveLength(1);
});
