import type { Observation } from '@/lib/core/observation';
import { type Offer, offerKey, pageKey } from '@/lib/core/offer';
import { matchOffer } from '@/lib/core/same-offer';
import { oldestKept, SEEN_LIMITS, type SeenOffer } from '@/lib/core/seen';
import type { Watch } from '@/lib/core/watch';
import { db } from './database';
import { storedValue } from './value';

/** What the user has agreed to in this browser. No backup carries it, so no file can turn either on. */
export const browsing = storedValue('browsing', { remembersPrices: false, showsChip: false });

/** The last seen first. */
export async function listSeen(): Promise<SeenOffer[]> {
  return (await db.seen.orderBy('lastAt').toArray()).reverse();
}

export async function countSeen(): Promise<number> {
  return db.seen.count();
}

export async function findSeen(offer: Offer): Promise<SeenOffer | undefined> {
  const key = pageKey(offer.url);
  const ofPage = await db.seen.where('offerKey').between(`${key} `, `${key}!`).toArray();
  const matches = ofPage.filter((seen) => matchOffer(seen, offer) === 'same');
  return matches.find((seen) => seen.offerKey === offerKey(offer)) ?? matches[0];
}

/** Past the cap, the offers that were seen longest ago go. */
export async function saveSeen(seen: SeenOffer): Promise<void> {
  await db.seen.put(seen);
  const excess = (await db.seen.count()) - SEEN_LIMITS.offers;
  if (excess > 0) await db.seen.orderBy('lastAt').limit(excess).delete();
}

/** Null forgets them all. */
export async function forgetSeen(key: string | null): Promise<void> {
  await (key === null ? db.seen.clear() : db.seen.delete(key));
}

export async function forgetLongUnseen(now: number): Promise<void> {
  await db.seen.where('lastAt').below(oldestKept(now)).delete();
}

/** Moves what was seen of a new watch's offer into its history, and returns those entries. */
export async function adoptSeen(watch: Watch): Promise<Observation[]> {
  const seen = watch.choice === 'unproven' ? undefined : await findSeen(watch);
  if (!seen) return [];
  // Where the user had to point at the price, what was read before that may have been another amount.
  const trusted = seen.history.filter(({ source }) => !watch.pick || source === 'pick');
  const entries = trusted.map((entry) => ({ ...entry, watchId: watch.id, isBeforeWatch: true as const }));
  await Promise.all([db.observations.bulkPut(entries), forgetSeen(seen.offerKey)]);
  return entries;
}
