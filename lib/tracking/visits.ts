import type { Browser } from 'wxt/browser';
import { isOpened } from '@/lib/core/check-state';
import { showsWatch } from '@/lib/core/shows-watch';
import type { Watch } from '@/lib/core/watch';
import { logActivity } from '@/lib/storage/activity';
import { updateWatches, watchesAt } from '@/lib/storage/watches';
import { catchUp } from './catch-up';
import { isOwnTab } from './checks/own-tabs';
import { readOnceSettled } from './checks/settled';
import type { Finding } from './finding';
import { ingest } from './ingest/ingest';
import { opening } from './watch';

/** Tabs and addresses that are being read. One load raises several events. */
const reading = new Set<string>();

/** Returns whether the page showed the watched offer. */
export async function recordVisit(watch: Watch, finding: Finding, at: number): Promise<boolean> {
  if (!finding.reading || !showsWatch(watch, finding.reading)) return false;
  return (await ingest(watch.id, finding, { via: 'visit', at })) !== undefined;
}

async function readVisit(tabId: number, watch: Watch): Promise<void> {
  if (!isOpened(watch)) await updateWatches([watch.id], opening);
  const start = Date.now();
  // The user may leave, or close the tab, at any moment.
  const finding = await readOnceSettled(tabId, watch).catch(() => null);
  const at = Date.now();
  if (!finding || !(await recordVisit(watch, finding, at))) return;
  const source = finding.reading?.price?.source ?? null;
  const { shop, id: watchId } = watch;
  await logActivity({ at, shop, watchId, via: 'visit', source, outcome: finding.outcome, durationMs: at - start });
}

/** Records the price of a watched page that the user has opened. The browser shows us a tab's address only on allowed sites. */
export async function noteVisit(tab: Browser.tabs.Tab): Promise<void> {
  const { id, url, status, incognito } = tab;
  if (id === undefined || !url?.startsWith('http') || status !== 'complete') return;
  const key = `${id} ${url}`;
  if (incognito || isOwnTab(tab) || reading.has(key)) return;
  reading.add(key);
  try {
    const watches = (await watchesAt(url)).filter((watch) => !watch.paused);
    if (watches.length === 0) return;
    await Promise.all(watches.map((watch) => readVisit(id, watch)));
    await catchUp();
  } finally {
    reading.delete(key);
  }
}
