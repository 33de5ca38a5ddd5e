import { sameMoney } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';
import { sameStock, summarize, summaryWith } from '@/lib/core/summary';
import type { Summary, Watch } from '@/lib/core/watch';
import { atomically, db, entriesOf } from './database';
import { updateWatches } from './watches';

/** Oldest first. */
export async function historyOf(watchId: string): Promise<Observation[]> {
  return entriesOf(watchId).toArray();
}

function saysTheSame(a: Observation, b: Observation): boolean {
  return (
    sameMoney(a.price, b.price) &&
    sameMoney(a.listPrice, b.listPrice) &&
    a.isRange === b.isRange &&
    sameStock(a, b) &&
    a.sure === b.sure
  );
}

function nextEntry(latest: Observation | null, seen: Observation): Observation {
  if (!latest) return seen;
  if (saysTheSame(latest, seen)) {
    return {
      ...latest,
      lastAt: Math.max(latest.lastAt, seen.lastAt),
      availability: latest.availability ?? seen.availability,
    };
  }
  // A clock that was set back must not reorder the history.
  const at = Math.max(seen.firstAt, latest.lastAt + 1);
  return { ...seen, firstAt: at, lastAt: at };
}

/** Adds an entry, or extends the last. The caller saves the returned summary in the same transaction. */
export async function addObservation({ summary }: Watch, seen: Observation): Promise<Summary> {
  const entry = nextEntry(summary.latest, seen);
  await db.observations.put(entry);
  return summaryWith(summary, entry);
}

function changeHistory(watchId: string, change: () => Promise<unknown>): Promise<void> {
  return atomically(async () => {
    if (!(await db.watches.get(watchId))) return;
    await change();
    const summary = summarize(await historyOf(watchId));
    // A bad point may have been the price that the next drop would be measured from.
    const peak = summary.lastSure?.price ?? null;
    await updateWatches([watchId], ({ alertMemory }) => ({ summary, alertMemory: { ...alertMemory, peak } }));
  });
}

/** Removes a bad point. */
export function removeObservation({ watchId, firstAt }: Observation): Promise<void> {
  return changeHistory(watchId, () => db.observations.delete([watchId, firstAt]));
}

export function restoreObservation(entry: Observation): Promise<void> {
  return changeHistory(entry.watchId, () => db.observations.put(entry));
}
