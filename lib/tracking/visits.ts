import type { Browser } from 'wxt/browser';
import { announce } from '@/lib/alerts/announce';
import type { Watch } from '@/lib/core/watch';
import { logActivity } from '@/lib/storage/activity';
import { updateWatches, watchesAt } from '@/lib/storage/watches';
import { isOwnTab } from './checks/own-tabs';
import { runDueChecks } from './checks/queue';
import { readOnceSettled } from './checks/settled';
import { record } from './record';

/** Tabs and addresses that are being read. One load raises several events. */
const reading = new Set<string>();

async function recordVisit(tabId: number, watch: Watch): Promise<void> {
  if (!watch.confirmed) await updateWatches([watch.id], () => ({ confirmed: true, lastCheck: null, failures: 0 }));
  const start = Date.now();
  // The user may leave, or close the tab, at any moment.
  const finding = await readOnceSettled(tabId, watch).catch(() => null);
  if (!finding?.reading) return;
  const at = Date.now();
  if (!(await record(watch.id, finding, { via: 'visit', at }))) return;
  const source = finding.reading.price?.source ?? null;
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
    await Promise.all(watches.map((watch) => recordVisit(id, watch)));
    await Promise.all([announce(), runDueChecks()]);
  } finally {
    reading.delete(key);
  }
}
