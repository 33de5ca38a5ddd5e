import { announce } from '@/lib/alerts/announce';
import { handleOf } from '@/lib/core/list-watch/address';
import { MAIN_LIST } from '@/lib/core/list-watch/mark';
import type { ListWatch } from '@/lib/core/list-watch/watch';
import { shopOf } from '@/lib/core/offer';
import { logActivity } from '@/lib/storage/activity';
import { atomically } from '@/lib/storage/database';
import { getListWatch, rowsOf, updateListWatch } from '@/lib/storage/list-watches';
import { fetchListPage } from './by-fetch';
import { conclude, handlesOf } from './conclude';
import type { Probe } from './fates';
import { productOutcome } from './loaded';
import { politeTo } from './polite';
import { type Errand, readList } from './read';
import { recordFailure } from './record';

/** A list that was fetched well is tried in a tab only after so many failures: most pass by themselves. */
const FAILURES_BEFORE_A_TAB = 2;

function viaFor({ lastRun, failures }: ListWatch): Errand['via'] {
  if (!lastRun) return 'either';
  return lastRun.via === 'fetch' && failures >= FAILURES_BEFORE_A_TAB ? 'either' : lastRun.via;
}

function logCheck(id: string, via: 'fetch' | 'tab', start: number): Promise<void> {
  return atomically(async () => {
    const { url, lastCheck } = (await getListWatch(id)) ?? {};
    if (!url || !lastCheck || lastCheck.at < start) return;
    const { at, outcome } = lastCheck;
    await logActivity({
      at,
      shop: shopOf(url),
      watchId: null,
      via,
      source: null,
      outcome: productOutcome(outcome),
      durationMs: at - start,
    });
  });
}

/** Checks one list, whose site's turn it is. No row is stored before the end, so a check that is cut short just runs again. */
export async function checkList(stored: ListWatch, signal: AbortSignal): Promise<void> {
  const { id, url, mark, pageLimit, glimpse } = stored;
  const start = Date.now();
  const polite = politeTo(url, signal);
  const known = await rowsOf(id);
  const handles = [...handlesOf(known), ...(glimpse?.rows.map(handleOf) ?? [])];
  const names = known.flatMap(({ state, name }) => (state === 'listed' && name) || []);

  let watch = stored;
  if (watch.trust === 'imported') {
    const { outcome } = await polite.ask(() => fetchListPage(url, { mark, handles, isFirstPage: true }, false));
    const mayNeedCookies = outcome === 'no-list' || outcome === 'blocked' || outcome === 'gone';
    if (outcome !== 'complete') return recordFailure(watch, mayNeedCookies ? 'needs-visit' : outcome, Date.now());
    await updateListWatch(id, { trust: 'confirmed' });
    watch = { ...watch, trust: 'confirmed' };
  }

  const isTrusted = watch.trust === 'confirmed';
  const errand = { url, mark, handles, names, pageLimit, glimpse, isTrusted, via: viaFor(watch) };
  const reading = await readList(errand, polite);
  const probe: Probe = async (address) =>
    (await polite.ask(() => fetchListPage(address, { mark: MAIN_LIST, handles: [], isFirstPage: true }, isTrusted)))
      .status ?? null;
  signal.throwIfAborted();
  await conclude(watch, known, reading, probe, Date.now());
  await logCheck(id, reading.via, start);
  await announce();
}
