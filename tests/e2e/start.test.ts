import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect } from 'puppeteer-core';
import { afterAll, expect, test } from 'vitest';
import { installInProfile } from '@/scripts/browser/extension';
import { OFF_THE_NETWORK } from '@/scripts/browser/headless';
import { loadModule } from '@/scripts/browser/module';
import { builtExtension } from '@/scripts/build';
import { freePort } from '@/tests/shop/free-port';
import { Web } from '@/tests/shop/web';
import { see, until } from './support';

// A change of id would cut every user off from their watch list.
const ID = 'mkpcbbkbcoplcgblbiegoklnbaemogke';
const SITE = 'http://lamps.test/*';

const scratch = mkdtempSync(join(tmpdir(), 'pricemark-'));
const profile = join(scratch, 'profile');
const web = new Web();
const proxyPort = await web.open();
const lamp = web.shop('lamps.test').product();

afterAll(() => {
  web.close();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

/** Runs `npm start`, and looks in through a fixed port: port 0 and --headless would each set navigator.webdriver. */
async function whileStarted(look) {
  const port = await freePort();
  const flags = [
    '--ozone-platform=headless',
    `--remote-debugging-port=${port}`,
    `--proxy-server=127.0.0.1:${proxyPort}`,
  ];
  const command = spawn(process.execPath, ['--import', 'tsx', 'scripts/start.ts', ...flags, ...OFF_THE_NETWORK], {
    env: { ...process.env, PRICEMARK_PROFILE: profile },
    stdio: 'ignore',
  });
  const exit = once(command, 'exit');
  const browser = await until(() => connect({ browserURL: `http://127.0.0.1:${port}` }), 'the browser');
  const open = async (url) => {
    const page = await browser.newPage();
    await until(() => page.goto(url), url);
    return page;
  };
  try {
    await look(open, browser);
  } finally {
    await browser.close();
  }
  expect(await exit).toEqual([0, null]);
}

test('npm start opens an ordinary browser with the extension in it', async () => {
  await whileStarted(async (open, browser) => {
    await see(await (await browser.waitForTarget((target) => target.url().endsWith('#/welcome'))).page(), 'Pricemark');
    expect(await (await open(lamp.url)).evaluate('navigator.webdriver')).toBe(false);

    await (await open('chrome://extensions')).evaluate(`chrome.developerPrivate.addHostPermission('${ID}', '${SITE}')`);
    const backstage = await open(`chrome-extension://${ID}/manifest.json`);
    await backstage.evaluate(`chrome.permissions.request({ origins: ['${SITE}'] })`);
    await (await loadModule(backstage, 'tests/e2e/support/arrange.ts')).addWatch(lamp.url, 'Arc Lamp', [['64.00', 3]]);
  });
});

test('the id, the watch list and site access survive a moved folder and an upgrade', async () => {
  const [before, after] = [join(scratch, 'before'), join(scratch, 'after')];
  cpSync(builtExtension(), before, { recursive: true });
  expect(await installInProfile(profile, before)).toBe(ID);

  renameSync(before, after);
  const edit = (file, change) => writeFileSync(join(after, file), change(readFileSync(join(after, file), 'utf8')));
  edit('manifest.json', (text) => JSON.stringify({ ...JSON.parse(text), version: '999.0.0' }));
  edit('background.js', (text) => `${text};chrome.action.setTitle({ title: 'Upgraded' })`);
  expect(await installInProfile(profile, after)).toBe(ID);

  await whileStarted(async (open) => {
    const dashboard = await open(`chrome-extension://${ID}/dashboard.html`);
    await see(dashboard, /Arc Lamp.*\$64\.00/);
    expect(await dashboard.evaluate('chrome.runtime.getManifest().version')).toBe('999.0.0');
    expect(await dashboard.evaluate('chrome.permissions.getAll()')).toMatchObject({ origins: [SITE] });
    await expect.poll(() => dashboard.evaluate('chrome.action.getTitle({})')).toBe('Upgraded');
  });
});
