import type { Outcome } from '@/lib/core/activity';
import type { Observation } from '@/lib/core/observation';
import { isActionUrl, offerOf, pageKey } from '@/lib/core/offer';
import type { Reading, Refusal } from '@/lib/core/reading';
import { matchOffer } from '@/lib/core/same-offer';
import type { Watch } from '@/lib/core/watch';

/** What a look at a watch's page found. */
export interface Finding {
  outcome: Outcome;
  /** Null unless the page showed the watched offer. */
  reading: Reading | null;
}

export function failure(outcome: Outcome): Finding {
  return { outcome, reading: null };
}

/** Whether there is something for the history. A failed check is not a price. */
export function isObservation(outcome: Outcome): boolean {
  return outcome === 'price' || outcome === 'unsure' || outcome === 'sold-out';
}

export function outcomeOf({ kind, price, sure, fields }: Reading): Outcome {
  if (kind === 'blocked') return 'blocked';
  if (price && !sure) return 'unsure';
  if (fields.availability?.value === 'OutOfStock') return 'sold-out';
  return price ? 'price' : 'no-price';
}

export function observationOf(watchId: string, { price, sure, fields }: Reading, at: number): Observation {
  return {
    watchId,
    firstAt: at,
    lastAt: at,
    price: price?.value ?? null,
    listPrice: fields.listPrice?.value ?? null,
    isRange: price?.isRange ?? false,
    availability: fields.availability?.value ?? null,
    sure: sure || !price,
    source: price?.source ?? null,
  };
}

const STATUS_OUTCOMES: Record<number, Outcome> = {
  401: 'blocked',
  403: 'blocked',
  404: 'gone',
  410: 'gone',
  429: 'blocked',
  451: 'blocked',
};

/** Confirms that a page still shows the watched offer. */
export function findingOf(watch: Watch, reading: Reading | Refusal, status = 200): Finding {
  if (reading.kind === 'blocked') return failure('blocked');
  if (status >= 400) return failure(STATUS_OUTCOMES[status] ?? 'error');
  if (reading.kind === 'refused') return failure('error');
  const hasMoved = pageKey(reading.url) !== pageKey(watch.url);
  // Sent to sign in.
  if (hasMoved && isActionUrl(reading.url)) return failure('blocked');
  if (reading.kind !== 'product') return failure(hasMoved ? 'gone' : 'no-price');
  const match = matchOffer(watch, offerOf(reading));
  if (match !== 'same') return failure(match === 'other-product' ? 'gone' : 'no-price');
  return { outcome: outcomeOf(reading), reading };
}
