import { keepInjected } from '@/lib/browser/page-script';
import type { Knowledge } from '@/lib/core/knowledge';
import type { Money } from '@/lib/core/money/money';
import { SECOND, sleep } from '@/lib/core/time';
import type { Watch } from '@/lib/core/watch';
import type { ReaderApi } from '@/lib/extract/api';
import { failure, findingOf } from '../finding';
import { knowledgeForWatch, type Look } from './look';
import type { OptionChooser } from './option-chooser';
import { isDoubtful, patienceFor } from './patience';
import { statusOf } from './tab-status';
import type { Traffic } from './traffic';

const BETWEEN_READINGS = SECOND;
export const LONGEST_WAIT = 25 * SECOND;

async function readTab(tabId: number, watch: Watch, knowledge: Knowledge): Promise<Look> {
  const [status, result] = await Promise.all([
    statusOf(tabId),
    keepInjected<ReaderApi>(tabId, 'reader')('read', knowledge),
  ]);
  return { ...findingOf(watch, result.reading, status), status, result };
}

function gistOf({ outcome, reading }: Look): string {
  return JSON.stringify([outcome, reading?.price?.value, reading?.fields.availability?.value]);
}

/** The price that was read, whichever option it is for. */
function priceIn({ result }: Look): Money | null {
  return result && 'price' in result.reading ? (result.reading.price?.value ?? null) : null;
}

/**
 * Reads a loaded tab until it has stopped changing: scripts often fill in a price, or replace it, after the page has loaded.
 * Only a check's own tab comes with a `chooser`, so the controls of the user's tabs are never operated.
 */
export async function readOnceSettled(
  tabId: number,
  watch: Watch,
  own?: { chooser: OptionChooser; traffic: Traffic },
): Promise<Look> {
  const knowledge = await knowledgeForWatch(watch);
  const { chooser, traffic } = own ?? {};
  const { latest } = watch.summary;
  const deadline = Date.now() + LONGEST_WAIT;
  let look = await readTab(tabId, watch, knowledge);
  let served = priceIn(look);
  let changedAt = Date.now();
  // An option that is a link leaves the tab between two pages for a moment.
  const unlessNavigating = (error: unknown): null => {
    if (chooser?.hasMoved) return null;
    throw error;
  };

  while (Date.now() < deadline) {
    const isProduct = look.reading !== null || look.isOtherOption;
    const hasMoved = isProduct && (await chooser?.chooseNext(traffic?.isBusy ?? false).catch(unlessNavigating));
    if (hasMoved) [served, changedAt] = [priceIn(look), Date.now()];
    await sleep(BETWEEN_READINGS);
    const isBusy = traffic?.isBusy;
    const next = await readTab(tabId, watch, knowledge).catch(unlessNavigating);
    if (!next || gistOf(next) !== gistOf(look)) changedAt = Date.now();
    look = next ?? failure('offline');
    // Opening a list changes no price, and the product data's unsure one is no reason to stop there.
    if (hasMoved && look.outcome === 'unsure') continue;
    if (isBusy || Date.now() - changedAt < patienceFor(look, latest, served)) continue;
    if (!isDoubtful(look, latest, served) || !(await chooser?.repeatOnce())) break;
  }
  // What the script was to bring never came, so the price on show may be another's, and the stock only the default.
  const isWorthRetrying = traffic?.wasForbidden && watch.failures === 0;
  const isUnanswered = traffic?.hasFailed || isWorthRetrying || (traffic?.isBusy && chooser?.hasMoved);
  return isUnanswered && isDoubtful(look, latest, served) ? failure('error') : look;
}
