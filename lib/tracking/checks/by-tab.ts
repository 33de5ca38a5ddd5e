import { SECOND, sleep } from '@/lib/core/time';
import type { Watch } from '@/lib/core/watch';
import { askablePageInTab } from '@/lib/llm/consult';
import { failure } from '../finding';
import { improved, type Look } from './look';
import { OptionChooser } from './option-chooser';
import { inOwnTab, tabWhen } from './own-tabs';
import { LONGEST_WAIT, readOnceSettled } from './settled';
import type { Traffic } from './traffic';

/** A page whose script never yields would keep the reader waiting for good. */
const READING_TIMEOUT = LONGEST_WAIT + 10 * SECOND;

async function readWhenLoaded(tabId: number, watch: Watch, traffic: Traffic): Promise<Look> {
  const tab = await tabWhen(tabId, ({ status }) => status === 'complete');
  // The address is withheld while nothing has loaded, and after a redirect to a site that we may not read.
  if (!tab?.url?.startsWith('http')) return failure(tab?.status === 'complete' ? 'gone' : 'offline');
  // The browser's own error page cannot be read.
  const reading = readOnceSettled(tabId, watch, { chooser: new OptionChooser(tabId, watch.options), traffic }).catch(
    () => failure('offline'),
  );
  return Promise.race([reading, sleep(READING_TIMEOUT).then(() => failure('error'))]);
}

/** Reads a watch's page in a background tab, where its scripts run and its options can be chosen. */
export async function lookByTab(watch: Watch): Promise<Look> {
  const look = await inOwnTab(watch.url, async (tabId, traffic) => {
    const found = await readWhenLoaded(tabId, watch, traffic);
    return found.reading ? improved(found, watch, await askablePageInTab(tabId)) : found;
  });
  return look ?? failure('offline');
}
