import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { Page } from 'puppeteer-core';
import { launchHeadless } from '@/scripts/browser/headless';
import { contentOf, isSnapshot, type SavedPage } from './folder';

// A policy blocks the scripts, not the browser's switch for them, which would show <noscript> as no real tab does.
const HEADERS = [
  { name: 'content-type', value: 'text/html; charset=utf-8' },
  { name: 'content-security-policy', value: "default-src 'none'; style-src 'unsafe-inline'; img-src data:" },
];

/**
 * Shows a saved page in a tab, at its own address, with its scripts blocked and every other request aborted,
 * until the returned function is called.
 */
export async function showSavedPage(tab: Page, page: SavedPage): Promise<() => Promise<void>> {
  // Going to a fragment of the address that the tab already shows would load nothing.
  if (page.url.includes('#')) await tab.goto('about:blank');
  const session = await tab.createCDPSession();
  let isServed = false;
  session.on('Fetch.requestPaused', ({ requestId, resourceType }) => {
    const isPage = !isServed && resourceType === 'Document';
    isServed ||= isPage;
    const answered = isPage
      ? session.send('Fetch.fulfillRequest', {
          requestId,
          responseCode: 200,
          responseHeaders: HEADERS,
          body: contentOf(page).toString('base64'),
        })
      : session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
    // The request is gone if the tab has moved on.
    answered.catch(() => {});
  });
  if (!isSnapshot(page.file)) await session.send('Fetch.enable');
  await tab.goto(isSnapshot(page.file) ? pathToFileURL(page.file).href : page.url, { timeout: 120_000 });
  return () => session.detach();
}

const MOST_TABS = Math.min(4, availableParallelism());

// Starting a process for each page would cost as much as loading it.
const ONE_PROCESS_A_TAB = [
  `--renderer-process-limit=${MOST_TABS}`,
  '--kiosk',
  '--in-process-gpu',
  '--disable-software-rasterizer',
  '--disable-site-isolation-trials',
  '--disable-features=BackForwardCache,ProactivelySwapBrowsingInstance,RenderDocument',
];

/**
 * Loads each page in Chromium and measures it there.
 * `cold` is for benchmarks: one page at a time, each in a new process where no code has warmed up.
 */
export async function visitPages<T>(
  pages: SavedPage[],
  measure: (tab: Page, page: SavedPage) => Promise<T>,
  { cold = false } = {},
): Promise<T[]> {
  const browser = await launchHeadless({
    defaultViewport: { width: 1280, height: 900 },
    networkEnabled: false,
    args: cold ? [] : ONE_PROCESS_A_TAB,
  });
  const results: T[] = [];
  const queue = pages.entries();
  const work = async (): Promise<void> => {
    // Each in its own window, since a background tab is throttled.
    const newTab = (): Promise<Page> => browser.newPage({ type: 'window' });
    const reused = cold ? null : await newTab();
    for (const [index, page] of queue) {
      const tab = reused ?? (await newTab());
      try {
        const release = await showSavedPage(tab, page);
        results[index] = await measure(tab, page);
        await (reused ? release() : tab.close());
      } catch (cause) {
        throw new Error(`Failed on ${page.id}: ${(cause as Error).message}`, { cause });
      }
    }
  };
  try {
    const tabs = cold ? 1 : Math.min(MOST_TABS, pages.length);
    await Promise.all(Array.from({ length: tabs }, work));
    return results;
  } finally {
    await browser.close();
  }
}
