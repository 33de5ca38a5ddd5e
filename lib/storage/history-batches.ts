import type { Observation } from '@/lib/core/observation';
import { db } from './database';

/** Few enough entries to handle between two frames, and enough to keep the database busy. */
export const BATCH = 1000;
/** Watches whose first batches share a transaction, since starting one costs about as much as reading a batch. */
const READ_TOGETHER = 10;

function batchFrom(watchId: string, firstAt: number): Promise<Observation[]> {
  return db.observations
    .where('[watchId+firstAt]')
    .between([watchId, firstAt], [watchId, Infinity])
    .limit(BATCH)
    .toArray();
}

async function* batchesAfter(first: Promise<Observation[]>): AsyncIterable<Observation[]> {
  for (let next: Promise<Observation[]> | undefined = first; next; ) {
    const batch: Observation[] = await next;
    const last = batch[BATCH - 1];
    next = last && batchFrom(last.watchId, last.firstAt + 1);
    if (batch.length > 0) yield batch;
  }
}

/** Each watch with its history, oldest first. */
export function* historiesInBatches<Item extends { id: string }>(
  watches: Item[],
): Iterable<[Item, AsyncIterable<Observation[]>]> {
  let earlier: [Item, AsyncIterable<Observation[]>][] = [];
  for (let start = 0; start < watches.length; start += READ_TOGETHER) {
    const group = watches.slice(start, start + READ_TOGETHER);
    const firsts = db.transaction('r', db.observations, () => Promise.all(group.map(({ id }) => batchFrom(id, 0))));
    // The database reads this group while the caller works on the one before.
    yield* earlier;
    earlier = group.map((watch, index) => [watch, batchesAfter(firsts.then((batches) => batches[index] ?? []))]);
  }
  yield* earlier;
}
