import { browser } from 'wxt/browser';
import { t } from '@/lib/browser/strings';
import type { List } from '@/lib/extract/lists/list';

/** What the popup hands to the table page. */
export interface Handover {
  title: string;
  url: string;
  lists: List[];
  chosen: number;
  /** False from a private window: the table opens in a normal one, whose cache would keep the pictures. */
  showsPictures: boolean;
}

// Session storage lives in memory and is closed to content scripts. It holds the latest table only, for a reload.
const KEY = 'table';

export async function openTable(handover: Handover): Promise<void> {
  const id = crypto.randomUUID();
  // As one text it takes a fraction of the quota that as many small objects would.
  await browser.storage.session.set({ [KEY]: JSON.stringify({ id, handover }) }).catch((cause) => {
    throw new Error(t('listTableTooLarge'), { cause });
  });
  await browser.tabs.create({ url: browser.runtime.getURL(`/table.html#${id}`) });
}

export async function receiveTable(id: string): Promise<Handover | null> {
  const stored = (await browser.storage.session.get(KEY))[KEY];
  const latest = typeof stored === 'string' ? (JSON.parse(stored) as { id: string; handover: Handover }) : null;
  return latest?.id === id ? latest.handover : null;
}
