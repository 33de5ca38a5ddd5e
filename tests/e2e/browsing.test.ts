import { beforeAll, expect, test } from 'vitest';
import { axeViolations, click, fill, see, textOf, until, useRig } from './support';
import { backstageOf, startWatching, watcherOf } from './watching/watcher';

const rig = useRig();
let [stage, seen] = [null, null];

async function connect() {
  await rig.grant('http://lamps.test/', 'http://rival.test/');
  [stage, seen] = [await backstageOf(rig), await rig.module('lib/storage/seen.ts')];
}
beforeAll(connect);

async function iconOf(tab) {
  await tab.bringToFront();
  return (await rig.backstage()).evaluate(async () => {
    const [{ id: tabId }] = await chrome.tabs.query({ active: true });
    return [await chrome.action.getBadgeText({ tabId }), await chrome.action.getTitle({ tabId })];
  });
}

async function turnOn(setting) {
  const page = await rig.open('dashboard.html#/settings');
  await click(page, setting);
  await see(page, 'Saved');
  return page;
}

const seenPrices = async () =>
  (await seen.listSeen()).map(({ pageName, history }) => [pageName, ...history.map(({ price }) => price.units)]);

test('the icon tells of a drop, a target and a cheaper shop on a watched page, and counts alerts elsewhere', async () => {
  const lamp = rig.shop().product({ price: '100.00', gtin: '4006381333931' });
  const watch = await startWatching(stage, lamp.url);
  lamp.price = '92.00';
  await watch.check();
  const tab = await rig.visit(lamp.url);
  await expect.poll(() => iconOf(tab)).toEqual(['-8%', 'Pricemark\nDown 8%, from $100.00 to $92.00.']);
  await stage.ask('setRule', {
    ids: [watch.id],
    rule: { kind: 'target', target: { units: 95, scale: 0, currency: 'USD' } },
  });
  await expect.poll(() => iconOf(tab)).toEqual(['✓', 'Pricemark\nAt your target: $92.00.']);
  await startWatching(stage, rig.shop('rival.test').product({ price: '85.00', gtin: lamp.gtin }).url);
  await expect.poll(() => iconOf(tab)).toEqual(['⇄', 'Pricemark\nCheaper at rival.test, where its price is $85.00.']);

  await tab.evaluate(() => history.pushState(null, '', '/about'));
  await expect.poll(() => iconOf(tab)).toEqual([expect.stringMatching(/^[1-9]$/), 'Pricemark']);
  expect([await tab.$('pricemark-chip'), await seen.listSeen()]).toEqual([null, []]);
  await tab.close();
});

test('prices that were seen are shown at the next look, start the history, and can be forgotten', async () => {
  const settings = await turnOn('Remember prices I see');
  const kettle = rig.shop().product({ name: 'Kettle', price: '40.00' });
  const chair = rig.shop('stranger.test').product({ name: 'Chair', price: '70.00' });
  const [other, tab] = [await rig.visit(chair.url), await rig.visit(kettle.url)];
  await expect.poll(seenPrices).toEqual([['Kettle', 40]]);
  await rig.popup(other);
  await expect.poll(seenPrices).toContainEqual(['Chair', 70]);

  kettle.price = '30.00';
  await tab.reload();
  const popup = await rig.popup(tab);
  await see(popup, '25% $40.00 when you last looked');
  await click(popup, 'Watch');
  const watch = watcherOf(stage, (await until(() => stage.findWatchByUrl(kettle.url))).id);
  await watch.when(({ check }) => check.state === 'following');
  expect([await watch.history(), await watch.alerts(), await seenPrices()]).toEqual([[40, 30], [], [['Chair', 70]]]);

  await settings.bringToFront();
  await click(settings, 'Show remembered prices');
  await see(settings, /Chair stranger.test · just now \$70.00/);
  expect(await axeViolations(settings)).toEqual([]);
  await fill(settings, 'Search by name or shop', 'sofa');
  await see(settings, 'No remembered product matches');
  await click(settings, 'Forget all…');
  await click(settings, 'Forget');
  await see(settings, 'Nothing is remembered');
  await Promise.all([settings, tab, other].map((page) => page.close()));
});

test('the chip moves nothing, opens the chart, and keeps the history from the page', async () => {
  await (await turnOn('Show a chart button beside a watched price')).close();
  const desk = rig.shop().product({ name: 'Desk', price: '317.00' });
  const watch = await startWatching(stage, desk.url);
  desk.price = '250.00';
  await watch.check();
  const tab = await rig.visit(desk.url);
  const layout = () =>
    tab.evaluate(() =>
      JSON.stringify([
        document.documentElement.scrollHeight,
        ...[...document.body.querySelectorAll('*')].map((it) => it.getBoundingClientRect()),
      ]),
    );
  const before = await layout();

  await click(tab, 'Price history from Pricemark', 'button');
  await tab.waitForSelector('::-p-aria([name="Latest $250.00, Lowest $250.00, Highest $317.00"])');
  expect(await layout()).toBe(before);
  const found = await tab.evaluate(() => [
    document.querySelector('pricemark-chip').shadowRoot,
    window.find('317'),
    document.documentElement.getHTML({ serializableShadowRoots: true }).includes('317.00'),
  ]);
  expect(found).toEqual([null, false, false]);

  // Words for screen readers take no room beside the price.
  const priceEnd = await tab.$eval('main p .price', async (price) => {
    const style = 'position: absolute; width: 1px; height: 1px; overflow: hidden; white-space: nowrap';
    price.insertAdjacentHTML('afterend', `<span style="${style}">Current price is: $250.00.</span>`);
    dispatchEvent(new Event('resize'));
    await new Promise(requestAnimationFrame);
    return price.getBoundingClientRect().right;
  });
  const button = await tab.$('::-p-aria([name="Price history from Pricemark"][role="button"])');
  expect((await button.boundingBox()).x - priceEnd).toBeCloseTo(8, 0);

  await tab.evaluate(() => history.pushState(null, '', '?colour=red'));
  await tab.mouse.click(5, 5);
  await tab.waitForFunction(() => !document.querySelector('pricemark-chip'));
  await tab.close();
});

test('a link is watched from its menu, at the shop that it leads to, and a cart’s is refused', async () => {
  const stool = rig.shop('rival.test').product({ name: 'Stool', price: '25.00' });
  const worker = await rig.worker();
  // Puppeteer cannot open the browser's own menu. Updating the item proves that it is there.
  const choose = (linkUrl) =>
    worker.evaluate(async (linkUrl) => {
      await chrome.contextMenus.update('watch-link', {});
      chrome.contextMenus.onClicked.dispatch({ menuItemId: 'watch-link', linkUrl }, { incognito: false });
    }, linkUrl);
  await choose(`http://search.test/url?q=${encodeURIComponent(`${stool.url}?utm_source=search`)}`);
  const { id, url } = await until(() => stage.findWatchByUrl(stool.url));
  await expect.poll(watcherOf(stage, id).history).toEqual([25]);
  await choose('http://rival.test/cart/add?id=1');
  await expect.poll(() => rig.notifications()).toEqual(expect.arrayContaining([`#/watch/${id}`, '#/']));
  expect([url, await stage.findWatchByUrl('http://rival.test/cart/add?id=1')]).toEqual([stool.url, undefined]);
});

test('a private window remembers neither a visit nor a click', async () => {
  await rig.allowInPrivateWindows();
  await connect();
  const [secret, open] = ['Gift', 'Rug'].map((name) => rig.shop().product({ name }));
  await (await rig.backstage()).evaluate((url) => chrome.windows.create({ url, incognito: true }), secret.url);
  const tab = await (await rig.browser.waitForTarget((target) => target.url() === secret.url)).asPage();
  await see(tab, 'Gift');
  const popup = await rig.popup(tab);
  await see(popup, 'Watch');
  expect(await textOf(popup)).not.toContain('when you last looked');
  // An ordinary page that was opened later is remembered later.
  await rig.visit(open.url);
  await expect.poll(seenPrices).toEqual([['Rug', 64]]);
});
