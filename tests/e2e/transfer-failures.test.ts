import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { click, see, THRIFTY_ARGS, until } from './support';
import { chooseFile } from './support/importing';
import { Rig } from './support/rig';
import { canMakeSmallDisk, smallDisk } from './support/small-disk';

const LAMP = 'http://lamps.test/products/arc';

/** Its first watch is the lamp, so a restore rewrites the lamp's history before it gets to the rest. */
function backupOf(entriesEach) {
  const history = Array.from({ length: entriesEach }, (_, at) => [
    at,
    at,
    [at + 1, 0, 'USD'],
    null,
    false,
    null,
    true,
    null,
  ]);
  const watches = Array.from({ length: 20 }, (_, id) => ({ id: `${id}`, url: id ? `${LAMP}-${id}` : LAMP, history }));
  const empty = { settings: {}, templates: [], listTemplates: [], alerts: [], activity: [] };
  return JSON.stringify({ format: 'pricemark-backup', version: 1, ...empty, watches });
}

async function storedData(rig) {
  const watches = await (await rig.module('lib/storage/watches.ts')).listWatches();
  const { historyOf } = await rig.module('lib/storage/history.ts');
  return { watches, history: await historyOf(watches[0].id), strays: await historyOf('1') };
}

/** Starts the browser with one watch, and returns what it stores. */
async function startWithLamp(rig) {
  onTestFinished(() => rig.stop());
  await rig.start();
  const stretches = [
    ['64.00', 3],
    ['50.00', 1],
  ];
  await (await rig.module('tests/e2e/support/arrange.ts')).addWatch(LAMP, 'Arc Lamp', stretches, { allowed: false });
  return storedData(rig);
}

async function previewed(rig, backup) {
  const page = await rig.open('dashboard.html#/data');
  await chooseFile(rig, page, 'backup.json', backup);
  await see(page, 'This backup will be merged');
  return page;
}

async function restoreInPart(rig) {
  const page = await previewed(rig, backupOf(5000));
  await click(page, 'Restore', 'button');
  await until(() => page.$eval('progress', ({ value }) => value >= 10), 'a tenth of the restore');
  return page;
}

describe('an import leaves the earlier data whole, and says so,', () => {
  test('when it is cancelled, and when the browser is killed', async () => {
    const rig = new Rig(THRIFTY_ARGS);
    const before = await startWithLamp(rig);

    const page = await restoreInPart(rig);
    await click(page, 'Cancel');
    await see(page, 'Your last import did not finish');
    expect(await storedData(rig)).toEqual(before);
    await click(page, 'Dismiss');
    await until(async () => !(await page.$('.notice')), 'the notice to go');

    await restoreInPart(rig);
    rig.browser.process().kill('SIGKILL');
    await rig.restart();
    await see(await rig.open('dashboard.html'), 'your earlier data is unchanged');
    expect(await storedData(rig)).toEqual(before);
  }, 240_000);

  test.runIf(canMakeSmallDisk)(
    'when the disk fills up',
    async () => {
      const rig = new Rig(THRIFTY_ARGS);
      const disk = await smallDisk(rig.profile);
      vi.stubEnv('CHROME_PATH', disk.browser);
      onTestFinished(() => {
        vi.unstubAllEnvs();
        disk.remove();
      });
      const before = await startWithLamp(rig);

      const page = await previewed(rig, backupOf(500));
      disk.fill(200_000);
      await click(page, 'Restore', 'button');
      await see(page, 'There is not enough free disk space. Your earlier data is unchanged.');

      disk.empty();
      await rig.restart();
      expect(await storedData(rig)).toEqual(before);
      const retry = await previewed(rig, backupOf(500));
      await click(retry, 'Restore', 'button');
      await see(retry, 'History entries added 10,000');
    },
    240_000,
  );
});
