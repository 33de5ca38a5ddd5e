import type { Browser } from 'wxt/browser';
import { unlessKeptOut } from '@/lib/browser/page-script';
import { watchesAt } from '@/lib/storage/watches';
import { isOwnTab } from '@/lib/tracking/checks/own-tabs';
import { noteVisit } from '@/lib/tracking/visits';
import { injectChip } from './chip';
import { rememberPage } from './remember';
import { markFrontTabs } from './toolbar';

/** Tabs and addresses that are being read. One load raises several events. */
const reading = new Set<string>();

async function readPage(tabId: number, url: string): Promise<void> {
  const watches = await watchesAt(url);
  const active = watches.filter(({ paused }) => !paused);
  if (active.length === 0 && watches.length > 0) return;
  // A page that is watched may be showing an option that is not.
  const sighting = active.length > 0 ? await noteVisit(tabId, active) : undefined;
  // The user may leave, or close the tab, at any moment.
  await (sighting ? injectChip(tabId, sighting) : rememberPage(tabId, url)).catch(unlessKeptOut);
}

/** All that Pricemark does when the user opens a page. The browser shows us a tab's address only on allowed sites. */
export async function notePageLoad(tab: Browser.tabs.Tab): Promise<void> {
  const { id, url, status, incognito, active } = tab;
  if (id === undefined || !url?.startsWith('http')) return;
  if (active) void markFrontTabs();
  const key = `${id} ${url}`;
  if (status !== 'complete' || incognito || isOwnTab(tab) || reading.has(key)) return;
  reading.add(key);
  try {
    await readPage(id, url);
  } finally {
    reading.delete(key);
  }
}
