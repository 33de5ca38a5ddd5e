import type { Table } from 'dexie';
import type { Incoming, Surroundings } from '@/lib/core/backup';
import { mergeSettings } from '@/lib/core/merge';
import { mergeComparison, readComparison } from './comparison-backup';
import { db } from './database';
import { noteImport } from './last-import';
import { listTemplates } from './list-templates';
import { mergeList } from './list-watches';
import { type Added, mergeWatches } from './merge-watches';
import { DEFAULT_SETTINGS, settings } from './settings';

export async function hasAnythingToBackUp(): Promise<boolean> {
  return (await db.watches.count()) + (await db.listWatches.count()) > 0;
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
  const { added, storedIds } = await mergeWatches(incoming.watches, onProgress);
  for (const list of incoming.listWatches ?? []) await mergeList(list);
  await mergeSurroundings(incoming, storedIds);
  await noteImport('finished');
  onProgress(1);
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
