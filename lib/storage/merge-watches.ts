import { Dexie } from 'dexie';
import type { Incoming } from '@/lib/core/backup';
import { summarize } from '@/lib/core/history';
import { KnownWatches } from '@/lib/core/known-watches';
import { mergeHistories, mergeWatch } from '@/lib/core/merge';
import type { Observation } from '@/lib/core/observation';
import { db, entriesOf } from './database';
import { historyOf } from './history';
import { BATCH } from './history-batches';

export interface Added {
  watches: number;
  entries: number;
}

/**
 * Writes entries straight to IndexedDB, since Dexie's bookkeeping for each takes longer than the write. Open views
 * learn of them from the deletion of their range, which must come first.
 */
class EntryWriter {
  private readonly store = Dexie.currentTransaction.idbtrans.objectStore(db.observations.name);
  private underWay: Promise<unknown> = Dexie.Promise.resolve();

  /** Returns once the batch before is stored, so that the database writes one while the next is prepared. */
  async put(batch: Observation[]): Promise<void> {
    const before = this.underWay;
    for (const entry of batch) this.store.put(entry);
    // Requests end in order, so any read marks the end of these.
    this.underWay = db.values.get('');
    // An abort also fails the next request, which is awaited.
    this.underWay.catch(() => {});
    await before;
  }
}

/** Call it in a transaction. Returns what was added, and the id under which each incoming watch is stored. */
export async function mergeWatches(
  incoming: Incoming['watches'],
  onProgress: (share: number) => void,
): Promise<{ added: Added; storedIds: Map<string, string> }> {
  const known = new KnownWatches(await db.watches.toArray(), incoming);
  const fresh = incoming.filter(({ watch, history }) => history.length > 0 && !known.counterpartOf(watch));
  await Promise.all(fresh.map(({ watch }) => entriesOf(watch.id).delete()));

  const writer = new EntryWriter();
  const total = incoming.reduce((sum, { history }) => sum + history.length, 1);
  const added = { watches: 0, entries: 0 };
  const storedIds = new Map<string, string>();
  let done = 0;
  for (const { watch, history } of incoming) {
    const own = known.counterpartOf(watch);
    const stored = own ? mergeWatch(own, watch) : watch;
    const before = own ? await historyOf(own.id) : [];
    const merged = mergeHistories(before, history);
    for (const entry of merged) entry.watchId = stored.id;
    if (merged.some((entry, index) => entry.lastAt !== before[index]?.lastAt)) {
      if (own) await entriesOf(own.id).delete();
      for (let start = 0; start < merged.length; start += BATCH) {
        await writer.put(merged.slice(start, start + BATCH));
        onProgress((done + (start / merged.length) * history.length) / total);
      }
    }
    known.put({ ...stored, summary: summarize(merged) });
    storedIds.set(watch.id, stored.id);
    added.watches += own ? 0 : 1;
    added.entries += merged.length - before.length;
    done += history.length;
  }
  await db.watches.bulkPut([...known.changed.values()]);
  return { added, storedIds };
}
