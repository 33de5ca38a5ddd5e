import { browser } from 'wxt/browser';
import { type Call, inject, unlessKeptOut } from '@/lib/browser/page-script';
import type { PageResult } from '@/lib/core/page-result';
import type { ReaderApi } from '@/lib/extract/api';

/** The web page under the popup, with the reader in it. */
export interface ShopTab {
  id: number;
  url: string;
  incognito: boolean;
  isLoading: boolean;
  reader: Call<ReaderApi>;
}

/** One click of the toolbar icon, and what the page then said. */
export interface Click {
  tab: ShopTab;
  result: PageResult;
  durationMs: number;
}

/** Null for the browser's own pages, files and the like. */
async function activeTab(): Promise<ShopTab | null> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  if (tab?.id === undefined || !tab.url?.startsWith('http')) return null;
  const { id, url, incognito } = tab;
  return { id, url, incognito, isLoading: tab.status === 'loading', reader: inject<ReaderApi>(id, 'reader') };
}

/**
 * Reads the active tab, or gives null where it cannot be read. The store, which is most of the popup's code, loads while
 * the reader is on its way into the page. The reading waits for it, so that no price shows which a pick would replace.
 */
export async function readActiveTab(): Promise<Click | null> {
  const startedAt = performance.now();
  const [tab, { knowledgeFor }] = await Promise.all([activeTab(), import('@/lib/storage/knowledge')]);
  const result = await tab?.reader('read', await knowledgeFor(tab.url)).catch(unlessKeptOut);
  return tab && result ? { tab, result, durationMs: performance.now() - startedAt } : null;
}

/** Resolves once the tab has finished loading. */
export function loaded(tabId: number): Promise<void> {
  return new Promise((resolve) => {
    const check = (tab: { id?: number; status?: string }): void => {
      if (tab.id === tabId && tab.status === 'complete') resolve();
    };
    browser.tabs.onUpdated.addListener((_id, _change, tab) => check(tab));
    browser.tabs.get(tabId).then(check);
  });
}
