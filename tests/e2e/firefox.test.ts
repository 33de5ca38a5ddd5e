import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { loadModule } from '@/scripts/browser/module';
import { ModelServer } from '@/tests/shop/model-server';
import { sellInSizes } from '@/tests/shop/option-page';
import { Web } from '@/tests/shop/web';
import { see, until } from './support';
import { backupsIn, earlierCopies } from './support/downloads';
import { clickToolbarIcon, launchFirefox, openInFirefox, pressEnter } from './support/firefox';

const web = new Web();
const downloads = mkdtempSync(join(tmpdir(), 'pricemark-'));
const shop = web.shop('lamps.test');
const lamp = shop.product({ name: 'Arc Lamp', price: '64.00' });
let browser: Browser;
let dashboard: Page;
let listWatches = null;

// Automation cannot see Firefox's popup, but another page of the extension can.
const POPUP = "browser.extension.getViews({ type: 'popup' })[0].document";
const popupText = () => dashboard.evaluate(`${POPUP}.body.innerText`);
const button = (document, name) =>
  `[...${document}.querySelectorAll('button')].find((button) => button.textContent.trim() === '${name}' && !button.disabled)`;
const clickInDashboard = (name) => until(() => dashboard.evaluate(`${button('document', name)}.click(), true`), name);
const clickInPopup = (name) => until(() => dashboard.evaluate(`${button(POPUP, name)}.click(), true`), name);

const isPopupClosed = () => dashboard.evaluate("browser.extension.getViews({ type: 'popup' }).length === 0");
// Left open, it would be closed by the next click of the icon.
const closePopup = () => dashboard.evaluate(`${POPUP}.defaultView.close()`);

async function popupOn(url) {
  const tab = await browser.newPage();
  await tab.goto(url);
  await clickToolbarIcon(browser);
  return tab;
}

async function watchFromPopup(tab) {
  await until(() => dashboard.evaluate(`${button(POPUP, 'Watch')}.focus(), ${POPUP}.hasFocus()`), 'the Watch button');
  await pressEnter(browser);
  await expect.poll(popupText).toContain('Watching');
  await closePopup();
  await tab.close();
}

beforeAll(async () => {
  browser = await launchFirefox(await web.open(), downloads);
  // Otherwise the welcome tab could open late, and close the popup.
  dashboard = await openInFirefox(browser, 'dashboard.html');
  await until(() =>
    dashboard.evaluate("browser.extension.getViews().some((view) => view.location.hash === '#/welcome')"),
  );
  ({ listWatches } = await loadModule(dashboard, 'lib/storage/watches.ts'));
});

afterAll(async () => {
  await browser?.close();
  web.close();
  rmSync(downloads, { recursive: true });
  const isFirefoxOwn = (url) => /\.(mozilla\.(com|net|org)|firefox\.com)$/.test(new URL(url).hostname);
  expect(web.strays.filter((url) => !isFirefoxOwn(url))).toEqual([]);
});

test('reads a product in the popup, and watches it with its one site', async () => {
  const tab = await popupOn(lamp.url);
  await expect.poll(popupText).toMatch(/\$64\.00.*Details/s);
  await watchFromPopup(tab);
  await expect
    .poll(async () => (await dashboard.evaluate('browser.permissions.getAll()')).origins)
    .toEqual([expect.stringContaining('lamps.test')]);
});

test('checks with no tab open, and announces a drop', async () => {
  await see(dashboard, 'Arc Lamp');
  // What the first check finds is no drop: it only settles how the page is read.
  await expect.poll(() => listWatches()).toMatchObject([{ check: { state: 'following' } }]);
  lamp.price = '48.00';
  await clickInDashboard('Check all');
  await see(dashboard, '$48.00');
  await expect
    .poll(() => dashboard.evaluate('browser.notifications.getAll().then(Object.values)'))
    .toMatchObject([{ title: expect.stringContaining('Arc Lamp'), message: expect.stringContaining('$48.00') }]);
  expect(await dashboard.evaluate('browser.action.getBadgeText({})')).toBe('1');
});

test('checks a price that a script writes, in a tab that it closes again', async () => {
  Object.assign(lamp, { price: '45.00', scripted: true });
  await clickInDashboard('Check all');
  await see(dashboard, '$45.00');
  await expect.poll(() => dashboard.evaluate(`browser.tabs.query({ url: '${shop.origin}/*' })`)).toEqual([]);
});

test('exports the history', async () => {
  await clickInDashboard('Export');
  await clickInDashboard('Price history as CSV');
  const saved = () =>
    readFileSync(
      join(
        downloads,
        readdirSync(downloads).find((name) => name.endsWith('.csv')),
      ),
      'utf8',
    );
  await expect.poll(saved).toMatch(/Arc Lamp.*,64\b.*\r\n.*Arc Lamp.*,48\b/);
});

test('backs up every week, and removes a file of an earlier session', async () => {
  // Views cannot write, so the state is arranged from a page that is none.
  const backstage = await openInFirefox(browser, 'checking.html');
  const state = await loadModule(backstage, 'tests/e2e/support/automatic-backups.ts');
  await state.update({ copies: earlierCopies(downloads), withList: true });
  await dashboard.evaluate("location.hash = '#/data'");
  await dashboard.bringToFront();
  await until(() => dashboard.evaluate(`${button('document', 'Turn on weekly backups')}.focus(), true`), 'the button');
  await pressEnter(browser, 'gBrowser.selectedBrowser');
  await see(dashboard, 'Backup saved');
  expect(backupsIn(downloads)).toEqual([
    'pricemark-backup-2020-03-08.json',
    'pricemark-backup-2020-03-15.json',
    'pricemark-backup-2020-03-22.json',
    'pricemark-backup-today.json',
    'pricemark-list-today.xlsx',
  ]);
  const [path] = (await state.get()).copies.at(-1).paths;
  expect(JSON.parse(readFileSync(path, 'utf8')).watches).toMatchObject([{ name: 'Arc Lamp' }]);
});

test('imports in its worker', async () => {
  await dashboard.$eval('textarea', (field) => {
    field.value = 'http://lamps.test/desk 49,99';
    field.dispatchEvent(new Event('input'));
  });
  await clickInDashboard('Preview');
  await see(dashboard, '49.99');
  await clickInDashboard('Import');
  await see(dashboard, 'Import finished');
});

test('picks a price, and opens a list as a table', async () => {
  const offers = ['Globe', 'Harbour', 'Kiln', 'Meadow'].map((name) =>
    shop.product({ name: `${name} Lamp`, extraHtml: '<p class="club">Club price $55.00</p>' }),
  );
  const tab = await popupOn(offers[0].url);
  await clickInPopup('Wrong price?');
  await tab.waitForSelector('pricemark-picker');
  await until(isPopupClosed);
  const { x, y } = await (await tab.$('.club')).boundingBox();
  await tab.mouse.click(x + 8, y + 8);
  await clickToolbarIcon(browser);
  await expect.poll(popupText).toMatch(/\$55\.00.*Chosen by you/s);
  await closePopup();

  await popupOn(shop.listing('Lamps', offers));
  await clickInPopup('Full table');
  const table = "browser.extension.getViews().find((view) => view.location.pathname === '/table.html')";
  await expect.poll(() => dashboard.evaluate(`${table}.document.body.innerText`)).toMatch(/Kiln Lamp\s+\$64\.00/);
  await until(isPopupClosed);
});

test('chooses a size in the popup and in a check, whose tab saves no file', async () => {
  const shirts = web.shop('shirts.test');
  const shirt = sellInSizes(shirts, { control: 'aria-buttons', markup: 'none', changesAddress: false });
  const tab = await popupOn(shirt.url);
  await clickInPopup('L');
  await expect.poll(popupText).toContain('$30.00');
  await watchFromPopup(tab);
  const watched = async () => (await listWatches()).find(({ url }) => url === shirt.url);
  await expect.poll(watched).toMatchObject({ variant: 'L', check: { via: 'tab' }, lastCheck: { outcome: 'price' } });

  const saved = readdirSync(downloads);
  shirts.route(new URL(shirt.url).pathname, (_request, response) =>
    response.writeHead(200, { 'content-type': 'application/zip', 'content-disposition': 'attachment' }).end('PK'),
  );
  await dashboard.evaluate(`location.hash = '#/watch/${(await watched()).id}'`);
  await clickInDashboard('Check now');
  await expect.poll(watched).toMatchObject({ failures: 1 });
  expect(readdirSync(downloads)).toEqual(saved);
});

test('asks for consent to send page text when a model is set up, and stops when it is taken back', async () => {
  const server = await new ModelServer().start();
  onTestFinished(() => server.stop());
  web.allow(server.baseUrl);
  const consent = async () => (await dashboard.evaluate('browser.permissions.getAll()')).data_collection;
  expect(await consent()).not.toContain('websiteContent');

  await dashboard.evaluate("location.hash = '#/model'");
  await dashboard.bringToFront();
  await see(dashboard, 'Server address');
  for (const [name, value] of Object.entries(server.endpoint)) {
    await dashboard.$eval(
      `[name=${name}]`,
      (field, value) => Object.assign(field, { value }).dispatchEvent(new Event('input')),
      value,
    );
  }
  await dashboard.evaluate(`${button('document', 'Save')}.focus()`);
  await pressEnter(browser, 'gBrowser.selectedBrowser');
  await see(dashboard, 'On: small');
  expect([await consent(), server.requests.length]).toEqual([['websiteContent'], 1]);

  await dashboard.evaluate("browser.permissions.remove({ data_collection: ['websiteContent'] })");
  await popupOn(web.shop('plain.test').product({ markup: 'none' }).url);
  await expect.poll(popupText).toContain('needs your permission to send');
  expect(server.requests).toHaveLength(1);
});
