import { summarize } from '@/lib/core/history';
import { mergeHistories, mergeWatch } from '@/lib/core/merge';
import { areOneOffer } from '@/lib/core/same-offer';
import { DAY } from '@/lib/core/time';
import type { Watch } from '@/lib/core/watch';
import { atomically, type DeletedWatch, db, entriesOf } from './database';
import { historyOf } from './history';
import { getWatch, saveWatch, watchesAt } from './watches';

export const KEPT_DAYS = 30;

/** The last to be deleted first. */
export async function listDeleted(): Promise<DeletedWatch[]> {
  return (await db.deleted.toArray()).sort((a, b) => b.deletedAt - a.deletedAt);
}

export async function countDeleted(): Promise<number> {
  return db.deleted.count();
}

/** Moves watches to "Recently deleted", with their history and alerts. Returns those that were still there. */
export function deleteWatches(ids: string[], now: number): Promise<Watch[]> {
  return atomically(async () => {
    const watches = (await db.watches.bulkGet(ids)).filter((watch) => watch !== undefined);
    await Promise.all(
      watches.map(async (watch) => {
        const { id } = watch;
        const alerts = await db.alerts.where({ watchId: id }).toArray();
        await db.deleted.put({ id, deletedAt: now, watch });
        await db.deletedPasts.put({ id, history: await historyOf(id), alerts });
        await entriesOf(id).delete();
        await db.alerts.bulkDelete(alerts.map((alert) => alert.id));
      }),
    );
    await db.watches.bulkDelete(ids);
    return watches;
  });
}

/** An offer that has been watched anew since keeps its new watch, which gains the old one's history. */
async function restore({ id, watch }: DeletedWatch): Promise<void> {
  const { history = [], alerts = [] } = (await db.deletedPasts.get(id)) ?? {};
  const anew = (await getWatch(id)) ?? (await watchesAt(watch.url)).find((other) => areOneOffer(other, watch));
  const restored = anew ? mergeWatch(anew, watch) : { ...watch, requestedAt: null };
  const merged = mergeHistories(await historyOf(restored.id), history).map((entry) => ({
    ...entry,
    watchId: restored.id,
  }));
  await entriesOf(restored.id).delete();
  await db.observations.bulkAdd(merged);
  await db.alerts.bulkPut(alerts.map((alert) => ({ ...alert, watchId: restored.id })));
  await saveWatch({ ...restored, summary: summarize(merged) });
}

export function restoreWatches(ids: string[]): Promise<void> {
  return atomically(async () => {
    for (const deleted of await db.deleted.bulkGet(ids)) if (deleted) await restore(deleted);
    await forgetDeleted(ids);
  });
}

/** Deletes for good. */
export function forgetDeleted(ids: string[]): Promise<void> {
  return atomically(async () => {
    await Promise.all([db.deleted.bulkDelete(ids), db.deletedPasts.bulkDelete(ids)]);
  });
}

export async function forgetLongDeleted(now: number): Promise<void> {
  const ids = await db.deleted
    .where('deletedAt')
    .below(now - KEPT_DAYS * DAY)
    .primaryKeys();
  if (ids.length > 0) await forgetDeleted(ids);
}
