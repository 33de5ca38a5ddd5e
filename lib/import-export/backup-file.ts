import { BACKUP_FORMAT, BACKUP_VERSION, backedUpWatchSchema, MAX_BACKUP_MEGABYTES, packEntry } from '@/lib/core/backup';
import { packList } from '@/lib/core/list-watch/backup';
import type { Observation } from '@/lib/core/observation';
import type { Watch } from '@/lib/core/watch';
import { readSurroundings } from '@/lib/storage/backup';
import { historiesInBatches } from '@/lib/storage/history-batches';
import { listListWatches, wholeList } from '@/lib/storage/list-watches';
import { Refused } from './problem';
import { blobOf } from './save';
import { GARBLED, MEGABYTE } from './text-file';

const WATCH_FIELDS = backedUpWatchSchema.keyof().options;

/** An object's JSON without its closing brace. A garbled character from a page is escaped, so that the file stays plain text. */
function opening(value: object): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).slice(0, -1).replace(GARBLED, escaped);
}

async function* watchParts(watch: Watch, history: AsyncIterable<Observation[]>): AsyncIterable<string> {
  yield `${opening(Object.fromEntries(WATCH_FIELDS.map((field) => [field, watch[field]])))},"history":[`;
  let separator = '';
  for await (const entries of history) {
    yield separator + JSON.stringify(entries.map(packEntry)).slice(1, -1);
    separator = ',';
  }
  yield ']}';
}

async function* listWatchParts(): AsyncIterable<string> {
  let separator = '';
  for (const { id } of await listListWatches()) {
    const list = await wholeList(id);
    if (!list) continue;
    yield `${separator}${opening(packList(list))}}`;
    separator = ',\n';
  }
}

async function* backupParts(watches: Watch[], now: number, withLists: boolean): AsyncIterable<string> {
  const { alerts, activity, ...others } = await readSurroundings();
  const ids = new Set(watches.map(({ id }) => id));
  const head = {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    createdAt: now,
    ...others,
    // A delivery's error can quote the address that it was sent to, which is a secret.
    alerts: alerts
      .filter(({ watchId }) => !watchId || ids.has(watchId))
      .map(({ deliveries, notified, ...alert }) => alert),
    activity: activity.filter(({ watchId }) => watchId === null || ids.has(watchId)),
  };
  yield `${opening(head)},"watches":[\n`;
  for (const [watch, history] of historiesInBatches(watches)) {
    if (watch !== watches[0]) yield ',\n';
    yield* watchParts(watch, history);
  }
  yield '\n],"listWatches":[\n';
  if (withLists) yield* listWatchParts();
  yield '\n]}\n';
}

/** A backup of these watches, with the settings and all else that is no secret. */
export async function backupFile(watches: Watch[], now: number, withLists = true): Promise<Blob> {
  const file = await blobOf(backupParts(watches, now, withLists), 'application/json');
  if (file.size > MAX_BACKUP_MEGABYTES * MEGABYTE) throw new Refused('exportBackupTooLarge', MAX_BACKUP_MEGABYTES);
  return file;
}
