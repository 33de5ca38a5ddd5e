import type { Basket } from '@/lib/core/basket';
import type { PendingReading } from '@/lib/core/pending-reading';
import { NO_TERMS } from '@/lib/core/terms';
import { storedValue } from './value';

export const terms = storedValue('terms', NO_TERMS);

export const baskets = storedValue<{ all: Basket[] }>('baskets', { all: [] });

export async function listBaskets(): Promise<Basket[]> {
  return (await baskets.get()).all;
}

interface Pending {
  all: PendingReading[];
  /** Since when their news has waited for other offers' checks, and which of those were asked for. */
  hold: { since: number; askedIds: string[] } | null;
}

/** Readings that products and baskets have yet to be judged on. */
export const pendingReadings = storedValue<Pending>('pendingReadings', { all: [], hold: null });

/** The user's consent to fetch exchange rates, which no backup carries, and how the last try went. */
export const rateFeed = storedValue('rateFeed', { isOn: false, triedAt: 0, hasFailed: false });
