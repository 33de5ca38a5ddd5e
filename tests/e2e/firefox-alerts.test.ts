import { tmpdir } from 'node:os';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { loadModule } from '@/scripts/browser/module';
import { ChatServices, PATHS } from '@/tests/shop/chat-services';
import { Web } from '@/tests/shop/web';
import { see, until } from './support';
import { launchFirefox, openInFirefox, pressEnter } from './support/firefox';

const web = new Web();
const services = new ChatServices();
// One host for both, so that the channel's permission also covers the shop.
const shop = web.shop('lamps.test');
const [hook, lamp] = [shop.route(PATHS.discord, services.answer), shop.product()];
let [browser, page] = [null, null];

beforeAll(async () => {
  browser = await launchFirefox(await web.open(), tmpdir());
  page = await openInFirefox(browser, 'dashboard.html#/settings');
  await until(() => page.evaluate("browser.extension.getViews().some((view) => view.location.hash === '#/welcome')"));
});

afterAll(async () => {
  await browser?.close();
  web.close();
});

test('a channel asks for consent, and a burst is three messages and a summary', async () => {
  await page.bringToFront();
  await until(() => page.$eval('[aria-label="Add Discord"]', (button) => button.click() ?? true));
  await see(page, 'Webhook address');
  await page.$eval(
    'dialog input',
    (field, value) => Object.assign(field, { value }).dispatchEvent(new Event('input')),
    hook,
  );
  await pressEnter(browser, 'gBrowser.selectedBrowser');
  await see(page, 'Send a test');
  expect((await page.evaluate('browser.permissions.getAll()')).data_collection).toContain('browsingActivity');

  // Views cannot write, so the alerts are raised from a page that is none.
  const alerts = await loadModule(await openInFirefox(browser, 'checking.html'), 'tests/e2e/support/alerts.ts');
  await alerts.raiseDrops(Array(8).fill({ name: 'Kettle' }));
  expect(services.got.discord).toHaveLength(4);
  await expect.poll(() => page.evaluate('browser.notifications.getAll().then(Object.keys)')).toHaveLength(4);
});

test('a watched page gets its mark and its chart, and the count comes back on the next', async () => {
  const stage = await loadModule(page, 'tests/e2e/watching/backstage.ts');
  await stage.ask('setBrowsing', { remembersPrices: false, showsChip: true });
  await stage.ask('watchAddresses', [{ url: lamp.url }]);
  await until(async () => (await stage.findWatchByUrl(lamp.url)).lastCheck);
  const icon = () =>
    page.evaluate(async () => {
      const [{ id: tabId }] = await browser.tabs.query({ active: true });
      return [await browser.action.getBadgeText({ tabId }), await browser.action.getTitle({ tabId })];
    });
  const tab = await browser.newPage();
  await tab.goto(lamp.url);
  await expect.poll(icon).toEqual(['', expect.stringContaining('$64.00')]);

  const inChip = (selector) =>
    page.evaluate(async (selector) => {
      const [{ id: tabId }] = await browser.tabs.query({ active: true });
      const func = (selector) => {
        const element = document.querySelector('pricemark-chip')?.openOrClosedShadowRoot.querySelector(selector);
        element?.click();
        return element?.ariaLabel ?? element?.title;
      };
      return (await browser.scripting.executeScript({ target: { tabId }, func, args: [selector] }))[0].result;
    }, selector);
  await until(() => inChip('button'));
  await expect.poll(() => inChip('.panel > canvas')).toContain('Latest $64.00');
  await tab.evaluate(() => history.pushState(null, '', '/about'));
  await expect.poll(icon).toEqual(['8', 'Pricemark']);
});
