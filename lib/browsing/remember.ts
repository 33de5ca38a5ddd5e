import { browser } from 'wxt/browser';
import { inject } from '@/lib/browser/page-script';
import { isSiteAllowed } from '@/lib/browser/sites';
import { observationOf } from '@/lib/core/entries';
import { isActionUrl, offerKey, offerOf } from '@/lib/core/offer';
import type { Reading } from '@/lib/core/reading';
import { withLook } from '@/lib/core/seen';
import { SECOND, sleep } from '@/lib/core/time';
import type { ReaderApi } from '@/lib/extract/api';
import { atomically } from '@/lib/storage/database';
import { knowledgeFor } from '@/lib/storage/knowledge';
import { browsing, findSeen, saveSeen } from '@/lib/storage/seen';
import { findWatch } from '@/lib/storage/watches';
import { isOfKnownOffer } from './known-offer';

/** Lets the page's scripts put their price in, and spares the pages that the user only passes through. */
const SETTLE = 2 * SECOND;

/** Keeps a sure price of an offer that is not watched, if the user has asked for that. */
export function remember(reading: Reading, now: number): Promise<void> {
  return atomically(async () => {
    const isKnown = reading.kind === 'product' && reading.sure && reading.price && isOfKnownOffer(reading);
    if (!isKnown || isActionUrl(reading.url) || !(await browsing.get()).remembersPrices) return;
    if (await findWatch(reading)) return;
    const offer = offerOf(reading);
    const known = await findSeen(offer);
    const at = Math.min(Math.round(reading.loadedAt ?? now), now);
    const history = withLook(known?.history ?? [], observationOf('', reading, at));
    await saveSeen({ ...offer, offerKey: known?.offerKey ?? offerKey(offer), lastAt: now, history });
  });
}

/** Reads a page of an allowed shop once, some time after it has loaded. */
export async function rememberPage(tabId: number, url: string): Promise<void> {
  const { pathname, search, hash } = new URL(url);
  if (pathname + search + hash === '/' || isActionUrl(url)) return;
  // A click on the icon also shows us a tab's address, until the tab leaves that site.
  if (!(await browsing.get()).remembersPrices || !(await isSiteAllowed(url))) return;
  await sleep(SETTLE);
  const tab = await browser.tabs.get(tabId);
  if (tab.url !== url || tab.status !== 'complete') return;
  const knowledge = { ...(await knowledgeFor(url)), skipsLesson: true };
  const { reading } = await inject<ReaderApi>(tabId, 'reader')('read', knowledge);
  if (reading.kind === 'product') await remember(reading, Date.now());
}
