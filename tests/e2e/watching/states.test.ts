import { beforeAll, describe, expect, test } from 'vitest';
import { productPage, shopPage } from '@/tests/shop/product-page';
import { sendHtml } from '@/tests/shop/shop';
import { click, fill, see, until, useRig } from '../support';
import { expectAccessible } from '../support/accessible';
import { backstageOf, startWatching, watcherOf } from './watcher';

const rig = useRig();
const SITES = ['free', 'adults', 'presale', 'renamed', 'cookie', 'sizes', 'stock', 'undo', 'notes', 'erased'];
const pathOf = (url) => new URL(url).pathname;
const kindsOf = async (watch) => (await watch.alerts()).map(({ kind }) => kind);
let stage = null;

beforeAll(async () => {
  await rig.grant(...SITES.map((name) => `http://${name}.test/`));
  stage = await backstageOf(rig);
});

describe.concurrent('a check', () => {
  test('announces a giveaway, once a second reading agrees', async () => {
    const game = rig.shop('free.test').product({ name: 'Tide Tables', price: '14.99', markup: 'none' });
    const watch = await startWatching(stage, game.url);
    Object.assign(game, { price: '0.00', listPrice: '14.99' });
    await watch.check();
    expect(await kindsOf(watch)).toEqual([]);
    await watch.check();
    expect([await watch.history(), await kindsOf(watch)]).toEqual([[14.99, 0], ['drop']]);
  });

  test('that is sent to an age gate is blocked, not gone', async () => {
    const shop = rig.shop('adults.test');
    const rum = shop.product({ name: 'Harbour Rum' });
    const watch = await startWatching(stage, rum.url);
    shop.route(
      '/age',
      shopPage('Welcome', '<h2>Tell us your date of birth</h2><input type="date"><button>Enter</button>'),
    );
    shop.route(pathOf(rum.url), (_request, response) => response.writeHead(302, { location: '/age' }).end());
    expect((await watch.check()).lastCheck.outcome).toBe('blocked');
  });

  test('tells when a pre-order comes into stock', async () => {
    const shop = rig.shop('presale.test');
    const card = shop.product({ name: 'Orbit 9 Graphics Card' });
    const presale = productPage(card)
      .replace('/InStock', '/PreSale')
      .replace(/In stock|Add to cart/g, 'Pre-order');
    shop.route(pathOf(card.url), presale);
    const watch = await startWatching(stage, card.url);
    shop.route(pathOf(card.url), productPage(card));
    await watch.check();
    const stock = (await stage.historyOf(watch.id)).map(({ availability }) => availability);
    expect([stock, await kindsOf(watch)]).toEqual([['PreOrder', 'InStock'], ['restock']]);
  });

  test('follows a product whose title is rewritten', async () => {
    const lamp = rig.shop('renamed.test').product({ name: 'Lumen 3 Arm Floor Lamp, Brass', markup: 'none' });
    const watch = await startWatching(stage, lamp.url);
    lamp.name = 'Lumen Standing Light with 3 Shades, Antique Brass';
    await watch.check();
    lamp.price = '52.00';
    expect([(await watch.check()).name, await kindsOf(watch)]).toEqual([lamp.name, ['drop']]);
  });

  test('reads an imported address that sets a cookie and redirects', async () => {
    const shop = rig.shop('cookie.test');
    const lamp = shop.product();
    shop.route(pathOf(lamp.url), ({ headers }, response) => {
      if (headers.cookie) sendHtml(response, productPage(lamp));
      else response.writeHead(302, { location: lamp.url, 'set-cookie': 'region=us' }).end();
    });
    await stage.ask('watchAddresses', [{ url: lamp.url }]);
    await expect.poll(watcherOf(stage, (await stage.findWatchByUrl(lamp.url)).id).history).toEqual([64]);
  });
});

test('a watch of an option that the page does not name asks which one to follow', async () => {
  const extraHtml = `<p id="engrave" onclick="document.querySelector('.price').textContent = '$14.00'">Engrave it</p>`;
  const lamp = rig.shop('sizes.test').product({ price: '10.00', markup: 'none', extraHtml });
  const watch = await startWatching(stage, lamp.url, '#engrave');
  expect([await watch.history(), await kindsOf(watch)]).toEqual([[14], ['attention']]);
  await until(async () => (await rig.notifications()).includes((await watch.alerts())[0].id));

  const popup = await rig.popup(await rig.visit(lamp.url));
  await see(popup, /Which option do you watch\?.*\$14\.00/);
  await expectAccessible(popup);
  await click(popup, 'Follow the one shown');
  await watch.when(({ check }) => check.state === 'following');
  expect([await watch.history(), await kindsOf(watch)]).toEqual([[14, 10], ['attention']]);
});

test('a sold-out product can be watched for its stock alone', async () => {
  const lamp = rig.shop('stock.test').product({ inStock: false });
  const watch = await startWatching(stage, lamp.url);
  const tab = await rig.visit(lamp.url);
  const popup = await rig.popup(tab);
  await click(popup, 'No price alerts, only stock');
  await see(popup, /Only when it is back in stock/i);
  await tab.close();
  for (const price of ['64.00', '40.00']) {
    Object.assign(lamp, { inStock: true, price });
    await watch.check();
  }
  expect([await watch.history(), await kindsOf(watch)]).toEqual([[64, 64, 40], ['restock']]);
});

test('a deleted product waits under Recently deleted, to be restored or deleted for good', async () => {
  const shop = rig.shop('undo.test');
  const watch = await startWatching(stage, shop.product({ name: 'Oak Stool' }).url);
  const other = await startWatching(stage, shop.product({ name: 'Pine Shelf' }).url);
  for (const _click of [1, 2]) await stage.ask('deleteWatches', { ids: [watch.id, other.id] });
  await rig.acceptPrompt(shop.origin);

  const page = await rig.open('dashboard.html');
  await click(page, 'Recently deleted (2)');
  await see(page, /Oak Stool/);
  await expectAccessible(page);
  await click(page, 'Restore Oak Stool');
  await watch.when((restored) => restored?.allowed);
  await click(page, 'Delete Pine Shelf for good');
  await click(page, 'Delete for good');
  await see(page, 'Nothing has been deleted lately');
  expect([await watch.history(), await other.history()]).toEqual([[64], []]);
});

test('two dashboards that save notes and tags keep both', async () => {
  const watch = await startWatching(stage, rig.shop('notes.test').product().url);
  const pages = [];
  for (const [field, text] of [
    ['Notes', 'For the hall'],
    ['Tags', 'home'],
  ]) {
    pages.push(await rig.open(`dashboard.html#/watch/${watch.id}`));
    await fill(pages.at(-1), field, text);
  }
  for (const page of pages) {
    await page.bringToFront();
    await page.$eval('form:has([name=notes])', (form) => form.requestSubmit());
    await see(page, 'Saved');
  }
  expect(await stage.getWatch(watch.id)).toMatchObject({ notes: 'For the hall', tags: ['home'] });
});

test('a check that is under way at “Delete everything” opens no tab and stores nothing', async () => {
  const shop = rig.shop('erased.test');
  const lamp = shop.product();
  const watch = await startWatching(stage, lamp.url);
  let held = null;
  shop.route(pathOf(lamp.url), (_request, response) => (held = response));
  await watch.request();
  await until(() => held);
  await stage.ask('eraseEverything', null);
  const requests = shop.requests.length;
  // Without a price in its HTML, the check would go on to a tab.
  sendHtml(held, productPage({ ...lamp, scripted: true }));
  await until(async () => !(await stage.alarm('checks')), 'the last check to end');
  expect([shop.requests.length, await stage.storedRows()]).toEqual([requests, []]);
});
