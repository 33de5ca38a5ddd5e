import pLimit from 'p-limit';
import { type Browser, browser } from 'wxt/browser';
import { isSiteAllowed } from '@/lib/browser/sites';
import { sleep } from '@/lib/core/time';
import { TIMEOUT } from './download';
import { guardTabs } from './guard';
import { Traffic } from './traffic';

// A check's tab is known by being muted by this extension. The browser keeps that mark when the worker dies, and the
// user's first look at the tab removes it.

type Tab = Browser.tabs.Tab;

const MAX_TABS = 3;
const POLL_MS = 100;

const inUse = new Set<number>();
const inTurn = pLimit(MAX_TABS);

export function isOwnTab({ mutedInfo }: Tab): boolean {
  return mutedInfo?.muted === true && mutedInfo.extensionId === browser.runtime.id;
}

function getTab(tabId: number): Promise<Tab | null> {
  return browser.tabs.get(tabId).catch(() => null);
}

/** Whether a tab is still a check's to operate: the user has not turned to it. */
export async function isStillOwn(tabId: number): Promise<boolean> {
  const tab = await getTab(tabId);
  return tab !== null && isOwnTab(tab) && !tab.active;
}

function release(tabId: number): Promise<void> {
  inUse.delete(tabId);
  return guardTabs([...inUse]);
}

/** The user has turned to a tab. If it was a check's, it is theirs from now on. */
export async function handOver(tabId: number): Promise<void> {
  const tab = await getTab(tabId);
  if (!tab || !isOwnTab(tab)) return;
  await Promise.all([release(tabId), browser.tabs.update(tabId, { muted: false })]);
}

async function closeIfOwn(tabId: number): Promise<void> {
  const tab = await getTab(tabId);
  if (!tab || !isOwnTab(tab)) return;
  await (tab.active || tab.pinned ? handOver(tabId) : browser.tabs.remove(tabId));
}

/** Closes the tabs that a dead worker left. */
export async function closeLeftoverTabs(): Promise<void> {
  for (const { id } of await browser.tabs.query({ muted: true })) {
    if (id !== undefined && !inUse.has(id)) await closeIfOwn(id);
  }
}

async function openTab(): Promise<number | undefined> {
  const windows = await browser.windows.getAll({ windowTypes: ['normal'] });
  const windowId = windows.find((window) => !window.incognito)?.id;
  if (windowId === undefined) return undefined;
  // A tab cannot be made muted. This page closes itself if the worker dies before the tab has its mark.
  const url = browser.runtime.getURL('/checking.html');
  // At the far left, it is not the tab that comes to the front when the user closes theirs.
  return (await browser.tabs.create({ windowId, index: 0, active: false, url })).id;
}

/** The tab once `holds` is true of it, or as it is at the time-out. Null if it has been closed. */
export async function tabWhen(tabId: number, holds: (tab: Tab) => boolean): Promise<Tab | null> {
  const deadline = Date.now() + TIMEOUT;
  let tab = await getTab(tabId);
  while (tab && !holds(tab) && Date.now() < deadline) {
    await sleep(POLL_MS);
    tab = await getTab(tabId);
  }
  return tab;
}

/** Firefox drops an address given before a tab's first page has loaded, and then calls the tab complete until it has left it. */
async function navigate(tabId: number, url: string): Promise<void> {
  const isOnFirstPage = (tab: Tab): boolean =>
    tab.status === 'complete' && tab.url === browser.runtime.getURL('/checking.html');
  if (import.meta.env.FIREFOX) await tabWhen(tabId, isOnFirstPage);
  await browser.tabs.update(tabId, { url });
  if (import.meta.env.FIREFOX) await tabWhen(tabId, (tab) => !isOnFirstPage(tab));
}

/**
 * Loads an address in a muted background tab for the time of `work`. The tab can neither change a cart nor save a file.
 * Null where no ordinary window is open, or the site is no longer allowed when the tab's turn comes.
 */
export function inOwnTab<T>(url: string, work: (tabId: number, traffic: Traffic) => Promise<T>): Promise<T | null> {
  return inTurn(async () => {
    const tabId = (await isSiteAllowed(url)) ? await openTab() : undefined;
    if (tabId === undefined) return null;
    inUse.add(tabId);
    const traffic = new Traffic(tabId, url);
    // The guard lasts only as long as the site's permission.
    const closeIfRevoked = async (): Promise<void> => void ((await isSiteAllowed(url)) || (await closeIfOwn(tabId)));
    browser.permissions.onRemoved.addListener(closeIfRevoked);
    try {
      await Promise.all([browser.tabs.update(tabId, { muted: true }), guardTabs([...inUse])]);
      await navigate(tabId, url);
      return await work(tabId, traffic);
    } finally {
      browser.permissions.onRemoved.removeListener(closeIfRevoked);
      traffic.stop();
      await closeIfOwn(tabId).finally(() => release(tabId));
    }
  });
}
