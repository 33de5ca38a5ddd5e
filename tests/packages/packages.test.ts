import { execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { version } from '@/package.json';
import { ROOT } from '@/scripts/browser/module';
import { click, see } from '@/tests/e2e/support';
import { Rig } from '@/tests/e2e/support/rig';

const scratch = mkdtempSync(join(tmpdir(), 'pricemark-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// A user's shell has no NODE_ENV, which Vitest sets.
const run = (command, cwd) =>
  execSync(command, { cwd, env: { ...process.env, NODE_ENV: undefined }, stdio: 'pipe', encoding: 'utf8' });

async function expectMainJob(folder) {
  const rig = new Rig();
  onTestFinished(() => rig.stop());
  await rig.start(folder);
  const lamp = rig.shop().product({ name: 'Arc Lamp', price: '64.00' });
  await rig.acceptPrompt(lamp.url);
  const popup = await rig.popup(await rig.visit(lamp.url));
  await see(popup, '$64.00');
  await click(popup, 'Watch');
  await see(popup, 'Watching');

  lamp.price = '48.00';
  const again = await rig.popup(await rig.visit(lamp.url));
  await see(again, /Lowest \$48\.00/);
  await click(again, 'Export');
  const { text } = await rig.download(() => click(again, 'Price history as CSV'));
  expect(text).toMatch(/Arc Lamp.*,64\b.*\r\n.*Arc Lamp.*,48\b/);
  expect(rig.web.strays).toEqual([]);
}

function installed(name, specifier) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  run(`npm install --no-audit --no-fund --prefer-offline "${specifier}"`, project);
  return join(project, 'node_modules/pricemark/dist/chrome-mv3');
}

describe('npm run zip', () => {
  const archive = (name) => unzipSync(readFileSync(join(ROOT, `dist/pricemark-${version}-${name}.zip`)));
  const manifestIn = (name) => JSON.parse(strFromU8(archive(name)['manifest.json']));
  beforeAll(() => void run('npm run zip', ROOT));

  test('leaves the key out for Chrome, names the add-on for Firefox, and packs only sources', () => {
    expect(manifestIn('chrome')).not.toHaveProperty('key');
    expect(manifestIn('firefox').browser_specific_settings.gecko.id).toBe('@pricemark');
    const sources = Object.keys(archive('sources'));
    expect(sources).toEqual(
      expect.arrayContaining(['package-lock.json', 'wxt.config.ts', 'entrypoints/background.ts']),
    );
    expect(sources.filter((path) => /^(dist|node_modules|\.git)\//.test(path))).toEqual([]);
  });

  test('the unzipped Chrome archive does the main job', async () => {
    const folder = join(scratch, 'unzipped');
    for (const [path, bytes] of Object.entries(archive('chrome')).filter(([path]) => !path.endsWith('/'))) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), bytes);
    }
    await expectMainJob(folder);
  });
});

test('an install from npm pack does the main job', async () => {
  run(`npm pack --pack-destination "${scratch}"`, ROOT);
  await expectMainJob(installed('from-tarball', join(scratch, `pricemark-${version}.tgz`)));
});

test('an install of the last commit from a git URL does the main job', async () => {
  await expectMainJob(installed('from-git', `git+${pathToFileURL(ROOT)}`));
});
