import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import type { Remote } from '@/scripts/browser/module';
import { axeViolations, click, NO_TOOLBAR, see, textOf, until, useRig } from './support';
import { backupsIn, earlierCopies, restartAgreeingToDownloads } from './support/downloads';

const rig = useRig(NO_TOOLBAR);
let downloads: string;
let store: Remote<typeof import('./support/arrange')>;
let state: Remote<typeof import('./support/automatic-backups')>;

beforeAll(async () => {
  downloads = await restartAgreeingToDownloads(rig);
  store = await rig.module('tests/e2e/support/arrange.ts');
  state = await rig.module('tests/e2e/support/automatic-backups.ts');
  for (const name of ['Arc', 'Desk', 'Floor'])
    await store.addWatch(`http://lamps.test/${name}`, `${name} Lamp`, [['64.00', 3]], { allowed: false });
});

/** The week is over, and the alarm finds no worker running. */
async function letWeekPass(change = {}) {
  await rig.killWorker();
  await state.update({ nextAt: Date.now(), ...change });
  await (await rig.backstage()).evaluate(() => chrome.alarms.create('backup', { when: Date.now() }));
}

test('says that there is no copy, and makes one in a click', async () => {
  const page = await rig.open('dashboard.html');
  await see(page, 'Your list has no automatic copy');
  await click(page, 'Turn on weekly backups');
  await see(page, 'Backup saved to “Pricemark backups”');
  expect(await textOf(page)).not.toContain('no automatic copy');
  expect(backupsIn(downloads)).toEqual(['pricemark-backup-today.json']);
  const alarm = await page.evaluate(() => chrome.alarms.get('backup'));
  expect((alarm.scheduledTime - Date.now()) / 86_400_000).toBeCloseTo(7, 1);

  await click(page, 'Import & export', 'link');
  await see(page, /Last backup .* File .*pricemark-backup-.* Next backup/);
  await click(page, 'Also save the list as an Excel file');
  await until(async () => (await state.get()).withList);
  expect(await axeViolations(page)).toEqual([]);
  await page.close();
});

test('makes the next with no page open, and removes only its own oldest', async () => {
  const copies = [...earlierCopies(downloads), ...(await state.get()).copies];
  writeFileSync(join(downloads, 'Pricemark backups/pricemark-backup-2019-01-01.json'), 'from another installation');
  await letWeekPass({ copies });
  await until(async () => (await state.get()).nextAt > Date.now() + 2 * 86_400_000, 'the backup');
  expect(backupsIn(downloads)).toEqual([
    'pricemark-backup-2019-01-01.json',
    'pricemark-backup-2020-03-08.json',
    'pricemark-backup-2020-03-15.json',
    'pricemark-backup-2020-03-22.json',
    'pricemark-backup-today (1).json',
    'pricemark-list-today.xlsx',
  ]);
});

test('says when one fails, and mends it in a click', async () => {
  await (await rig.backstage()).evaluate(() => chrome.permissions.remove({ permissions: ['downloads'] }));
  await letWeekPass();
  await until(async () => (await rig.notifications()).length === 1, 'a notification');
  const page = await rig.open('dashboard.html');
  await see(page, /The backup of .* failed Pricemark is no longer allowed to save files/);
  await click(page, 'Try again');
  await see(page, 'Backup saved');
  expect(await textOf(page)).not.toContain('failed');
});

test('is restored from the welcome page of an empty browser', async () => {
  const [path] = (await state.get()).copies.at(-1).paths;
  expect(readFileSync(path, 'utf8')).not.toContain(downloads);
  await store.clearDatabase();
  const page = await rig.open('dashboard.html#/welcome');
  const [chooser] = await Promise.all([page.waitForFileChooser(), click(page, 'Restore a backup')]);
  await chooser.accept([path]);
  await click(page, 'Restore', 'button');
  await see(page, 'Products added 3 History entries added 3');
});
