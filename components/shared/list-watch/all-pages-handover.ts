import { browser } from 'wxt/browser';
import type { ExportRequest } from '@/lib/tracking/lists/all-pages-port';

/** What the popup hands to the page that exports all pages. */
export interface AllPagesJob {
  name: string;
  request: Omit<ExportRequest, 'pageLimit'>;
}

// Session storage lives in memory, so a private window's list is in no address and no history.
const KEY = 'allPages';

export async function openAllPages(job: AllPagesJob): Promise<void> {
  const id = crypto.randomUUID();
  await browser.storage.session.set({ [KEY]: { id, job } });
  await browser.tabs.create({ url: browser.runtime.getURL(`/pages.html#${id}`) });
}

export async function receiveAllPages(id: string): Promise<AllPagesJob | null> {
  const latest = (await browser.storage.session.get(KEY))[KEY] as { id: string; job: AllPagesJob } | undefined;
  return latest?.id === id ? latest.job : null;
}
