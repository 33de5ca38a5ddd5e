import { expect, test } from 'vitest';
import { MAIN_LIST } from '@/lib/core/list-watch/mark';
import { pagedList } from '@/tests/shop/paged-list';
import { axeViolations, click, fill, see, setTheme, textOf, until, useRig } from '../support';
import { chooseFile } from '../support/importing';
import { backstageOf, lamps, watcherOf, watchList } from './watcher';

const rig = useRig();

async function exported(page, item) {
  await click(page, 'Export', 'button');
  return rig.download(() => click(page, item));
}

test('shows a list’s changes, narrows its alerts, exports it, shares its shop, and restores it', async () => {
  const [stage, shop] = [await backstageOf(rig), rig.shop('lamps.test')];
  const list = pagedList(shop, 'Reading lamps', 'link', lamps(9));
  shop.product(list.items[1]);
  const watcher = await watchList(rig, list.url, 'Arc Lamp');
  const page = await rig.open('dashboard.html');
  await see(page, /Reading lamps lamps.test · 9 rows on 2 pages/);
  await click(page, 'Reading lamps');
  await see(page, 'Nothing has changed since');

  await fill(page, 'Pages to read', '101');
  await click(page, 'Save');
  await see(page, 'Type a whole number of pages from 1 to 100.');
  await fill(page, 'Highest price in USD', '45');
  await fill(page, 'Name has none of', 'used, broken');
  await click(page, 'Save alert');
  await see(page, '2 rows fit it now');

  list.items[0].price = '31.00';
  list.items[8].price = '55.00';
  list.items.push({ name: 'Used Lamp', price: '12.00' }, { name: '=Comet Lamp', price: '35.00' });
  await click(page, 'Check now');
  await see(page, 'Pricemark is looking again');
  await see(page, /Rows 11 Lowest \$12.00 Median \$49.00 Changes in 7 days 4/);
  await see(page, 'Price drop Orchard Lamp $64.00 $55.00');
  expect(await watcher.alerts()).toMatchObject([{ title: 'Reading lamps: 1 price drop, 1 new' }]);
  expect(await page.$eval('.known-row-price .badge', ({ title }) => title)).toBe('Compared with $40.00');
  await click(page, 'History of Arc Lamp');
  expect(await textOf(page, '.known-row-history')).toMatch(/^Price drop .* \$40.00 \$31.00 First seen .* \$40.00$/);
  for (const theme of ['light', 'dark']) {
    await setTheme(page, theme);
    expect(await axeViolations(page)).toEqual([]);
  }

  const { text } = await exported(page, 'Changes as CSV');
  expect(text).toContain('Date,List,Shop,Change,Name,Price,Previous price,Currency,Code,URL');
  expect(text).toMatch(/lamps.test,drop,Arc Lamp,31,40,USD,,http:\/\/lamps.test\/products\/arc-lamp/);
  expect(text).not.toMatch(/,"?=Comet/);

  // The shop stays allowed for as long as either kind of watch needs it.
  const watchGlobe = async () => {
    await click(page, 'Watch Globe Lamp');
    return until(async () => (await stage.listWatches()).find(({ allowed }) => allowed));
  };
  await stage.askWatching('deleteWatches', { ids: [(await watchGlobe()).id] });
  expect(await stage.sites()).toEqual(['http://lamps.test/*']);
  const globe = await watchGlobe();
  await click(page, 'Delete');
  await see(page, 'Stopped watching the list');
  expect(await stage.sites()).toEqual(['http://lamps.test/*']);
  await click(page, 'Undo');
  await see(page, '11 rows on 2 pages');
  await stage.askWatching('deleteWatches', { ids: [globe.id] });

  const rows = await stage.rowsOf(watcher.id);
  const data = await rig.open('dashboard.html#/data');
  const backup = await exported(data, 'Backup of everything');
  await stage.askLists('deleteList', { id: watcher.id });
  expect(await stage.sites()).toEqual([]);
  await chooseFile(rig, data, 'backup.json', backup.bytes);
  await see(data, 'Watched lists 1');
  await click(data, 'Restore', 'button');
  await expect.poll(() => stage.rowsOf(watcher.id)).toEqual(rows);

  shop.requests.length = 0;
  list.items[2].price = '39.00';
  await rig.browser.setCookie({ name: 'member', value: '1', domain: 'lamps.test' });
  await rig.grant(list.url);
  await watcher.when(({ lastCheck }) => lastCheck?.outcome === 'rechecking');
  expect(shop.requests.map(({ headers }) => headers.cookie)).toEqual([undefined, 'member=1', 'member=1']);
  await watcher.check();
  expect((await watcher.alerts())[0].lines).toEqual(['Harbour Lamp: $39.00, was $46.00']);
});

test('says that a list has lost its filters, until the user accepts its rows', async () => {
  const list = pagedList(rig.shop('filters.test'), 'Lamps', 'link', lamps(4));
  const watcher = await watchList(rig, list.url, 'Arc Lamp');
  await watcher.when(({ lastRun }) => lastRun);
  list.items.push(...['Rug', 'Vase', 'Stool', 'Clock', 'Tray', 'Mirror'].map((name) => ({ name, price: '20.00' })));
  await watcher.check();
  const page = await rig.open(`dashboard.html#/lists/${watcher.id}`);
  await see(page, 'Filters may be lost');
  await click(page, 'These rows belong');
  await until(async () => !(await textOf(page)).includes('Filters may be lost'));
  expect(await watcher.alerts()).toMatchObject([{ kind: 'attention' }]);
});

test('says that its lowest price leaves out another currency', async () => {
  const items = [...lamps(5), { name: 'Comet Lamp', price: '9.00', currency: 'EUR' }];
  const { id } = await watchList(rig, pagedList(rig.shop('mixed.test'), 'Imports', 'link', items).url, 'Arc Lamp');
  const page = await rig.open(`dashboard.html#/lists/${id}`);
  await see(page, /Lowest \$40.00 .* leave out rows that are not priced in USD/);
  await page.close();
});

test('offers to watch an imported address as a list', async () => {
  const stage = await backstageOf(rig);
  const { url } = pagedList(rig.shop('imported.test'), 'Lamps', 'link', lamps(8));
  await rig.grant(url);
  const page = await rig.open('dashboard.html#/data');
  await chooseFile(rig, page, 'list.csv', `URL,Target\n${url},50\n`);
  await click(page, 'Import', 'button');
  await until(async () => (await stage.listWatches()).length === 1);
  await page.goto(rig.urlOf('dashboard.html#/'));
  await see(page, 'This is a list');
  await click(page, 'Watch as a list');
  await see(page, /Rows 8 Lowest \$40.00/);
  expect(await stage.listWatches()).toEqual([]);
  expect((await stage.listWatchesAt(url))[0].rule.highestPrice.units).toBe(50);
});

test('reads a private window’s list without cookies or a tab, until it is opened in an ordinary one', async () => {
  const [stage, shop] = [await backstageOf(rig), rig.shop('private.test')];
  const { url } = pagedList(shop, 'Lamps', 'button', lamps(8));
  await rig.browser.setCookie({ name: 'member', value: '1', domain: 'private.test' });
  await rig.grant(url);
  const request = {
    url,
    mark: MAIN_LIST,
    name: 'Lamps',
    pageLimit: 5,
    glimpse: { rows: [], hasNext: true },
    isPrivate: true,
  };
  const watcher = watcherOf(stage, await stage.askLists('watchList', request));
  await watcher.when(({ lastCheck }) => lastCheck?.outcome === 'needs-visit');
  expect(shop.requests.map(({ headers }) => headers.cookie)).toEqual([undefined]);
  await rig.visit(url);
  await watcher.when(({ lastRun }) => lastRun?.order.length === 8);
});
