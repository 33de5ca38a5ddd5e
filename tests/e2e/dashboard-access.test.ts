import { beforeAll, describe, expect, test } from 'vitest';
import { axeViolations, COLOUR_RULES, click, NO_TOOLBAR, see, setTheme, useRig } from './support';
import { HOSTILE_NAME, showcase } from './support/showcase';

const rig = useRig(NO_TOOLBAR);
let page = null;
let wasClicked = false;

async function show(route, text, ...clicks) {
  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(rig.urlOf(`dashboard.html#/${route}`));
  // What a click opens or selects would outlast a change of view.
  if (wasClicked) await page.reload();
  wasClicked = clicks.length > 0;
  await see(page, text);
  for (const name of clicks) await click(page, name, name === 'Select all' ? 'checkbox' : 'button');
  await page.waitForSelector('.loading', { hidden: true });
}

/** Runs axe in both themes and in a narrow window, where nothing may stick out sideways. */
async function expectAccessible() {
  for (const [width, theme, rules] of [
    [1280, 'light'],
    [1280, 'dark', COLOUR_RULES],
    [360, 'dark'],
  ]) {
    await page.setViewport({ width, height: 900 });
    await setTheme(page, theme);
    expect(await axeViolations(page, rules), `${theme} at ${width}`).toEqual([]);
    expect(
      await page.$eval('html', (root) => root.scrollWidth - root.clientWidth),
      `overflow at ${width}`,
    ).toBeLessThanOrEqual(0);
  }
}

test('installing opens the welcome, and the dashboard is the options page', async () => {
  expect(rig.wasWelcomed).toBe(true);
  page = await rig.open('dashboard.html#/welcome');
  await see(page, /Pin the icon.*while the browser is open.*Uninstalling Pricemark erases it/);
  await expectAccessible();
  expect(await page.evaluate(() => chrome.runtime.getManifest().options_ui.page)).toBe('dashboard.html');
});

test.each([
  ['', 'not watching anything'],
  ['alerts', 'No alerts yet'],
  ['activity', 'Nothing has happened'],
  ['watch/none', 'Not on your list'],
])('the empty view #/%s is accessible', async (route, text) => {
  await show(route, text);
  await expectAccessible();
});

describe('with a watch in every state', () => {
  let ids = {};
  beforeAll(async () => {
    ids = await showcase(rig);
    await page.bringToFront();
  });

  test.each([
    ['the list and its selection bar', '', HOSTILE_NAME, 'Select all'],
    ['the tag dialog', '', 'Cheapest of 2', 'Select all', 'Tags'],
    ['a product in a group', 'lamp', 'Is this the same product?'],
    ['the link dialog', 'lamp', 'Is this the same product?', 'Link another offer'],
    ['a blocked product with a long name', 'vacuum', 'Blocked by shop'],
    ['a product that was never read', 'unread', 'No price yet'],
    ['alerts', 'alerts', 'Price drop'],
    ['activity', 'activity', 'Price unclear'],
    ['import and export', 'data', 'backup'],
    ['the model', 'model', 'Usage'],
    ['settings', 'settings', 'lamps.test'],
    ['the question before deleting everything', 'settings', 'lamps.test', 'Delete everything…'],
  ])('%s is accessible', async (_name, view, text, ...clicks) => {
    await show(ids[view] ? `watch/${ids[view]}` : view, text, ...clicks);
    await expectAccessible();
  });
});
