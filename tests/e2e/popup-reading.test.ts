import { expect, test } from 'vitest';
import { productPage, shopPage } from '@/tests/shop/product-page';
import { sendHtml } from '@/tests/shop/shop';
import { click, see, textOf, until, useRig } from './support';
import { expectAccessible } from './support/accessible';

const rig = useRig();
const shop = rig.shop();
const popupAt = async (url) => rig.popup(await rig.visit(url));

const highlighted = (tab) =>
  until(() => tab.evaluate(() => document.getAnimations()[0]?.effect.target.textContent), 'a highlight');

test('the keyboard shortcut opens the popup', async () => {
  const commands = await (await rig.backstage()).evaluate(() => chrome.commands.getAll());
  expect(commands).toMatchObject([{ name: '_execute_action', shortcut: expect.stringMatching(/M$/) }]);
});

test('the other fields are a click away, and the page can show where each came from', async () => {
  const tab = await rig.visit(shop.product({ listPrice: '79.00', brand: 'Halden', sku: 'AL-2' }).url);
  const popup = await rig.popup(tab);
  await see(popup, '$64.00 Was $79.00');
  await click(popup, 'Show on page');
  expect(await highlighted(tab)).toBe('$64.00');

  await click(popup, 'Details');
  await see(popup, /From the shop's product data .*Brand Halden Shop's code AL-2/);
  await see(popup, /Read from the page .*List price \$79\.00/);
  await click(popup, 'Show on page: List price');
  await until(async () => (await highlighted(tab)) === '$79.00');
  await expectAccessible(popup);
});

test('where the markup disagrees with the page, the page wins and the popup says so', async () => {
  const popup = await popupAt(shop.product({ name: 'Taxed Lamp', price: '24.00', markupPrice: '20.00' }).url);
  await see(popup, "The shop's product data says $20.00");
  expect(await textOf(popup, '.price')).toBe('$24.00');
  await expectAccessible(popup);
});

test('markup in a name stays text', async () => {
  const name = '<img src=x onerror=alert(1)> Lamp';
  const popup = await popupAt(shop.product({ name, path: '/products/odd' }).url);
  await see(popup, '$64.00');
  expect(await textOf(popup, 'h1')).toBe(name);
});

test('a page that is still loading is read again once it has loaded', async () => {
  const html = productPage({ ...shop.product({ name: 'Slow Lamp', price: '41.00', markup: 'none' }) });
  const cut = html.indexOf('<main>');
  let finish = () => {};
  const url = shop.route('/slow', (_request, response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).write(html.slice(0, cut));
    finish = () => response.end(html.slice(cut));
  });
  const tab = await rig.browser.newPage();
  const visited = tab.goto(url);
  await tab.waitForSelector('header');
  const popup = await rig.popup(tab);
  await see(popup, 'The page is still loading');
  finish();
  await visited;
  await see(popup, '$41.00');
});

/** Makes the next reading of a tab wait, until the returned function lets it go on or makes it throw. */
async function holdReading(tab) {
  await rig.grant(tab.url());
  const backstage = await rig.backstage();
  const inTab = (func, ...args) =>
    backstage.evaluate(`chrome.tabs.query({ url: '${tab.url()}' }).then(([{ id }]) =>
      chrome.scripting.executeScript({ target: { tabId: id }, func: ${func}, args: ${JSON.stringify(args)} }))`);
  await inTab(() => {
    const { promise, resolve, reject } = Promise.withResolvers();
    globalThis.release = (fault) => (fault ? reject(new Error(fault)) : resolve());
    let held = {};
    Object.defineProperty(globalThis, 'pricemark', {
      get: () => held,
      set({ reader }) {
        held = { reader: { ...reader, read: (hints) => promise.then(() => reader.read(hints)) } };
      },
    });
  });
  return (fault = '') => inTab((fault) => release(fault), fault);
}

test('a fault in the reader is not blamed on the browser', async () => {
  const tab = await rig.visit(rig.shop('faulty.test').product({ name: 'Faulty Lamp' }).url);
  const release = await holdReading(tab);
  const popup = await rig.clickIcon(tab);
  await see(popup, 'Reading');
  await release('Out of order');
  await see(popup, /Out of order.*Try again/);
});

const handMade = (path, box) =>
  shop.route(path, shopPage('Arc Lamp', `<h1>Arc Lamp</h1>${box}<button>Add to cart</button>`));

test('a click reads the page once', async () => {
  const tab = await rig.visit(rig.shop('once.test').product({ markup: 'none' }).url);
  await rig.grant(tab.url());
  const inTab = async (func) =>
    (await rig.backstage()).evaluate(`chrome.tabs.query({ url: '${tab.url()}' }).then(([{ id }]) =>
      chrome.scripting.executeScript({ target: { tabId: id }, func: ${func} })).then(([{ result }]) => result)`);
  await inTab(() => {
    let held = {};
    globalThis.readings = 0;
    Object.defineProperty(globalThis, 'pricemark', {
      get: () => held,
      set({ reader }) {
        held = { reader: { ...reader, read: (knowledge) => ++globalThis.readings && reader.read(knowledge) } };
      },
    });
  });
  const popup = await rig.popup(tab);
  await click(popup, 'Details');
  await see(popup, 'Why this price?');
  expect(await inTab(() => globalThis.readings)).toBe(1);
});

test('Details says why this price, and a member’s price can be followed instead', async () => {
  const box = '<p class="price">$64.00</p><p>Members pay $58.00</p><p>Delivery $4.95</p>';
  const popup = await popupAt(handMade('/products/member', box));
  await click(popup, 'Details');
  await see(popup, /Why this price\? \$64\.00 Chosen For .*Marked as a price.*\$4\.95 .*Against About delivery/);
  await expectAccessible(popup);
  await popup.locator('.second-prices summary').click();
  await popup.locator('.second-prices button::-p-text($58.00)').click();
  await see(popup, /\$58\.00.*Chosen by you/);
});

test('in a tab, the style sheet decides what is hidden or struck, whatever the class is called', async () => {
  const styles = `<style>.hidden{display:block}.x1{display:none}.x2{position:relative}
    .x2::after{content:'';position:absolute;inset:50% 0 auto;height:1px;background:red}.x3::before{content:'€'}</style>`;
  const box =
    '<p class="x1 price">€12.00</p><span class="x2 price">€80.00</span><div class="hidden"><b class="price x3">64</b></div>';
  const popup = await popupAt(handMade('/products/styled', styles + box));
  expect(await textOf(popup, '.price')).toBe('€64.00');
});

test('a product in a frame of the shop’s own is read', async () => {
  const inner = shop.route(
    '/inner',
    '<meta charset="utf-8"><title>Golf Life</title><h1>Golf Life</h1><p>Price: <b>€ 52,400</b></p>',
  );
  const outer = `<title>Berg Motors</title><h1>Our cars</h1><iframe src="${inner}"></iframe>`;
  const tab = await rig.visit(shop.route('/products/framed', outer));
  await see(await rig.popup(tab), /Golf Life.*€52,400(?!.*Not sure)/);
});

const WALL =
  '<title>Just a moment...</title><h1>Verify you are human</h1><p>Checking your browser before you go on.</p>';
const NESTED = `<body><script>let at = document.body; for (let n = 0; n < 1000; n++) at = at.appendChild(document.createElement('span'))</script>`;

test.each([
  ['No product on this page', shop.route('/about', shopPage('About us', '<h1>About us</h1><p>We make lamps.</p>'))],
  ['The shop is holding this page back', shop.route('/wall', (_request, response) => sendHtml(response, WALL, 403))],
  ['This page is nested too deeply to read', shop.route('/nested', NESTED)],
  ['Pricemark cannot read this page', 'chrome://version'],
])('“%s” comes with the watch list', async (message, url) => {
  const popup = await popupAt(url);
  await see(popup, message);
  await see(popup, 'Nothing watched yet');
  await expectAccessible(popup);
});

test('a shop’s listing opens with its rows', async () => {
  const products = ['Amber', 'Birch', 'Cedar', 'Dune', 'Elm', 'Fern'].map((name, index) =>
    shop.product({ name: `${name} Lamp`, price: `${20 + index}.00` }),
  );
  const popup = await popupAt(shop.listing('Lamps', products));
  await see(popup, /Amber Lamp.*\$20\.00.*Fern Lamp.*\$25\.00/);
  await expectAccessible(popup);
});

const withData = (path, data, main) =>
  shop.route(path, shopPage(data.name, main, `<script type="application/ld+json">${JSON.stringify(data)}</script>`));

test('another page’s data is one link from the watch list', async () => {
  const recipe = { '@type': 'Recipe', name: 'Lentil Soup', totalTime: 'PT1H30M', recipeIngredient: ['Lentils'] };
  const popup = await popupAt(withData('/soup', recipe, '<h1>Lentil Soup</h1>'));
  await click(popup, 'Data on this page');
  await see(popup, /Lentil Soup.*Lentils/);
  await expectAccessible(popup);
  await click(popup, 'Back');
  await see(popup, 'No product on this page');
});

test('an event with an offer can be watched', async () => {
  const offers = { '@type': 'Offer', price: '35.00', priceCurrency: 'USD' };
  const event = { '@type': 'MusicEvent', name: 'Night Choir', startDate: '2031-05-04T20:00', offers };
  const url = withData('/events/night-choir', event, '<h1>Night Choir</h1><p>Tickets $35.00</p>');
  await rig.acceptPrompt(url);
  const popup = await popupAt(url);
  await click(popup, 'Watch');
  await see(popup, /Night Choir.*\$35\.00.*Watching/);
});
