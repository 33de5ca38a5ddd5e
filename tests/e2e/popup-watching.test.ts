import { expect, test } from 'vitest';
import { shopPage } from '@/tests/shop/product-page';
import { click, fill, see, textOf, until, useRig } from './support';
import { expectAccessible } from './support/accessible';

const rig = useRig();
const popupAt = async (url) => rig.popup(await rig.visit(url));
const store = () => rig.module('tests/e2e/support/arrange.ts');
const watchAt = (url) =>
  until(async () => (await (await store()).listWatches()).find((watch) => watch.url === url), `a watch of ${url}`);

async function watch(url) {
  await rig.acceptPrompt(url);
  const popup = await popupAt(url);
  await click(popup, 'Watch');
  await see(popup, 'Watching');
  return popup;
}

/** Keeps every other reader of the watches waiting, until the function that it returns is called. */
async function stallStore() {
  const backstage = await rig.backstage();
  await backstage.evaluate(async () => {
    const opening = indexedDB.open('pricemark');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const watches = opening.result.transaction('watches', 'readwrite').objectStore('watches');
    const keepBusy = () => watches.count().addEventListener('success', keepBusy);
    keepBusy();
  });
  return () => backstage.close();
}

const twoPrices = (host) =>
  rig.shop(host).route(
    '/products/mug',
    shopPage(
      'Mug',
      `<h1>Mug</h1><p id="small">Small <span class="price">$12.00</span></p>
       <p id="large">Large <span class="price">$15.00</span></p><button>Add to cart</button>`,
    ),
  );

test('Watch settles an unsure price first, and no other price shows at the next click', async () => {
  const url = twoPrices('mugs.test');
  await rig.acceptPrompt(url);
  let tab = await rig.visit(url);
  let popup = await rig.popup(tab);
  await see(popup, 'Which is the right price?');
  await expectAccessible(popup);

  await click(popup, 'Watch');
  await see(popup, 'First choose the price to watch');
  expect(await (await store()).listWatches()).toEqual([]);
  await popup.locator('.rival ::-p-text($15.00)').click();
  await see(popup, /Chosen by you.*Watching.*No change since you began/);
  expect((await watchAt(url)).pick).not.toBeNull();

  await rig.restart();
  tab = await rig.visit(url);
  const release = await stallStore();
  popup = await rig.clickIcon(tab);
  await see(popup, 'Reading the page');
  expect(await textOf(popup)).not.toContain('$');
  await release();
  await see(popup, /\$15\.00.*Chosen by you/);
});

test('one click settles a price without watching it', async () => {
  const popup = await popupAt(twoPrices('cups.test'));
  await popup.locator('.rival ::-p-text($15.00)').click();
  await see(popup, 'Chosen by you');
  expect(await textOf(popup, '.price')).toBe('$15.00');
  expect(await textOf(popup)).not.toMatch(/Not sure|Watching/);
  await until(() => popup.evaluate(() => document.activeElement.textContent === 'Watch'), 'the focus on Watch');
});

test('a target is saved, refused when it is no price, and said at once when it is met', async () => {
  const { url } = rig.shop().product({ name: 'Target Lamp' });
  const popup = await watch(url);
  const set = async (text, reply) => {
    await fill(popup, 'Alert me under', text);
    await popup.keyboard.press('Enter');
    await see(popup, reply);
  };
  await set('49,50', 'At $49.50 or less');
  await set('cheap', 'Type a price');
  expect((await watchAt(url)).rule).toEqual({ kind: 'target', target: { units: 495, scale: 1, currency: 'USD' } });
  await expectAccessible(popup);
  await set('70', 'It already costs $64.00');
  await set(' ', 'When it drops or is back in stock');
});

test('stopping can be undone, with the history, by keyboard alone', async () => {
  const { url } = rig.shop().product({ name: 'Old Lamp' });
  await rig.grant(url);
  await (await store()).addWatch(url, 'Old Lamp', [
    ['80.00', 30],
    ['64.00', 2],
  ]);
  const popup = await popupAt(url);
  await see(popup, 'The lowest price so far, 20% below the typical price.');
  await expectAccessible(popup);

  const press = async (name) => {
    await until(async () => {
      await popup.keyboard.press('Tab');
      return popup.evaluate((text) => document.activeElement.textContent === text, name);
    }, `the focus on ${name}`);
    await popup.keyboard.press('Enter');
  };
  await press('Stop watching');
  await see(popup, /Watch Details.*Stopped watching/);
  await until(() => popup.evaluate(() => document.activeElement.textContent === 'Watch'), 'the focus on Watch');
  await press('Undo');
  await see(popup, 'Lowest $64.00 Highest $80.00');
});

test('a sold-out page with no price can be watched', async () => {
  const { url } = rig.shop().product({ name: 'Rare Lamp', price: null, inStock: false });
  await see(await watch(url), 'No price shown Sold out');
  expect((await watchAt(url)).summary.latest).toMatchObject({ price: null, availability: 'OutOfStock' });
});

test('a product that is watched elsewhere shows that shop’s price', async () => {
  const gtin = '4006381333931';
  await watch(rig.shop('cheap.test').product({ price: '55.00', gtin }).url);
  const popup = await popupAt(rig.shop('dear.test').product({ price: '64.00', gtin }).url);
  await see(popup, /one other shop cheap\.test .* \$9\.00 less \$55\.00 Cheapest before shipping: cheap\.test Watch/);
  await expectAccessible(popup);
});

test('a watch that no check can read says that it updates only on visits', async () => {
  const { url } = rig.shop().product({ name: 'Shy Lamp' });
  await rig.grant(url);
  await (await store()).addWatch(url, 'Shy Lamp', [['64.00', 1]], { check: { state: 'blocked' } });
  await see(await popupAt(url), 'This watch updates only on visits');
});

test('a page with no product lists the watches, and links to the dashboard', async () => {
  await watch(rig.shop().product({ name: 'Listed Lamp', price: '19.00' }).url);
  const popup = await popupAt('chrome://version');
  await see(popup, 'Listed Lamp lamps.test $19.00');
  await expectAccessible(popup);
  // The new tab closes the popup, at times before the click is reported.
  await popup.click('footer a').catch(() => {});
  await rig.browser.waitForTarget((target) => target.url() === rig.urlOf('dashboard.html#/'));
});

test('a watched page that the shop blocks shows its last price first', async () => {
  const wall = '<title>Just a moment...</title><h1>Verify you are human</h1>';
  const url = rig.shop().route('/products/walled', wall);
  await (await store()).addWatch(url, 'Walled Lamp', [['33.00', 90]]);
  await (await store()).addWatch(`${url}-newer`, 'Newer Lamp', [['20.00', 1]]);
  await see(await popupAt(url), /holding this page back.* watches Walled Lamp [^$]*\$33\.00/);
});

test('a revoked site can be allowed again', async () => {
  const lamp = rig.shop('revoked.test').product();
  await watch(lamp.url);
  await until(async () => (await watchAt(lamp.url)).allowed);
  await (await rig.backstage()).evaluate(() => chrome.permissions.remove({ origins: ['http://revoked.test/*'] }));

  const popup = await popupAt(lamp.url);
  await see(popup, 'needs your permission for revoked.test');
  await expectAccessible(popup);
  await click(popup, 'Allow checks');
  await see(popup, 'Up to date');
  lamp.price = '60.00';
  await click(popup, 'Check now');
  await see(popup, 'Lowest $60.00');
  await see(popup, /\$64\.00.*A check since this page loaded found \$60\.00/);
  const reloaded = await popupAt(lamp.url);
  await see(reloaded, 'Lowest $60.00');
  expect(await textOf(reloaded)).not.toContain('since this page loaded');
});

// Last, because nothing can answer the browser's real prompt, which then stays open.
test('with the real prompt unanswered the watch is saved, updates on clicks, and offers to ask again', async () => {
  const lamp = rig.shop('unanswered.test').product();
  const tab = await rig.visit(lamp.url);
  let popup = await rig.popup(tab);
  await see(popup, 'Watch Your browser will ask to allow this shop');
  await rig.killWorker();
  await click(popup, 'Watch');
  expect(await watchAt(lamp.url)).toMatchObject({ allowed: false, summary: { first: { units: 64 } } });

  await rig.restart();
  lamp.price = '59.00';
  popup = await popupAt(lamp.url);
  await see(popup, /needs your permission for unanswered\.test.*Allow checks.*Lowest \$59\.00 Highest \$64\.00/);
});
