import type { ListWatch } from '@/lib/core/list-watch/watch';
import type { Settings } from '@/lib/core/settings';
import { HOUR, MINUTE } from '@/lib/core/time';
import { SECOND_READING_AFTER, waitAfter } from '../checks/schedule';
import { productOutcome } from './loaded';

/** When a list is next checked, or null for never. */
export function listDueAt(
  watch: ListWatch,
  overall: Pick<Settings, 'intervalHours' | 'paused'>,
  now: number,
): number | null {
  const { allowed, requestedAt, paused, lastCheck, failures, intervalHours } = watch;
  if (!allowed) return null;
  if (requestedAt !== null) return now;
  if (paused || overall.paused) return null;
  // A last check in the future means that the clock was set back.
  if (!lastCheck || lastCheck.at > now + MINUTE) return now;
  const { at, outcome } = lastCheck;
  const interval = (intervalHours ?? overall.intervalHours) * HOUR;
  if (outcome === 'rechecking') return at + SECOND_READING_AFTER;
  // A search may have no results for weeks, and its first one is what the user waits for.
  return at + (outcome === 'no-list' ? interval : waitAfter(productOutcome(outcome), failures, interval));
}
