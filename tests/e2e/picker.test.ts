import { expect, it } from 'vitest';
import { shopPage } from '../shop/product-page';
import { vaguePage } from '../shop/vague-page';
import { click, fill, see, until, useRig } from './support';
import { backstageOf, startWatching } from './watching/watcher';

const rig = useRig();

/** The overlay is closed to scripts, so it is read as a screen reader would. */
async function hear(tab, words) {
  await until(
    async () => JSON.stringify(await tab.accessibility.snapshot()).includes(words),
    `the picker to say "${words}"`,
  );
}

async function pointAt(tab, selector) {
  const { x, y, height } = await (await tab.$(selector)).boundingBox();
  await tab.mouse.move(x + 8, y + height / 2);
}

/** `preview` is what the picker must say of the element first. */
async function clickOn(tab, selector, preview) {
  await pointAt(tab, selector);
  if (preview) await hear(tab, preview);
  await tab.mouse.down();
  await tab.mouse.up();
}

async function startPicker(tab, button = 'Wrong price?') {
  await click(await rig.popup(tab), button);
  await hear(tab, 'Esc cancels');
}

const watches = async () => (await rig.module('lib/storage/watches.ts')).listWatches();

it('previews what is under the pointer, never clicks the page, and serves the checks of a later watch', async () => {
  const shop = rig.shop('members.test');
  const member = (price, was = '') => `<p>${was}<a class="club" href="/join">Club price $${price}</a></p>`;
  const lamp = shop.product({ listPrice: '80.00', extraHtml: member('55.00') });
  const tab = await rig.visit(lamp.url);
  await startPicker(tab);
  for (const [selector, words] of [
    ['.was', 'crossed out'],
    ['.card .price', 'another product'],
    ['h1', 'No single price'],
    ['.club', '$55.00'],
  ]) {
    await clickOn(tab, selector, words);
  }
  await hear(tab, 'Saved: $55.00');
  expect(tab.url()).toBe(lamp.url);

  await rig.acceptPrompt(lamp.url);
  const popup = await rig.popup(tab);
  await see(popup, /\$55\.00.*says \$64\.00\. Pricemark follows your choice/);
  await click(popup, 'Watch');
  await see(popup, 'Watching');
  await tab.close();
  await until(async () => (await watches())[0].check.state !== 'starting', 'the first check');

  const check = async (units) => {
    const [{ id }] = await watches();
    await (await rig.module('lib/tracking/client.ts')).askWatching('checkNow', { ids: [id] });
    await until(async () => (await watches())[0].summary.lastSure.price.units === units, `a check to read ${units}`);
    return (await watches())[0].summary.lastSure.source;
  };
  lamp.extraHtml = member('52.00');
  expect(await check(52)).toBe('pick');
  lamp.extraHtml = member('52.00').replace('<p>', '<p hidden>');
  expect(await check(64)).toBe('json-ld');
});

it('takes the second price in one text, and a seller’s that only a logo names', async () => {
  const seller = (name, price) =>
    `<li><img alt="${name}" src="/${name}.png" width="90" height="24"><b id="${name}">$${price}.00</b><a href="/out/${name}">To the shop</a></li>`;
  const extraHtml = `<p><span id="line">Small $70 | Large $115</span></p><ul>${seller('Volta', 61)}${seller('Ampere', 66)}</ul>`;
  const tab = await rig.visit(rig.shop('sellers.test').product({ extraHtml }).url);
  await startPicker(tab);
  const { x, y, width, height } = await (await tab.$('#line')).boundingBox();
  await tab.mouse.click(x + width - 8, y + height / 2);
  await hear(tab, 'Saved: $115.00');

  await startPicker(tab);
  await clickOn(tab, '#Ampere', '$66.00');
  await hear(tab, 'Saved: $66.00');
  await see(await rig.popup(tab), /Ampere.*\$66\.00/);
});

it('takes a seller’s price in a table that has neither logos nor buy buttons', async () => {
  const seller = (name, price) =>
    `<tr><td><a href="/out/${name}">${name}</a></td><td><b id="${name}">$${price}.00</b></td></tr>`;
  const rows = ['Volta', 'Ampere', 'Ohm', 'Watt'].map((name, order) => seller(name, 65 + order)).join('');
  const tab = await rig.visit(rig.shop('plain-sellers.test').product({ extraHtml: `<table>${rows}</table>` }).url);
  await startPicker(tab);
  await clickOn(tab, '#Ampere', '$66.00');
  await hear(tab, 'Saved: $66.00');
});

it('works by keyboard, and corrects a watch, whose misread price goes', async () => {
  const lamp = rig.shop('keys.test').product({ extraHtml: '<p class="bundle">With a bulb: $70.00</p>' });
  const tab = await rig.visit(lamp.url);
  await rig.acceptPrompt(lamp.url);
  const popup = await rig.popup(tab);
  await click(popup, 'Watch');
  await see(popup, 'Watching');

  await startPicker(tab);
  await tab.keyboard.press('Escape');
  await tab.waitForSelector('pricemark-picker', { hidden: true });
  await startPicker(tab);
  await rig.killWorker();
  for (const price of ['$64.00', '$70.00']) {
    await tab.keyboard.press('ArrowDown');
    await hear(tab, price);
  }
  await tab.keyboard.press('Enter');
  await hear(tab, 'Saved: $70.00');

  const watch = (await watches()).find(({ shop }) => shop === 'keys.test');
  const history = await (await rig.module('lib/storage/history.ts')).historyOf(watch.id);
  expect(watch.pick.locators.length).toBeGreaterThan(1);
  expect(history.map(({ price }) => price.units)).toEqual([70]);
});

it('makes a choice between rivals the shop’s', async () => {
  const tab = await rig.visit(rig.shop('vague.test').route('/products/lamp', vaguePage(40, 30)));
  const popup = await rig.popup(tab);
  await popup.locator('button::-p-text($40.00)').click();
  const templates = await rig.module('lib/storage/templates.ts');
  await expect.poll(() => templates.templatesFor('vague.test')).toMatchObject([{ teacher: 'pick', trusted: true }]);
  await see(await rig.popup(tab), /\$40\.00(?!.*Not sure)/);
});

it('picks over a dialog of the page’s own, which gets no click', async () => {
  const dialog = `<dialog><button class="buy" style="padding:20px">Add to cart for <b>$58.00</b></button></dialog>
    <script>window.clicks = 0; addEventListener('click', () => clicks++); document.querySelector('dialog').showModal()</script>`;
  const tab = await rig.visit(rig.shop('modal.test').product({ extraHtml: dialog }).url);
  await startPicker(tab);
  await clickOn(tab, '.buy b', '$58.00');
  await until(() => tab.evaluate(() => !document.querySelector('pricemark-picker')), 'the picker to close');
  expect(await tab.evaluate(() => [clicks, document.querySelector('dialog').open])).toEqual([0, true]);
  await see(await rig.popup(tab), /\$58\.00.*Chosen by you/);
});

it("fills the user's own field, for the shop's other pages and for exports", async () => {
  const shop = rig.shop('post.test');
  const tab = await rig.visit(shop.product({ extraHtml: '<p class="eta">Ships in 3 days</p>' }).url);
  const popup = await rig.popup(tab);
  await click(popup, 'Details');
  await click(popup, 'Add your own field');
  await popup.waitForSelector('[name=fieldName]:focus');
  await fill(popup, 'Field name', 'Delivery time');
  await click(popup, 'Add field');
  await click(popup, 'Point at it: Delivery time');
  await hear(tab, 'Esc cancels');
  await clickOn(tab, '.eta');
  await hear(tab, 'Saved: Ships in 3 days');

  const desk = shop.product({ name: 'Desk Lamp', extraHtml: '<p class="eta">Ships in 2 weeks</p>' });
  await rig.acceptPrompt(desk.url);
  const other = await rig.popup(await rig.visit(desk.url));
  await click(other, 'Details');
  await see(other, 'Delivery time Ships in 2 weeks');
  await click(other, 'Watch');
  await see(other, 'Watching');
  await click(other, 'Export');
  const { text } = await rig.download(() => click(other, 'List as CSV'));
  expect(text).toMatch(/Delivery time.*Ships in 2 weeks/s);
});

it('says why a used one’s price is not followed, and follows it once it is picked', async () => {
  const shop = rig.shop('seconds.test');
  const show = (price, before = '') =>
    shop.route(
      '/products/arc',
      shopPage(
        'Arc Lamp',
        `<h1>Arc Lamp</h1><p>${before} <b class="price">$${price}</b></p><button>Add to cart</button>`,
      ),
    );
  const url = show('64.00');
  await rig.grant(url);
  const watcher = await startWatching(await backstageOf(rig), url);
  show('48.00', 'Buy used:');
  await watcher.check();
  expect(await watcher.alerts()).toMatchObject([
    { kind: 'maybe-changed', lines: ['The lower price is for a used one.'] },
  ]);

  const tab = await rig.visit(url);
  const popup = await rig.popup(tab);
  await see(popup, 'The lower price is for a used one. Pricemark keeps your last price.');
  await click(popup, 'Wrong price?');
  await hear(tab, 'Esc cancels');
  await clickOn(tab, '.price', '$48.00');
  const { lastCheck } = await watcher.when(({ summary }) => summary.lastSure.price.units === 48);
  expect(lastCheck.caveat).toBeUndefined();
});
