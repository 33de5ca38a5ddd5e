import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { click, see, useRig } from './support';

const rig = useRig();

// Were any of this taken for markup, it would ask planted.test for a picture, which fails the file as stray traffic.
const markup = (field) => `<img class="planted" src="http://planted.test/${field}" onerror="alert(1)">`;
const hostile = (field) => `=HYPERLINK("javascript:alert(1)","${field}") "'> ${markup(field)} $1`;
const FIELDS = ['name', 'brand', 'sku', 'mpn', 'gtin', 'description'];

const shop = rig.shop('lamps.test');
const product = shop.product({
  path: '/products/hostile',
  ...Object.fromEntries(FIELDS.map((field) => [field, hostile(field)])),
  image: 'javascript:alert(1)',
});
// With no markup, the name is the heading's text, and reaches every view with its tags still in it.
const plain = shop.product({ path: '/products/plain', name: markup('plain'), markup: 'none', price: '20.00' });

async function expectOnlyText(page) {
  const planted = await page.$$eval('*', (elements) =>
    elements
      .filter((element) => element.matches('.planted, [onerror], [href^="javascript:" i], [src^="javascript:" i]'))
      .map((element) => element.outerHTML),
  );
  expect(planted).toEqual([]);
}

async function exported(dashboard, choice) {
  await click(dashboard, 'Export');
  return rig.download(() => click(dashboard, choice));
}

test('stays text in the popup', async () => {
  await rig.acceptPrompt(shop.origin);
  for (const [{ url }, shown] of [
    [product, '=HYPERLINK("javascript:alert(1)","brand")'],
    [plain, markup('plain')],
  ]) {
    const tab = await rig.visit(url);
    const popup = await rig.popup(tab);
    await click(popup, 'Watch');
    await see(popup, 'Watching');
    await click(popup, 'Details');
    await see(popup, shown);
    await expectOnlyText(popup);
    await tab.close();
  }
});

test('stays text in a notification and in every view of the dashboard', async () => {
  const { listWatches } = await rig.module('tests/e2e/support/arrange.ts');
  // A price that changes before the first check would be taken for another option's.
  await expect.poll(() => listWatches()).toMatchObject([{ check: { via: 'fetch' } }, { check: { via: 'fetch' } }]);
  const worker = await rig.worker();
  await worker.evaluate(() => {
    const create = chrome.notifications.create.bind(chrome.notifications);
    globalThis.shown = [];
    chrome.notifications.create = (...input) => shown.push(input[1]) && create(...input);
  });
  [product.price, plain.price] = ['40.00', '10.00'];
  const dashboard = await rig.open('dashboard.html');
  await click(dashboard, 'Check all');
  await expect.poll(() => worker.evaluate('shown')).toHaveLength(2);
  const shown = await worker.evaluate('shown');
  expect(shown.map(({ title }) => title)).toContainEqual(expect.stringContaining(markup('plain')));
  expect(shown.map(({ iconUrl }) => iconUrl)).toEqual(Array(2).fill(rig.urlOf('icon/128.png')));

  const watches = await listWatches();
  for (const route of ['', 'alerts', 'activity', ...watches.map(({ id }) => `watch/${id}`)]) {
    const view = await rig.open(`dashboard.html#/${route}`);
    await see(view, /=HYPERLINK|<img class="planted"/);
    await expectOnlyText(view);
    await view.close();
  }
});

test.each(['List', 'Price history'])('is no formula in "%s" as CSV or XLSX', async (what) => {
  const dashboard = await rig.open('dashboard.html');
  const cells = Papa.parse((await exported(dashboard, `${what} as CSV`)).text).data.flat();
  expect(cells).toContainEqual(expect.stringContaining('=HYPERLINK'));
  expect(cells.filter((cell) => /^\s*([=+@]|-\D|javascript:)/.test(cell))).toEqual([]);

  const parts = Object.values(unzipSync((await exported(dashboard, `${what} as Excel`)).bytes));
  const xml = parts.map((part) => strFromU8(part)).join('');
  expect(xml).toContain('=HYPERLINK');
  expect(xml).not.toMatch(/<f[ >]|<img|<hyperlink/);
});
