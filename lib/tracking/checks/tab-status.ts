import { browser } from 'wxt/browser';

// Runs in the tab.
function responseStatus(): number {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.responseStatus ?? 200;
}

/** The status with which the shop sent a tab's page. */
export async function statusOf(tabId: number): Promise<number> {
  const [frame] = await browser.scripting.executeScript({
    target: { tabId },
    injectImmediately: true,
    func: responseStatus,
  });
  return frame?.result ?? 200;
}
