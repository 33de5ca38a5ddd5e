import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import type { Page } from 'puppeteer-core';
import { beforeEach, expect, test } from 'vitest';
import type { Remote } from '@/scripts/browser/module';
import { axeViolations, click, fill, NO_TOOLBAR, see, setTheme, textOf, until, useRig } from './support';
import { chooseFile } from './support/importing';

const rig = useRig(NO_TOOLBAR);
let store: Remote<typeof import('./support/arrange')>;
let page: Page;

beforeEach(async () => {
  store = await rig.module('tests/e2e/support/arrange.ts');
  await store.clearDatabase();
  await page?.close();
  page = await rig.open('dashboard.html#/data');
});

async function expectAccessible() {
  for (const theme of ['dark', 'light']) {
    await setTheme(page, theme);
    expect(await axeViolations(page)).toEqual([]);
  }
}

const exported = (item) =>
  rig.download(async () => {
    await click(page, 'Export', 'button');
    await click(page, item);
  });

test("exports the list with the user's own fields, and the history", async () => {
  const stretches = [
    ['64.00', 3],
    ['49.50', 1],
  ];
  await (await rig.module('lib/storage/own-fields.ts')).addOwnField('material', '');
  await store.addWatch('http://lamps.test/arc', '=Arc, "Lamp"', stretches, { custom: { material: 'Brass' } });

  const list = await exported('List as CSV');
  expect(list.name).toMatch(/^pricemark-list-\d{4}-\d\d-\d\d\.csv$/);
  expect(Papa.parse(list.text, { header: true, skipEmptyLines: true }).data).toMatchObject([
    { Name: `'=Arc, "Lamp"`, Price: '49.50', Currency: 'USD', Highest: '64', 'My field: material': 'Brass' },
  ]);

  const history = await exported('Price history as Excel');
  const sheet = strFromU8(unzipSync(history.bytes)['xl/worksheets/sheet1.xml']);
  expect([...sheet.matchAll(/<c r="F\d" s="3"><v>(.*?)</g)].map(([, price]) => price)).toEqual(['64', '49.5']);
});

test('previews a list, reports what it skips, and fetches nothing until its sites are allowed in one prompt', async () => {
  const [lamp, desk] = [
    rig.shop('a.test').product(),
    rig.shop('www.b.test').product({ name: 'Desk', price: '300.00' }),
  ];
  const typed = rig
    .shop('b.test')
    .route(new URL(desk.url).pathname, (_request, response) => response.writeHead(301, { location: desk.url }).end());
  await expectAccessible();
  const rows = [`My lamp;${lamp.url}?add-to-cart=7;49,90`, `;${typed};`, 'Cart;http://a.test/cart/add;'];
  await chooseFile(rig, page, 'wishes.csv', ['Name;URL;Target', ...rows].join('\r\n'));
  await see(page, 'New products 2 Skipped 1');
  await see(page, '4 http://a.test/cart/add This is the address of a cart');
  await expectAccessible();
  expect(await store.listWatches()).toEqual([]);

  await click(page, 'Import', 'button');
  await see(page, 'a.test, b.test');
  await expectAccessible();
  expect(rig.web.traffic.filter((url) => /\/\/[ab]\.test/.test(url))).toEqual([]);

  const hosts = ['a.test', 'www.a.test', 'b.test', 'www.b.test'];
  await rig.acceptPrompt(...hosts.flatMap((host) => [`http://${host}/`, `https://${host}/`]));
  await page.bringToFront();
  await click(page, 'Allow shops');
  await until(async () => (await store.listWatches()).every(({ summary }) => summary.lastSure), 'both prices');
  expect(await store.listWatches()).toMatchObject([
    { name: 'My lamp', url: lamp.url, rule: { target: { units: 499, scale: 1 } } },
    { name: 'Desk', url: desk.url, summary: { lowest: { units: 300 } } },
  ]);
});

test('imports pasted addresses with their tags', async () => {
  await page.locator('textarea').fill('http://cafe.test/cup kitchen, gifts\nhttp://cafe.test/pot');
  await click(page, 'Preview');
  await click(page, 'Import', 'button');
  await see(page, 'Products added 2');
  expect((await store.listWatches()).map(({ tags }) => tags)).toEqual([['kitchen', 'gifts'], []]);
});

test("reads Excel's plain CSV, and lets the user settle its letters, its columns and its targets", async () => {
  await chooseFile(
    rig,
    page,
    'list.csv',
    Buffer.from('Name;URL;Target\r\nKühler;http://cafe.test/p;45 \x80', 'latin1'),
  );
  await see(page, 'Kühler http://cafe.test/p €45.00');
  await click(page, 'Cancel');

  const rows = ['\x82\xe2\x82\xa9\x82\xf1,http://cafe.test/kettle,"2,450"', 'Cup,http://cafe.test/cup,soon'];
  await chooseFile(rig, page, 'list.csv', Buffer.from(['Name,URL,Limit', ...rows].join('\r\n'), 'latin1'));
  await fill(page, "Your file's text reads as", 'shift_jis');
  await fill(page, 'Import “Limit” as', 'target');
  await see(page, 'やかん http://cafe.test/kettle 2,450');
  await see(page, '“soon” is not a price');
  await expectAccessible();
  await click(page, 'Decimals: about 2.45');
  await see(page, 'kettle 2.45');
  await click(page, 'Import', 'button');
  await see(page, 'Products added 2');
  expect(await store.listWatches()).toMatchObject([
    { name: 'やかん', rule: { target: { units: 245, scale: 2 } } },
    { name: 'Cup', rule: { kind: 'default' } },
  ]);
});

test('imports its own exports again, and shows a clean page once everything is deleted', async () => {
  await store.addWatch('http://lamps.test/arc', 'Arc Lamp', [['49.50', 1]], { tags: ['home', 'hall'] });
  await fill(page, 'Write CSV with', 'semicolons');
  await until(async () => (await exported('List as CSV')).text.includes(';"49,50";'), 'a CSV with semicolons');
  for (const file of [await exported('List as CSV'), await exported('List as Excel')]) {
    await store.clearDatabase();
    await chooseFile(rig, page, file.name, file.bytes);
    await click(page, 'Import', 'button');
    await see(page, 'Import finished');
    expect(await store.listWatches()).toMatchObject([{ name: 'Arc Lamp', tags: ['home', 'hall'] }]);
  }

  await click(page, 'Settings', 'link');
  await click(page, 'Delete everything…');
  await click(page, 'Delete for good');
  await see(page, 'Everything has been deleted.');
  await click(page, 'Import & export', 'link');
  await see(page, 'Choose a file');
  expect(await textOf(page)).not.toContain('Import finished');
});

test('restores a backup, whose addresses get no cookies until they have read as products', async () => {
  const shop = rig.shop('members.test');
  const lamp = shop.product({ price: '50.00' });
  await rig.browser.setCookie({ name: 'member', value: 'yes', domain: 'members.test' });
  const fields = { allowed: false, image: lamp.image, notes: 'For the hall', lastCheck: null };
  await store.addWatch(
    lamp.url,
    'Arc Lamp',
    [
      ['64.00', 3],
      ['50.00', 1],
    ],
    fields,
  );
  const [before] = await store.listWatches();
  const backup = await rig.download(() => click(page, 'Save a backup'));
  await store.clearDatabase();

  await chooseFile(rig, page, backup.name, backup.bytes);
  await click(page, 'Restore', 'button');
  await see(page, 'Products added 1 History entries added 2');
  expect(await store.listWatches()).toEqual([{ ...before, check: { state: 'unopened' } }]);
  const list = await rig.open('dashboard.html');
  await see(list, 'Arc Lamp');
  expect(await list.$('img[src^="http"]')).toBeNull();
  await list.close();
  expect(shop.requests).toEqual([]);

  await rig.acceptPrompt(lamp.url);
  await page.bringToFront();
  await click(page, 'Allow shops');
  await until(async () => (await store.getWatch(before.id)).check.state === 'following', 'the first check');
  expect(shop.requests[0].headers.cookie).toBeUndefined();
});

test('refuses a backup from a newer version, and says what to do', async () => {
  await chooseFile(rig, page, 'backup.json', '{"format":"pricemark-backup","version":3}');
  await see(page, /from a newer Pricemark.*Update Pricemark/);
  await expectAccessible();
});
