import { beforeAll, describe, expect, test } from 'vitest';
import { productPage } from '@/tests/shop/product-page';
import { sendHtml } from '@/tests/shop/shop';
import { NO_TOOLBAR, until, useRig } from '../support';
import { backstageOf, startWatching, watcherOf } from './watcher';

const rig = useRig(NO_TOOLBAR);
const hosts = Array.from({ length: 10 }, (_, index) => `shop${index}.test`);
const newShop = () => rig.shop(hosts.pop());
const pathOf = (url) => new URL(url).pathname;
const cartRequests = (shop) => shop.requests.map(({ path }) => path).filter((path) => /cart/.test(path));
let stage = null;

beforeAll(async () => {
  await rig.grant(...hosts.map((host) => `http://${host}/`));
  stage = await backstageOf(rig);
});

async function imported(url) {
  await stage.ask('watchAddresses', [{ url }]);
  return watcherOf(stage, (await stage.findWatchByUrl(url)).id);
}

describe.concurrent('a check', () => {
  test.each([
    ['fetch', '/cart/add?id=7', false],
    ['tab', '/?add-to-cart=7', true],
  ])('by %s does not follow a redirect to %s', async (method, location, scripted) => {
    const shop = newShop();
    const lamp = shop.product({ scripted });
    const watch = await startWatching(stage, lamp.url);
    shop.route(pathOf(lamp.url), (_request, response) => response.writeHead(302, { location }).end());
    const { lastCheck } = await watch.check();
    expect([watch.method, cartRequests(shop), await watch.history()]).toEqual([method, [], [64]]);
    expect(lastCheck.outcome).not.toBe('price');
  });

  test.each([
    ['an attachment', { 'content-type': 'text/html', 'content-disposition': 'attachment; filename=lamp.html' }],
    ['a file', { 'content-type': 'application/zip' }],
  ])('in a tab does not save %s', async (_, headers) => {
    const shop = newShop();
    const lamp = shop.product({ scripted: true });
    const watch = await startWatching(stage, lamp.url);
    shop.route(pathOf(lamp.url), (_request, response) => response.writeHead(200, headers).end('PK'));
    await watch.check();
    expect(rig.savedFiles()).toEqual([]);
  });

  test('reads a page that declares no encoding', async () => {
    const text = 'Настольная лампа с тканевым абажуром для дома и офиса';
    const html = `<title>${text}</title><h1>${text}</h1><p class="price">6 400 руб.</p><button>Добавить в корзину</button>`;
    const windows1251 = Buffer.from([...html].map((letter) => letter.charCodeAt(0) - (letter > '~' ? 0x350 : 0)));
    const url = newShop().route('/item', (_request, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end(windows1251),
    );
    const watch = await imported(url);
    expect((await watch.when(({ pageName }) => pageName)).pageName).toBe(text);
  });

  test('reads an imported address that sets a cookie and redirects', async () => {
    const shop = newShop();
    const lamp = shop.product();
    shop.route(pathOf(lamp.url), ({ headers }, response) => {
      if (headers.cookie) sendHtml(response, productPage(lamp));
      else response.writeHead(302, { 'set-cookie': 'seen=1', location: lamp.url }).end();
    });
    const watch = await imported(lamp.url);
    await watch.when(({ summary }) => summary.latest);
    expect(await watch.history()).toEqual([64]);
  });
});

test('a script cannot fill the cart from a check’s tab, and can from the user’s', async () => {
  const shop = newShop();
  const lamp = shop.product({ scripted: true });
  const watch = await startWatching(stage, lamp.url);
  lamp.extraHtml = `<script>fetch('/cart/add.js', { method: 'POST' }); fetch('/api/cart/items', { method: 'POST' })</script>`;
  expect([(await watch.check()).lastCheck.outcome, cartRequests(shop)]).toEqual(['price', []]);
  await rig.visit(lamp.url);
  await until(() => cartRequests(shop).length === 2);
});
