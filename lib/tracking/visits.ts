import { isOpened } from '@/lib/core/check-access';
import type { Reading } from '@/lib/core/reading';
import { showsWatch } from '@/lib/core/shows-watch';
import type { Watch } from '@/lib/core/watch';
import { logActivity } from '@/lib/storage/activity';
import { updateWatches } from '@/lib/storage/watches';
import { catchUp } from './catch-up';
import { readOnceSettled } from './checks/settled';
import type { Finding } from './finding';
import { ingest } from './ingest/ingest';
import { opening } from './watch';

/** A watch, and the reading of a tab that shows its offer. */
export interface Sighting {
  watch: Watch;
  reading: Reading;
}

/** Returns whether the page showed the watched offer. */
export async function recordVisit(watch: Watch, finding: Finding, at: number): Promise<boolean> {
  if (!finding.reading || !showsWatch(watch, finding.reading)) return false;
  return (await ingest(watch.id, finding, { via: 'visit', at })) !== undefined;
}

async function readVisit(tabId: number, watch: Watch): Promise<Sighting | undefined> {
  if (!isOpened(watch)) await updateWatches([watch.id], opening);
  const start = Date.now();
  // The user may leave, or close the tab, at any moment.
  const finding = await readOnceSettled(tabId, watch).catch(() => null);
  const at = Date.now();
  if (!finding?.reading || !(await recordVisit(watch, finding, at))) return undefined;
  const source = finding.reading.price?.source ?? null;
  const { shop, id: watchId } = watch;
  await logActivity({ at, shop, watchId, via: 'visit', source, outcome: finding.outcome, durationMs: at - start });
  return { watch, reading: finding.reading };
}

/** Records the price of a watched page that the user has opened, and says which of its watches the page shows. */
export async function noteVisit(tabId: number, watches: Watch[]): Promise<Sighting | undefined> {
  const sightings = await Promise.all(watches.map((watch) => readVisit(tabId, watch)));
  await catchUp();
  return sightings.find(Boolean);
}
