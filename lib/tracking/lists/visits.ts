import type { Browser } from 'wxt/browser';
import { listWatchesAt, updateListWatch } from '@/lib/storage/list-watches';
import { isOwnTab } from '../checks/own-tabs';
import { runDueChecks } from '../checks/queue';

/** A list that the user opens in an ordinary window may have their cookies and a tab from then on. */
export async function noteListVisit(tab: Browser.tabs.Tab): Promise<void> {
  const { url, status, incognito } = tab;
  if (!url?.startsWith('http') || status !== 'complete' || incognito || isOwnTab(tab)) return;
  const waiting = (await listWatchesAt(url)).filter(({ trust }) => trust !== 'confirmed');
  if (waiting.length === 0) return;
  for (const { id } of waiting) await updateListWatch(id, { trust: 'confirmed', lastCheck: null, failures: 0 });
  await runDueChecks();
}
