import { showsTheSame } from '@/lib/core/entries';
import { summarize, summaryWith } from '@/lib/core/history';
import { sameMoney } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';
import type { Summary } from '@/lib/core/summary';
import type { Watch } from '@/lib/core/watch';
import { atomically, db, entriesOf } from './database';
import { updateWatches } from './watches';

/** Oldest first. */
export async function historyOf(watchId: string): Promise<Observation[]> {
  return entriesOf(watchId).toArray();
}

function nextEntry(latest: Observation | null, seen: Observation): Observation {
  if (!latest) return seen;
  if (showsTheSame(latest, seen) && sameMoney(latest.listPrice, seen.listPrice)) {
    const { isBeforeWatch: _isOver, ...lasting } = latest;
    return {
      ...lasting,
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

/** Takes some entries out of a history and puts others in. */
export function changeHistory(watchId: string, removed: Observation[], added: Observation[]): Promise<void> {
  return atomically(async () => {
    if (!(await db.watches.get(watchId))) return;
    await db.observations.bulkDelete(removed.map(({ firstAt }) => [watchId, firstAt]));
    await db.observations.bulkPut(added);
    const summary = summarize(await historyOf(watchId));
    await updateWatches([watchId], ({ alertMemory }) => {
      // A bad point may have been the price that the next drop would be measured from.
      const prices = Object.entries(alertMemory.prices).map(([key, { told }]) => [
        key,
        { peak: null, told, levels: [] },
      ]);
      return { summary, alertMemory: { ...alertMemory, prices: Object.fromEntries(prices) } };
    });
  });
}
