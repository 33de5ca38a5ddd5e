import { browser } from 'wxt/browser';
import { raiseAlert } from '@/lib/alerts/raise';
import { stayAwake } from '@/lib/browser/stay-awake';
import { t } from '@/lib/browser/strings';
import { coalesced } from '@/lib/core/coalesce';
import { type AutomaticBackups, automaticBackups } from '@/lib/storage/automatic-backups';
import { hasAnythingToBackUp } from '@/lib/storage/backup';
import { atomically } from '@/lib/storage/database';
import { listWatches } from '@/lib/storage/watches';
import { catchUp } from '@/lib/tracking/catch-up';
import { holdingOffscreen } from '@/lib/tracking/checks/offscreen';
import { backupFile } from '../backup-file';
import { listTable } from '../export';
import { fileName } from '../file-name';
import { Refused } from '../problem';
import { tableFile } from '../save';
import { removeFromFolder, saveInFolder } from './folder';
import { mayDownload } from './permission';
import { isDue, outdated, WAIT_AFTER } from './plan';

const ALARM = 'backup';

type Cause = NonNullable<AutomaticBackups['failure']>['cause'];

/** Each file is noted as soon as it is whole, so that it is removed in its turn whatever happens next. */
async function makeCopy({ withList, copies }: AutomaticBackups, at: number): Promise<void> {
  const backup = await saveInFolder(
    await backupFile(await listWatches(), at),
    fileName('pricemark backup', 'json', at),
  );
  await automaticBackups.update({ copies: [...copies, { at, paths: [backup] }] });
  if (!withList) return;
  const list = await saveInFolder(await tableFile(await listTable(), 'xlsx'), fileName('pricemark list', 'xlsx', at));
  await automaticBackups.update({ copies: [...copies, { at, paths: [backup, list] }] });
}

async function removeOutdated(): Promise<void> {
  for (const { at, paths } of outdated((await automaticBackups.get()).copies)) {
    // Forgotten first: the name of a file that is gone may be given to a newer one, which must not be removed for it.
    await automaticBackups.update(({ copies }) => ({ copies: copies.filter((copy) => copy.at !== at) }));
    const inUse = (await automaticBackups.get()).copies.flatMap((copy) => copy.paths);
    // The user may have moved or removed it. That is no failure of the backup.
    for (const path of paths) if (!inUse.includes(path)) await removeFromFolder(path).catch(() => {});
  }
}

async function causeOf(error: unknown): Promise<Cause> {
  if (error instanceof Refused) return 'tooLarge';
  if (!(await mayDownload())) return 'notAllowed';
  if (/NO_SPACE|quota/i.test(String(error))) return 'diskFull';
  return /cancel/i.test(String(error)) ? 'cancelled' : 'other';
}

async function noteFailure(error: unknown, at: number): Promise<void> {
  const failure = { at, cause: await causeOf(error), detail: error instanceof Error ? error.message : String(error) };
  await atomically(async () => {
    const before = await automaticBackups.get();
    await automaticBackups.update({ failure, nextAt: at + WAIT_AFTER.failure });
    // Few people open the dashboard, so the first failure in a row is an alert too.
    if (before.failure) return;
    const words = { name: t('extensionName'), title: t('backupsFailed'), lines: [t('backupsFailedAlert')] };
    await raiseAlert({ kind: 'attention', at, route: '#/data', ...words });
  });
}

async function backUp(state: AutomaticBackups, now: number): Promise<void> {
  try {
    await holdingOffscreen(() => makeCopy(state, now).then(removeOutdated));
    await automaticBackups.update({ failure: null, nextAt: now + WAIT_AFTER.success });
  } catch (error) {
    await noteFailure(error, now);
  }
  // Announces a failure, and releases the offscreen document unless checks are using it.
  void catchUp();
}

async function setAlarm(): Promise<void> {
  const { isOn, nextAt } = await automaticBackups.get();
  await (isOn ? browser.alarms.create(ALARM, { when: nextAt }) : browser.alarms.clear(ALARM));
}

/** Makes the automatic backup if it is due, and sets the alarm for the next. It is safe to call at any time. */
export const backUpIfDue = coalesced(async () => {
  const [state, now] = [await automaticBackups.get(), Date.now()];
  if (isDue(state, now)) {
    await automaticBackups.update({ nextAt: now + WAIT_AFTER.interruption });
    await setAlarm();
    // Copies of an emptied list would push out those that could bring it back.
    if (await hasAnythingToBackUp()) await stayAwake(backUp(state, now));
  }
  await setAlarm();
});
