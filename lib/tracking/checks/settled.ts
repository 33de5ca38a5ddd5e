import { browser } from 'wxt/browser';
import { inject } from '@/lib/browser/page-script';
import { SECOND } from '@/lib/core/time';
import type { Watch } from '@/lib/core/watch';
import type { ReaderApi } from '@/lib/extract/api';
import { findingOf, isObservation } from '../finding';
import { knowledgeForWatch, type Look } from './look';
import { sleep } from './pace';

const BETWEEN_READINGS = 1.5 * SECOND;
const MAX_READINGS = 6;

// Runs in the tab.
function responseStatus(): number {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.responseStatus ?? 200;
}

function gistOf({ outcome, reading }: Look): string {
  return JSON.stringify([outcome, reading?.price?.value, reading?.fields.availability?.value]);
}

/** Reads a loaded tab until two readings agree: scripts often fill in a price, or replace it, after the page has loaded. */
export async function readOnceSettled(tabId: number, watch: Watch): Promise<Look> {
  const knowledge = await knowledgeForWatch(watch);
  const read = async (): Promise<Look> => {
    const [frame] = await browser.scripting.executeScript({
      target: { tabId },
      injectImmediately: true,
      func: responseStatus,
    });
    const status = frame?.result ?? 200;
    const result = await inject<ReaderApi>(tabId, 'reader')('read', knowledge);
    return { ...findingOf(watch, result.reading, status), status, result };
  };

  let look = await read();
  for (let count = 1; count < MAX_READINGS; count++) {
    const previous = gistOf(look);
    await sleep(BETWEEN_READINGS);
    look = await read();
    const isFinal = isObservation(look.outcome) || (look.status ?? 0) >= 400;
    if (isFinal && gistOf(look) === previous) break;
  }
  return look;
}
