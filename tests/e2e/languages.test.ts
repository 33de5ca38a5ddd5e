import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { builtExtension } from '@/scripts/build';
import { see, THRIFTY_ARGS } from './support';
import { Rig } from './support/rig';
import { showcase } from './support/showcase';

const rig = new Rig(THRIFTY_ARGS);
const folder = mkdtempSync(join(tmpdir(), 'pricemark-german-'));
const languageOf = (page) => page.evaluate(() => document.documentElement.lang);
const overflowOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

// A Chromium without its own language packs stays English, so the German strings take the English ones' place.
beforeAll(async () => {
  cpSync(builtExtension(), folder, { recursive: true });
  cpSync(join(folder, '_locales/de'), join(folder, '_locales/en'), { recursive: true });
  await rig.start(folder);
});

afterAll(async () => {
  await rig.stop();
  rmSync(folder, { recursive: true });
});

test('the popup is in German, and says so', async () => {
  const { url } = rig.shop().product({ name: 'Desk Lamp', price: '49.90' });
  const popup = await rig.popup(await rig.visit(url));
  await see(popup, 'Beobachten');
  expect(await languageOf(popup)).toBe('de');
  expect(await overflowOf(popup)).toBeLessThanOrEqual(0);
});

test('the dashboard is in German, fits a narrow window, and owns up to its translation', async () => {
  await showcase(rig);
  const page = await rig.open('dashboard.html');
  await page.setViewport({ width: 400, height: 800 });
  await see(page, /\d Produkte/);
  expect(await languageOf(page)).toBe('de');
  expect(await overflowOf(page)).toBeLessThanOrEqual(0);

  await page.goto(rig.urlOf('dashboard.html#/settings'));
  await see(page, 'Diese Übersetzung stammt von einer Maschine');
  expect(await overflowOf(page)).toBeLessThanOrEqual(0);
});
