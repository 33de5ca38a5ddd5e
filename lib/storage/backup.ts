import type { Table } from 'dexie';
import type { Incoming, Surroundings } from '@/lib/core/backup';
import { mergeHistories, mergeSettings, mergeWatch } from '@/lib/core/merge';
import type { Observation } from '@/lib/core/observation';
import { areOneOffer, mayLeadTo } from '@/lib/core/same-offer';
import { summarize } from '@/lib/core/summary';
import type { Watch } from '@/lib/core/watch';
import { mergeComparison, readComparison } from './comparison-backup';
import { db, entriesOf } from './database';
import { historyOf } from './history';
import { noteImport } from './last-import';
import { listTemplates } from './list-templates';
import { DEFAULT_SETTINGS, settings } from './settings';
import { saveWatch, watchesAt } from './watches';

/** Few enough entries to handle between two frames, and enough to keep the database busy. */
const BATCH = 1000;

export interface Added {
  watches: number;
  entries: number;
}

/** A watch's history, oldest first. */
export async function* historyInBatches(watchId: string): AsyncIterable<Observation[]> {
  for (let after = -1; ; ) {
    const rest = db.observations.where('[watchId+firstAt]').between([watchId, after + 1], [watchId, Infinity]);
    const batch = await rest.limit(BATCH).toArray();
    const last = batch.at(-1);
    if (last) yield batch;
    if (!last || batch.length < BATCH) return;
    after = last.firstAt;
  }
}

export async function hasAnythingToBackUp(): Promise<boolean> {
  return (await db.watches.count()) > 0;
}

export async function readSurroundings(): Promise<Surroundings> {
  const { byShop } = await listTemplates.get();
  return {
    settings: await settings.get(),
    comparison: await readComparison(),
    templates: await db.templates.toArray(),
    listTemplates: Object.entries(byShop).map(([shop, template]) => ({ shop, ...template })),
    alerts: await db.alerts.toArray(),
    activity: await db.activity.toArray(),
  };
}

/** The stored watch that an incoming one is. Watches with an id in `together` come in one file, which keeps them apart. */
export async function counterpartOf(watch: Watch, together: Set<string>): Promise<Watch | undefined> {
  const same = await db.watches.get(watch.id);
  if (same) return same;
  const others = (await watchesAt(watch.url)).filter(({ id }) => !together.has(id));
  return (
    others.find((own) => areOneOffer(own, watch)) ??
    others.find((own) => mayLeadTo(own, watch) || mayLeadTo(watch, own))
  );
}

async function replaceHistory(
  watchId: string,
  history: Observation[],
  onStored: (share: number) => void,
): Promise<void> {
  // Even where there is nothing to delete: open views are then told of one changed range, and not of each entry.
  await entriesOf(watchId).delete();
  for (let start = 0; start < history.length; start += BATCH) {
    await db.observations.bulkAdd(history.slice(start, start + BATCH));
    onStored(Math.min(1, (start + BATCH) / history.length));
  }
}

async function addMissing<Item extends { id: string }>(table: Table<Item, string>, items: Item[]): Promise<void> {
  const known = new Set(await table.toCollection().primaryKeys());
  await table.bulkPut(items.filter(({ id }) => !known.has(id)));
}

async function mergeSurroundings(incoming: Partial<Surroundings>, storedIds: Map<string, string>): Promise<void> {
  const { settings: theirs, templates = [], listTemplates: lists = [], alerts = [], activity = [] } = incoming;
  const relinked = <Item extends { watchId: string | null }>(item: Item): Item => ({
    ...item,
    watchId: storedIds.get(item.watchId ?? '') ?? item.watchId,
  });
  await addMissing(db.templates, templates);
  await addMissing(db.alerts, alerts.filter(({ watchId }) => !watchId || storedIds.has(watchId)).map(relinked));
  await addMissing(db.activity, activity.map(relinked));
  const listsByShop = Object.fromEntries(lists.map(({ shop, ...template }) => [shop, template]));
  await listTemplates.update(({ byShop }) => ({ byShop: { ...listsByShop, ...byShop } }));
  if (incoming.comparison) await mergeComparison(incoming.comparison);
  if (theirs) await settings.update((own) => mergeSettings(own, theirs, DEFAULT_SETTINGS));
}

async function merge(incoming: Incoming, onProgress: (share: number) => void): Promise<Added> {
  const total = incoming.watches.reduce((sum, { history }) => sum + 1 + history.length, 0);
  const added = { watches: 0, entries: 0 };
  const storedIds = new Map<string, string>();
  const ids = new Set(incoming.watches.map(({ watch }) => watch.id));
  let done = 0;
  for (const { watch, history } of incoming.watches) {
    const own = await counterpartOf(watch, ids);
    const stored = own ? mergeWatch(own, watch) : watch;
    const before = own ? await historyOf(own.id) : [];
    const merged = mergeHistories(before, history).map((entry) => ({ ...entry, watchId: stored.id }));
    if (merged.some((entry, index) => entry.lastAt !== before[index]?.lastAt)) {
      await replaceHistory(stored.id, merged, (share) => onProgress((done + share * history.length) / total));
    }
    await saveWatch({ ...stored, summary: summarize(merged) });

    storedIds.set(watch.id, stored.id);
    added.watches += own ? 0 : 1;
    added.entries += merged.length - before.length;
    done += 1 + history.length;
    onProgress(done / total);
  }
  await mergeSurroundings(incoming, storedIds);
  await noteImport('finished');
  return added;
}

/** Merges all of an import or none of it. `onProgress` gets the share that is done. */
export function mergeIncoming(incoming: Incoming, onProgress: (share: number) => void): Promise<Added> {
  return db.transaction('rw', db.tables, async (transaction) => {
    try {
      return await merge(incoming, onProgress);
    } catch (error) {
      // A write only says that it was aborted. The transaction knows why, such as a full disk.
      throw transaction.idbtrans.error ?? error;
    }
  });
}
