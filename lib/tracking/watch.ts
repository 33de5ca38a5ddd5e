import { isOpened } from '@/lib/core/check-access';
import type { CheckState } from '@/lib/core/check-state';
import { newWatch } from '@/lib/core/new-watch';
import { offerOf, shopOf, sitePattern } from '@/lib/core/offer';
import type { PricePick } from '@/lib/core/pick';
import type { Reading } from '@/lib/core/reading';
import type { Watch } from '@/lib/core/watch';
import { logActivity } from '@/lib/storage/activity';
import { atomically } from '@/lib/storage/database';
import { findWatch, getWatch, saveWatch, updateWatches } from '@/lib/storage/watches';
import { takeBackMisread } from './correction';
import { findingOf, outcomeOf } from './finding';
import { mayShowAnyOption } from './ingest/after-sight';
import { ingest } from './ingest/ingest';

export interface Circumstances {
  pick: PricePick | null;
  allowed: boolean;
  isPrivate?: boolean | undefined;
  /** A watch whose option is not known, and which the user says is the one on show. */
  settles?: string | undefined;
}

const STARTING: CheckState = { state: 'starting', wasSeenLive: true };

/** What changes when the user opens a watch's page in an ordinary window. */
export function opening(watch: Watch): Partial<Watch> {
  // Its image may have come from a file.
  return isOpened(watch) ? {} : { check: STARTING, lastCheck: null, failures: 0, image: null };
}

/** From here on the watch is of what the user has before their eyes. */
async function startFrom(watch: Watch, reading: Reading, now: number): Promise<Watch> {
  const choice = mayShowAnyOption(reading) ? 'unproven' : 'named';
  const isPartlyNamed =
    watch.check.state === 'starting' && reading.wasTouched && !reading.variantId && !reading.isOffShow;
  const check = isPartlyNamed ? { ...STARTING, wasTouched: true } : watch.check;
  const saved = await saveWatch({ ...watch, choice, check, failures: 0 });
  const finding = { outcome: outcomeOf(reading), reading };
  return (await ingest(watch.id, finding, { via: 'click', at: now, startsAfresh: true })) ?? saved;
}

/** Starts to watch the offer that was read. Doing so twice gives the same watch. */
export function watchOffer(reading: Reading, circumstances: Circumstances, now: number): Promise<Watch> {
  const { pick, allowed, isPrivate, settles } = circumstances;
  return atomically(async () => {
    const known = settles ? await getWatch(settles) : await findWatch(reading);
    if (known && known.pageName !== null && !settles) {
      return isPrivate ? known : ((await recordIfWatched(reading, pick, now)) ?? known);
    }
    const watch = known ?? newWatch(reading.url, now);
    const check: CheckState = isPrivate && !isOpened(watch) ? { state: 'private', isReadable: false } : STARTING;
    // The address that the user is on is the one that they are asked to allow.
    const offer = { ...offerOf(reading), image: null };
    // The first of several rooms is an offer of its own, and stays the watched one when another comes first.
    const ofRow = reading.options.length === 0 ? reading.row?.pick : undefined;
    return startFrom({ ...watch, ...offer, allowed, check, pick: pick ?? watch.pick ?? ofRow ?? null }, reading, now);
  });
}

/** Adds a reading to its offer's history, if that is watched. A pick says that the earlier price was misread. */
export function recordIfWatched(reading: Reading, pick: PricePick | null, now: number): Promise<Watch | undefined> {
  return atomically(async () => {
    const watch = reading.kind === 'product' ? await findWatch(reading) : undefined;
    if (!watch) return undefined;
    if (watch.pageName === null) return watchOffer(reading, { pick, allowed: watch.allowed }, now);
    // A shop that has moved to https, or to "www.", redirects to a site that we may not read.
    const hasMoved = watch.lastCheck?.outcome === 'gone' && sitePattern(reading.url) !== sitePattern(watch.url);
    const change = { ...opening(watch), ...(hasMoved && { url: offerOf(reading).url }) };
    if (pick) await takeBackMisread(watch, reading, now);
    const [current = watch] = await updateWatches([watch.id], () => change);
    if (pick) return startFrom({ ...current, pick, check: STARTING }, reading, now);
    return ingest(watch.id, findingOf(current, reading), { via: 'click', at: now });
  });
}

/** Returns whether the page is watched. */
export async function recordClick(reading: Reading, durationMs: number, at: number): Promise<boolean> {
  const watchId = (await recordIfWatched(reading, null, at))?.id ?? null;
  const [shop, source] = [shopOf(reading.url), reading.price?.source ?? null];
  await logActivity({ at, shop, watchId, via: 'click', source, outcome: outcomeOf(reading), durationMs });
  return watchId !== null;
}
