import { execFileSync, spawnSync } from 'node:child_process';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { installFromDebian } from '@/scripts/browser/find';
import { click, until } from '../e2e/support';
import { Rig } from '../e2e/support/rig';
import { backstageOf, watcherOf } from '../e2e/watching/watcher';
import { Program } from './support/system';

// A headless browser has no way to answer its own prompt, so this one has real windows, on a display of its own.
const rig = new Rig();
let screen = null;
const xdotool = (...args) => execFileSync('xdotool', args, { env: { ...process.env, DISPLAY: rig.display } });

beforeAll(async () => {
  if (['Xvfb', 'xdotool'].some((name) => spawnSync('which', [name]).status !== 0)) installFromDebian('xvfb', 'xdotool');
  screen = new Program('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1000x24', '-nolisten', 'tcp']);
  rig.display = `:${await until(() => /^\d+$/m.exec(screen.output)?.[0], 'a display')}`;
  await rig.start();
});

afterAll(async () => {
  await rig.stop();
  await screen?.stop();
});

test('Watch, then Allow in the browser’s own prompt, follows an https shop', async () => {
  const lamp = rig.web.shop('lamps.test', 'https').product();
  const stage = await backstageOf(rig);
  const tab = await rig.visit(lamp.url);
  // A real popup closes when it loses the focus, and this display has no window manager to keep that steady.
  await click(await until(() => rig.popup(tab), 'the popup', 150_000), 'Watch');
  const [saved] = await until(async () => ((await stage.listWatches()).length > 0 ? stage.listWatches() : null));
  expect(saved).toMatchObject({ url: lamp.url, allowed: false });

  // Allow is the prompt's right-hand button. How far down it is depends on the system's font.
  const watch = watcherOf(stage, saved.id);
  await until(async () => {
    for (const y of [240, 265, 290]) xdotool('mousemove', '820', String(y), 'click', '1', 'sleep', '0.3');
    return (await stage.getWatch(watch.id)).allowed;
  }, 'the permission');
  await tab.close();
  await watch.when(({ check }) => check.state === 'following');
  lamp.price = '50.00';
  await watch.check();
  expect([await watch.history(), (await watch.alerts()).map(({ kind }) => kind)]).toEqual([[64, 50], ['drop']]);
});
