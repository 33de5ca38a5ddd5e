import type { Outcome } from '@/lib/core/activity';
import type { ListOutcome } from '@/lib/core/list-watch/watch';
import { isActionUrl } from '@/lib/core/offer';
import type { PagerReading } from '@/lib/extract/lists/paging/api';
import { outcomeOfStatus } from '../finding';
import type { Loaded } from './walk';

/** A request that failed, from how it would have for a product. */
export function failedWith(outcome: Outcome): Loaded {
  return { outcome: outcome === 'blocked' || outcome === 'gone' || outcome === 'offline' ? outcome : 'error' };
}

/** The nearest that a product's check has, for the pace, the schedule and the activity log. */
export function productOutcome(outcome: ListOutcome): Outcome {
  if (outcome === 'complete' || outcome === 'rechecking') return 'price';
  if (outcome === 'partial') return 'error';
  return outcome === 'no-list' || outcome === 'too-long' || outcome === 'needs-visit' ? 'no-price' : outcome;
}

export function loadedOf(reading: PagerReading, status: number): Loaded {
  if (reading.kind === 'blocked') return { outcome: 'blocked', status };
  if (status >= 400) return { ...failedWith(outcomeOfStatus(status)), status };
  if (reading.kind === 'refused') return { outcome: 'error', status };
  // Sent to sign in.
  if (isActionUrl(reading.url)) return { outcome: 'blocked', status };
  return reading.kind === 'list' ? { outcome: 'complete', page: reading, status } : { outcome: reading.kind, status };
}
