import type { Caveat } from '@/lib/core/caveat';
import type { Method } from '@/lib/core/check-state';
import type { Observation } from '@/lib/core/observation';
import type { Watch } from '@/lib/core/watch';

export interface Check {
  via: Method['via'];
  at: number;
  /** When it began to look, if that was before `at`. */
  startedAt?: number | undefined;
  /** How to check from now on, where this check has found that out. */
  method?: Method | undefined;
  /** The offer is as it was, and a tab shows it otherwise than the fetches did. */
  isNewView?: boolean | undefined;
  /** The list that the watch was ticked in shows the same drop. */
  isListedDrop?: boolean | undefined;
}

/** The user has the page before their eyes. */
export interface Sight {
  via: 'click' | 'visit';
  at: number;
  /** Alerts count from this reading and none is raised, as at Watch or when the user corrects the price. */
  startsAfresh?: boolean | undefined;
}

export type Occasion = Check | Sight;

/** Why a price does not compare with those before it. */
export type PriceBreak =
  /** The user has it before their eyes. */
  | 'seen'
  /** Only our way of reading it has changed, or the shop's way of showing it. */
  | 'new-view'
  /** It may be another option's, or one that the user's own tab is not shown. */
  | 'maybe-other'
  /** It is lower, but buys that much less. */
  | 'smaller-pack';

/** What a finding does to a watch. */
export interface Step {
  watch: Watch;
  /** For the history. */
  entry?: Observation;
  /** Why the entry's price does not count yet. */
  caveat?: Caveat | undefined;
  /** Alerts count afresh from the entry, for this reason. */
  priceBreak?: PriceBreak | undefined;
  /** The user is told that checks have stopped, and why. */
  stall?: 'visits-only' | 'which-option' | 'gone' | 'no-price';
}
