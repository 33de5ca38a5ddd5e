import { type Browser, browser } from 'wxt/browser';
import { TIMEOUT } from './download';
import { sleep } from './pace';

// A check's tab is known by being muted by this extension. The browser keeps that mark when the worker dies, and the
// user's first look at the tab removes it.

type Tab = Browser.tabs.Tab;

const MAX_TABS = 3;
const POLL_MS = 100;

const inUse = new Set<number>();
const waiting: (() => void)[] = [];
let free = MAX_TABS;

export function isOwnTab({ mutedInfo }: Tab): boolean {
  return mutedInfo?.muted === true && mutedInfo.extensionId === browser.runtime.id;
}

function getTab(tabId: number): Promise<Tab | null> {
  return browser.tabs.get(tabId).catch(() => null);
}

/** The user has turned to a tab. If it was a check's, it is theirs from now on. */
export async function handOver(tabId: number): Promise<void> {
  const tab = await getTab(tabId);
  if (tab && isOwnTab(tab)) await browser.tabs.update(tabId, { muted: false });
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

/** Loads an address in a muted background tab for the time of `work`. Null where no ordinary window is open. */
export async function inOwnTab<T>(url: string, work: (tabId: number) => Promise<T>): Promise<T | null> {
  if (--free < 0) await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    const tabId = await openTab();
    if (tabId === undefined) return null;
    inUse.add(tabId);
    try {
      await browser.tabs.update(tabId, { muted: true });
      await navigate(tabId, url);
      return await work(tabId);
    } finally {
      inUse.delete(tabId);
      await closeIfOwn(tabId);
    }
  } finally {
    free++;
    waiting.shift()?.();
  }
}
