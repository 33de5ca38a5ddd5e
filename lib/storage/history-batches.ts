import type { Observation } from '@/lib/core/observation';
import { db } from './database';

/** Few enough entries to handle between two frames, and enough to keep the database busy. */
export const BATCH = 1000;
/** The database reads these watches' entries while the caller works on another's. */
const READ_AHEAD = 8;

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
  const started: [Item, AsyncIterable<Observation[]>][] = [];
  for (const watch of watches) {
    if (started.push([watch, batchesAfter(batchFrom(watch.id, 0))]) > READ_AHEAD) yield* started.splice(0, 1);
  }
  yield* started;
}
