import { atomically, db } from './database';
import { storedValue } from './value';
import { updateWatches } from './watches';

export interface CheckProgress {
  done: number;
  total: number;
}

const run = storedValue('checkRun', { total: 0 });

function countRequested(): Promise<number> {
  return db.watches.orderBy('requestedAt').count();
}

/** Marks watches to be checked now. Requests made while others wait join their run. */
export function requestChecks(ids: string[], now: number): Promise<void> {
  return atomically(async () => {
    const done = (await checkProgress())?.done ?? 0;
    await updateWatches(ids, () => ({ requestedAt: now }));
    await run.update({ total: done + (await countRequested()) });
  });
}

/** How far the checks that the user asked for have come. Null when none is left. */
export async function checkProgress(): Promise<CheckProgress | null> {
  const left = await countRequested();
  const total = Math.max((await run.get()).total, left);
  return left > 0 ? { done: total - left, total } : null;
}
