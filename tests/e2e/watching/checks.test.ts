import { beforeAll, describe, expect, test } from 'vitest';
import { productPage, shopPage } from '@/tests/shop/product-page';
import { sendHtml } from '@/tests/shop/shop';
import { NO_TOOLBAR, until, useRig } from '../support';
import { backstageOf, startWatching, watcherOf } from './watcher';

const rig = useRig(NO_TOOLBAR);
const hosts = Array.from({ length: 28 }, (_, index) => `shop${index}.test`);
const newShop = () => rig.shop(hosts.pop());
const pathOf = (url) => new URL(url).pathname;
const requestsFor = (shop, url) => shop.requests.filter(({ path }) => path.startsWith(pathOf(url)));
let stage = null;

beforeAll(async () => {
  await rig.grant(...hosts.map((host) => `http://${host}/`));
  stage = await backstageOf(rig);
});

// It runs alone: among a round's many drops, it might be told of in their summary.
test('a static page is fetched, and its drop is announced', async () => {
  const lamp = newShop().product();
  const watch = await startWatching(stage, lamp.url);
  lamp.price = '50.00';
  await watch.check();
  expect([watch.method, await watch.history()]).toEqual(['fetch', [64, 50]]);
  const [alert] = await watch.alerts();
  await until(async () => (await rig.notifications()).includes(alert.id));
  const log = (await stage.listActivity()).filter(({ watchId }) => watchId === watch.id);
  expect(log[0]).toMatchObject({ via: 'fetch', source: 'json-ld', outcome: 'price' });
});

describe.concurrent('with its tab closed', () => {
  test('a page that a script renders is read in a tab', async () => {
    const lamp = newShop().product({ scripted: true });
    const watch = await startWatching(stage, lamp.url);
    lamp.price = '50.00';
    await watch.check();
    expect([watch.method, await watch.history()]).toEqual(['tab', [64, 50]]);
  });

  test('a page that comes to need its scripts moves to a tab', async () => {
    const lamp = newShop().product();
    const watch = await startWatching(stage, lamp.url);
    Object.assign(lamp, { scripted: true, price: '50.00' });
    expect([(await watch.check()).check.via, await watch.history()]).toEqual(['tab', [64, 50]]);
  });

  test('a page behind a cookie gives the member’s price', async () => {
    const shop = newShop();
    const lamp = shop.product();
    shop.route(pathOf(lamp.url), ({ headers }, response) => {
      const isFirst = requestsFor(shop, lamp.url).length === 1;
      if (isFirst) response.setHeader('set-cookie', 'member=1; SameSite=Strict; HttpOnly');
      sendHtml(response, productPage(isFirst || headers.cookie ? lamp : { ...lamp, price: '80.00' }));
    });
    const watch = await startWatching(stage, lamp.url);
    lamp.price = '50.00';
    await watch.check();
    expect([watch.method, await watch.history()]).toEqual(['fetch', [64, 50]]);
  });

  test.each([
    ['header', 'text/html; charset=Shift_JIS', ''],
    ['markup', 'text/html', '<meta http-equiv="Content-Type" content="text/html; charset=Shift_JIS">'],
  ])('a page that names Shift_JIS in its %s is read in it', async (_, type, meta) => {
    // The bytes of ランプ, 円 and カートに入れる.
    const [name, yen, buy] = ['\x83\x89\x83\x93\x83v', '\x89~', '\x83J\x81[\x83g\x82\xc9\x93\xfc\x82\xea\x82\xe9'];
    let price = '6,400';
    const url = newShop().route('/item', (_request, response) => {
      const html = `<html lang="ja">${meta}<title>${name}</title><h1>${name}</h1><p class="price">${price}${yen}</p><button>${buy}</button>`;
      response.writeHead(200, { 'content-type': type }).end(Buffer.from(html, 'latin1'));
    });
    const watch = await startWatching(stage, url);
    price = '5,000';
    expect(await watch.check()).toMatchObject({ check: { via: 'fetch' }, name: 'ランプ' });
    expect(await watch.history()).toEqual([6400, 5000]);
  });

  const status = (code) => (_request, response) => sendHtml(response, shopPage('Sorry', '<h1>Sorry</h1>'), code);
  const redirect = (location) => (_request, response) => response.writeHead(302, { location }).end();
  const BUY_BOX = '<h1>Arc Lamp</h1><p class="price">$60.00</p><button>Add to cart</button>';
  const cutAfter = (html, end) => html.slice(0, html.indexOf(end) + end.length);
  const endless = (_request, response) => {
    const chunk = '<p>more</p>'.repeat(10_000);
    response.writeHead(200, { 'content-type': 'text/html' }).on('drain', () => response.write(chunk));
    response.write(chunk);
  };

  test.each([
    ['a 403', status(403), 'blocked'],
    ['a challenge', '<title>Just a moment...</title><h1>Verify you are human</h1>', 'blocked'],
    ['a 404', status(404), 'gone'],
    ['a 500', status(500), 'error'],
    ['a redirect to the home page', redirect('/'), 'gone'],
    ['a redirect to another product', redirect('/products/oak-tray'), 'gone'],
    ['a redirect to another site', redirect('http://elsewhere.test/'), 'gone'],
    ['a hang', () => {}, 'offline'],
    ['an endless body', endless, 'error'],
    ['a page that ends inside its price', cutAfter(shopPage('Arc Lamp', BUY_BOX), '$6'), 'error'],
    ['a page that ends inside a tag', cutAfter(shopPage('Arc Lamp', BUY_BOX), '<butt'), 'error'],
  ])('%s records no price', async (_, route, outcome) => {
    rig.shop('elsewhere.test');
    const shop = newShop();
    const lamp = shop.product();
    shop.product({ name: 'Oak Tray', price: '40.00' });
    shop.route('/', shopPage('Lamps', '<h1>Welcome</h1>'));
    const watch = await startWatching(stage, lamp.url);
    shop.route(pathOf(lamp.url), route);
    expect((await watch.check()).lastCheck.outcome).toBe(outcome);
    expect([await watch.history(), await watch.alerts()]).toEqual([[64], []]);
    expect((await stage.listActivity()).find(({ watchId }) => watchId === watch.id).via).toBe(
      outcome === 'blocked' ? 'tab' : 'fetch',
    );
  });

  test.each([
    ['breaks off in its footer', cutAfter(shopPage('Arc Lamp', BUY_BOX), 'About'), 'fetch'],
    ['never closes its wrapper', `<title>Arc Lamp</title><div class="page">${BUY_BOX}`, 'tab'],
  ])('a page that always %s is still followed', async (_, html, method) => {
    const shop = newShop();
    const watch = await startWatching(stage, shop.route('/arc', html));
    shop.route('/arc', html.replace('$60', '$50'));
    await watch.check();
    expect([watch.method, await watch.history()]).toEqual([method, [60, 50]]);
  });

  test('a 429 keeps us away for as long as it asks, even from “check now”', async () => {
    const shop = newShop();
    const lamp = shop.product();
    const watch = await startWatching(stage, lamp.url);
    shop.route(pathOf(lamp.url), (_request, response) => response.writeHead(429, { 'retry-after': '3600' }).end());
    expect((await watch.check()).lastCheck.outcome).toBe('blocked');
    expect(await watch.request()).toEqual({ queued: 0, putOff: 1 });
  });

  test('a variant is found by its id, whichever one the page loads with', async () => {
    const shop = newShop();
    let sizes = { 11: '300.00', 12: '400.00' };
    const url = shop.route('/products/desk', (_request, response) => {
      const offers = Object.entries(sizes).map(([id, price]) => ({
        '@type': 'Offer',
        url: `/products/desk?variant=${id}`,
        price,
        priceCurrency: 'USD',
      }));
      const data = JSON.stringify({ '@context': 'https://schema.org', '@type': 'Product', name: 'Desk', offers });
      const choose = `document.forms[0].id.value = 12; document.querySelector('.price').textContent = '$${sizes[12]}'`;
      const main = `<h1>Desk</h1><p class="price">$${sizes[11]}</p><form action="/cart/add">
        <input type="hidden" name="id" value="11"><button type="button" id="large" onclick="${choose}">Large</button>
        <button>Add to cart</button></form><script type="application/ld+json">${data}</script>`;
      sendHtml(response, shopPage('Desk', main));
    });
    const watch = await startWatching(stage, url, '#large');
    sizes = { 11: '250.00', 12: '410.00' };
    expect(await watch.check()).toMatchObject({ check: { via: 'fetch' }, variantId: '12' });
    sizes = { 11: '250.00', 13: '270.00' };
    expect((await watch.check()).lastCheck.outcome).toBe('no-price');
    expect([await watch.history(), await watch.alerts()]).toEqual([[400, 410], []]);
  });

  test('a check leaves out what would act', async () => {
    const shop = newShop();
    const lamp = shop.product();
    await startWatching(stage, `${lamp.url}?add-to-cart=12&utm_source=mail`);
    expect(requestsFor(shop, lamp.url).at(-1).path).toBe(pathOf(lamp.url));
  });

  test('a listed address gets no cookies and no tab until it has read as a product', async () => {
    const shop = newShop();
    const first = shop.product({ extraHtml: '<script>document.cookie = "member=1; path=/"</script>' });
    await startWatching(stage, first.url);
    const urls = [shop.product({ name: 'Oak Tray' }).url, shop.route('/about', shopPage('About', '<h1>About us</h1>'))];
    const rows = [...urls, `${shop.origin}/cart/add`].map((url) => ({ url }));
    expect(await stage.ask('watchAddresses', rows)).toEqual({ added: 2, skipped: 1 });

    const results = [];
    for (const url of urls) {
      const { check } = await watcherOf(stage, (await stage.findWatchByUrl(url)).id).when((watch) => watch.lastCheck);
      results.push([check.state !== 'unopened', ...requestsFor(shop, url).map(({ headers }) => headers.cookie)]);
    }
    expect(results).toEqual([
      [true, undefined, 'member=1'],
      [false, undefined],
    ]);
  });
});

test('no check has left a tab', async () => {
  expect((await stage.tabs()).filter(({ url, mutedInfo }) => url?.startsWith('http') || mutedInfo.muted)).toEqual([]);
});
