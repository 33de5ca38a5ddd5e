import type { Collection } from 'dexie';
import { mergedList } from '@/lib/core/list-watch/merge';
import type { KnownRow, Level } from '@/lib/core/list-watch/row';
import { type ListWatch, listKey, type WholeList } from '@/lib/core/list-watch/watch';
import { atomically, db } from './database';

function storedRows(listId: string): Collection<KnownRow, [string, number]> {
  return db.listRows.where('[listId+id]').between([listId, 0], [listId, Infinity]);
}

function storedLevels(listId: string, from = 0): Collection<Level, [string, number]> {
  return db.listLevels.where('[listId+at]').between([listId, from], [listId, Infinity]);
}

/** Newest first. */
export async function listListWatches(): Promise<ListWatch[]> {
  return (await db.listWatches.toArray()).sort((a, b) => b.createdAt - a.createdAt);
}

export async function getListWatch(id: string): Promise<ListWatch | undefined> {
  return db.listWatches.get(id);
}

export async function findListWatch(key: string): Promise<ListWatch | undefined> {
  return db.listWatches.get({ key });
}

/** The watches of a page's lists, given any page of them. */
export async function listWatchesAt(url: string): Promise<ListWatch[]> {
  return db.listWatches
    .where('key')
    .startsWith(listKey(url, { isMain: true, title: null }))
    .toArray();
}

export async function saveListWatch(watch: ListWatch): Promise<void> {
  await db.listWatches.put(watch);
}

/** One that has been deleted stays deleted. */
export function updateListWatch(id: string, change: Partial<ListWatch>): Promise<void> {
  return atomically(async () => {
    const watch = await getListWatch(id);
    if (watch) await saveListWatch({ ...watch, ...change });
  });
}

/** All that a list has had, in the order in which they were first seen. */
export async function rowsOf(listId: string): Promise<KnownRow[]> {
  return storedRows(listId).toArray();
}

export async function saveRows(rows: KnownRow[]): Promise<void> {
  await db.listRows.bulkPut(rows);
}

export async function forgetRows(rows: KnownRow[]): Promise<void> {
  await db.listRows.bulkDelete(rows.map(({ listId, id }) => [listId, id]));
}

/** Oldest first. */
export async function levelsOf(listId: string): Promise<Level[]> {
  return storedLevels(listId).toArray();
}

export async function addLevel(level: Level): Promise<void> {
  await db.listLevels.put(level);
}

export async function forgetLevels(listId: string, from: number): Promise<void> {
  await storedLevels(listId, from).delete();
}

export function wholeList(id: string): Promise<WholeList | null> {
  return db.transaction('r', db.listWatches, db.listRows, db.listLevels, async () => {
    const [watch, rows, levels] = await Promise.all([getListWatch(id), rowsOf(id), levelsOf(id)]);
    return watch ? { watch, rows, levels } : null;
  });
}

export function removeList(id: string): Promise<void> {
  return atomically(async () => {
    await Promise.all([db.listWatches.delete(id), storedRows(id).delete(), storedLevels(id).delete()]);
  });
}

/**
 * Adds a list from a backup or an undo, and returns whether it was not there. Where it is watched already, the watch
 * keeps its preferences and gains the past that it lacks.
 */
export function mergeList(incoming: WholeList): Promise<boolean> {
  return atomically(async () => {
    const twin = (await getListWatch(incoming.watch.id)) ?? (await findListWatch(incoming.watch.key));
    const own = twin && (await wholeList(twin.id));
    const { watch, rows, levels } = own ? mergedList(own, incoming) : incoming;
    await removeList(watch.id);
    await Promise.all([saveListWatch(watch), saveRows(rows), db.listLevels.bulkPut(levels)]);
    return !own;
  });
}
