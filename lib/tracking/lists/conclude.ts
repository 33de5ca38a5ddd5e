import { handleOf } from '@/lib/core/list-watch/address';
import type { KnownRow } from '@/lib/core/list-watch/row';
import type { ListWatch } from '@/lib/core/list-watch/watch';
import { compareRun } from './compare';
import { fatesOf, type Probe } from './fates';
import { recordFailure, recordRun } from './record';
import { type ListReading, runOf } from './run';
import { firstLookOf } from './second-look';

/** The handles by which a list is found again. */
export function handlesOf(known: KnownRow[]): string[] {
  return known.filter(({ state }) => state === 'listed').map(handleOf);
}

/** Turns a reading of a list into its stored changes and its alert. */
export async function conclude(
  watch: ListWatch,
  known: KnownRow[],
  reading: ListReading,
  probe: Probe,
  at: number,
): Promise<void> {
  const { walk, via, agreesWithFetch } = reading;
  const run = runOf(watch, handlesOf(known), walk, { at, via, withCookies: watch.trust === 'confirmed' });
  if (typeof run === 'string') return recordFailure(watch, run, at);

  const before = agreesWithFetch && watch.lastRun ? { ...watch, lastRun: { ...watch.lastRun, via } } : watch;
  let comparison = compareRun(before, known, run);
  // A first look stores nothing, so it need not ask the shop what became of a row.
  if (comparison.unexplained.length > 0 && !firstLookOf(watch, comparison)) {
    comparison = compareRun(before, known, run, await fatesOf(watch.url, comparison.unexplained, run.rows, probe));
  }
  await recordRun(watch, known, comparison, { mark: walk.pages[0]?.mark ?? watch.mark });
}
