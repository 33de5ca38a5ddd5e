import { startingFrom } from '@/lib/alerts/judge';
import { meetsTarget } from '@/lib/alerts/rules';
import type { AlertRule } from '@/lib/core/alert';
import type { Money } from '@/lib/core/money/money';
import { newWatch } from '@/lib/core/new-watch';
import { offerOf, shopOf, sitePattern } from '@/lib/core/offer';
import type { PricePick } from '@/lib/core/pick';
import type { Reading } from '@/lib/core/reading';
import type { Watch } from '@/lib/core/watch';
import { logActivity } from '@/lib/storage/activity';
import { atomically } from '@/lib/storage/database';
import { findWatch, saveWatch, updateWatches } from '@/lib/storage/watches';
import { outcomeOf } from './finding';
import { record } from './record';

/** Records what the user has before their eyes. A pick of theirs says that the earlier price was not the one they meant. */
async function recordSeen(watch: Watch, reading: Reading, pick: PricePick | null, now: number): Promise<Watch> {
  const isNew = watch.pageName === null;
  // A shop that has moved to https, or to "www.", redirects to a site that we may not read.
  const hasMoved = watch.lastCheck?.outcome === 'gone' && sitePattern(reading.url) !== sitePattern(watch.url);
  // The address that the user is on is the one that they are asked to allow.
  const url = isNew || hasMoved ? offerOf(reading).url : watch.url;
  if (pick || isNew) {
    await saveWatch({
      ...watch,
      url,
      pick: pick ?? watch.pick,
      method: 'untried',
      otherOptionPrice: null,
      failures: 0,
    });
  } else if (hasMoved) {
    await saveWatch({ ...watch, url });
  }
  const finding = { outcome: outcomeOf(reading), reading };
  return (await record(watch.id, finding, { via: 'click', at: now, startsAfresh: isNew || pick !== null })) ?? watch;
}

/** Starts to watch the offer that was read. Doing so twice gives the same watch. */
export function watchOffer(reading: Reading, pick: PricePick | null, allowed: boolean, now: number): Promise<Watch> {
  return atomically(async () => {
    const offer = { ...offerOf(reading), pageName: null };
    const watch = (await findWatch(reading)) ?? newWatch(reading.url, now, { ...offer, allowed });
    return recordSeen(watch, reading, pick, now);
  });
}

/** Adds a reading to its offer's history, if that is watched. */
export function recordIfWatched(reading: Reading, pick: PricePick | null, now: number): Promise<Watch | undefined> {
  return atomically(async () => {
    const watch = reading.kind === 'product' ? await findWatch(reading) : undefined;
    return watch && recordSeen(watch, reading, pick, now);
  });
}

/** Returns whether the page is watched. */
export async function recordClick(reading: Reading, durationMs: number, at: number): Promise<boolean> {
  const watchId = (await recordIfWatched(reading, null, at))?.id ?? null;
  const source = reading.price?.source ?? null;
  await logActivity({
    at,
    shop: shopOf(reading.url),
    watchId,
    via: 'click',
    source,
    outcome: outcomeOf(reading),
    durationMs,
  });
  return watchId !== null;
}

/** The price that could be paid now. */
function payable({ summary, alertMemory }: Watch): Money | null {
  return alertMemory.soldOut ? null : (summary.lastSure?.price ?? null);
}

/** Returns whether a target is met already. That is for the caller to say: no alert comes of it. */
export async function setRule(ids: string[], rule: AlertRule): Promise<boolean> {
  const watches = await updateWatches(ids, (watch) => {
    const { told } = startingFrom(watch.alertMemory, rule, payable(watch));
    return { rule, alertMemory: { ...watch.alertMemory, told, peak: watch.summary.lastSure?.price ?? null } };
  });
  return watches.some((watch) => meetsTarget(rule, payable(watch)));
}
