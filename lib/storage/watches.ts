import { ownOfferKey, withKeys } from '@/lib/core/new-watch';
import { offerKey, offerOf, pageKey, variantInUrl } from '@/lib/core/offer';
import type { Reading } from '@/lib/core/reading';
import { showsWatch } from '@/lib/core/shows-watch';
import type { Watch, WatchEdit } from '@/lib/core/watch';
import { atomically, db } from './database';

/** Newest first. */
export async function listWatches(limit?: number): Promise<Watch[]> {
  if (limit !== undefined) return db.watches.orderBy('createdAt').reverse().limit(limit).toArray();
  // One bulk read is several times faster than a cursor that runs backwards.
  return (await db.watches.toArray()).sort((a, b) => b.createdAt - a.createdAt);
}

export async function countWatches(): Promise<number> {
  return db.watches.count();
}

export async function getWatch(id: string): Promise<Watch | undefined> {
  return db.watches.get(id);
}

export async function watchesAtShop(shop: string): Promise<Watch[]> {
  return db.watches.where({ shop }).toArray();
}

/** The watches of a page's variants and conditions, and those whose own address now leads to it. */
export async function watchesAt(url: string): Promise<Watch[]> {
  const key = pageKey(url);
  const [own, moved] = await Promise.all([
    db.watches.where('offerKey').between(`${key} `, `${key}!`).toArray(),
    db.watches.where('pricedAs.movedTo').equals(key).toArray(),
  ]);
  return [...own, ...moved.filter(({ url }) => pageKey(url) !== key)];
}

/** The watch of the offer that was read. */
export async function findWatch(reading: Reading): Promise<Watch | undefined> {
  const matches = (await watchesAt(reading.url)).filter((watch) => showsWatch(watch, reading));
  return matches.find((watch) => watch.offerKey === offerKey(offerOf(reading))) ?? matches[0];
}

/** The watch that a bare address would double. One that names no variant doubles any watch of its page. */
export async function findWatchByUrl(url: string): Promise<Watch | undefined> {
  const chosen = variantInUrl(url);
  return (await watchesAt(url)).find((watch) => !chosen || [watch.variantId, variantInUrl(watch.url)].includes(chosen));
}

/** Adds watches of addresses, all or none, and returns those that were not watched already. */
export function addWatches(watches: Watch[]): Promise<Watch[]> {
  return atomically(async () => {
    const doubles = await Promise.all(watches.map((watch) => findWatchByUrl(watch.url)));
    const fresh = watches.filter((_, index) => !doubles[index]);
    const added = [...new Map(fresh.toReversed().map((watch) => [watch.offerKey, watch])).values()].reverse();
    await db.watches.bulkAdd(added);
    return added;
  });
}

export function saveWatch(watch: Watch): Promise<Watch> {
  return atomically(async () => {
    const keyed = withKeys(watch);
    const [holder = watch.id] = await db.watches.where({ offerKey: keyed.offerKey }).primaryKeys();
    const saved = holder === watch.id ? keyed : { ...keyed, offerKey: ownOfferKey(keyed) };
    await db.watches.put(saved);
    return saved;
  });
}

/** Changes watches in one transaction. Those that have been removed stay removed. */
export function updateWatches(ids: string[], change: (watch: Watch) => Partial<Watch>): Promise<Watch[]> {
  return atomically(async () => {
    const watches = (await db.watches.bulkGet(ids)).filter((watch) => watch !== undefined);
    return Promise.all(watches.map((watch) => saveWatch({ ...watch, ...change(watch) })));
  });
}

function naming(watch: Watch, name: string): Partial<Watch> {
  if (name === '') return { name: watch.pageName || pageKey(watch.url), renamed: false };
  return { name, renamed: watch.renamed || name !== watch.name };
}

/** The user's own changes. An empty name goes back to the page's. */
export async function editWatches(edits: (WatchEdit & { id: string })[]): Promise<void> {
  const byId = new Map(edits.map((edit) => [edit.id, edit]));
  await updateWatches([...byId.keys()], (watch) => {
    const { name, ...rest } = byId.get(watch.id) ?? {};
    return { ...rest, ...(name !== undefined && naming(watch, name.trim())) };
  });
}

/** For a watch that has no history and no alerts. */
export async function dropWatch(id: string): Promise<void> {
  await db.watches.delete(id);
}
