import { showsTheSame } from './entries';
import type { Observation } from './observation';
import type { Offer } from './offer';
import { DAY } from './time';

export const SEEN_LIMITS = { offers: 2000, entries: 30, days: 180 };

/** An offer that the user has looked at and does not watch. */
export interface SeenOffer extends Offer {
  offerKey: string;
  lastAt: number;
  /** Oldest first. An entry's times are those at which pages were loaded, and it belongs to no watch. */
  history: Observation[];
}

/** What was last seen before this is forgotten. */
export function oldestKept(now: number): number {
  return now - SEEN_LIMITS.days * DAY;
}

/** A history after one more look. A second reading of the same page load corrects the first. */
export function withLook(history: Observation[], look: Observation): Observation[] {
  const kept = history.filter(({ firstAt, lastAt }) => firstAt !== look.firstAt && lastAt >= oldestKept(look.firstAt));
  const last = kept.at(-1);
  if (!last) return [look];
  // A tab that was left open has nothing to add to a later one.
  if (look.firstAt < last.lastAt) return history;
  if (showsTheSame(last, look)) return kept.with(-1, { ...last, lastAt: look.lastAt });
  return [...kept.with(-1, { ...last, lastAt: Math.min(last.lastAt, look.firstAt - 1) }), look].slice(
    -SEEN_LIMITS.entries,
  );
}

/** What the offer showed before the page that loaded at this time. */
export function lookBefore(history: Observation[], loadedAt: number): Observation | undefined {
  return history.findLast(({ firstAt }) => firstAt < loadedAt);
}
