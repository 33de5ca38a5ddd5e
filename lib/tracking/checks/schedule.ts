import type { Outcome } from '@/lib/core/activity';
import { isRushed, RUSH_INTERVAL } from '@/lib/core/rush';
import type { Settings } from '@/lib/core/settings';
import { DAY, HOUR, MINUTE } from '@/lib/core/time';
import type { Watch } from '@/lib/core/watch';

export const SECOND_READING_AFTER = MINUTE;
const FIRST_RETRY = 15 * MINUTE;

type Schedule = Pick<Settings, 'intervalHours' | 'paused'>;

/** How long to wait after a check, given how many in a row have failed. */
export function waitAfter(outcome: Outcome, failures: number, interval: number): number {
  if (failures === 0) return interval;
  const doubling = 2 ** Math.min(failures - 1, 16);
  // A dropped connection is worth another try soon. A shop's refusal is not.
  return outcome === 'offline' || outcome === 'error'
    ? Math.min(FIRST_RETRY * doubling, interval)
    : Math.min(interval * doubling, Math.max(interval, DAY));
}

function waitOf({ check, failures }: Watch, outcome: Outcome, interval: number): number {
  switch (check.state) {
    case 'confirming':
      return check.seenBy === 'user' ? 0 : SECOND_READING_AFTER;
    case 'blocked':
      return Math.max(interval, DAY);
    case 'following':
      return waitAfter(outcome, failures, interval);
    default: {
      const isFirst = failures === 0 && !(check.state === 'private' && check.isReadable);
      return isFirst ? 0 : waitAfter(outcome, failures, interval);
    }
  }
}

/** When a watch is next checked, or null for never. It follows from the last check, so a new interval counts at once. */
export function dueAt(watch: Watch, schedule: Schedule, now: number): number | null {
  if (!watch.allowed || watch.choice === 'unknown') return null;
  if (watch.requestedAt !== null) return now;
  if (watch.paused || schedule.paused) return null;
  const { lastCheck } = watch;
  // A last check in the future means that the clock was set back.
  if (!lastCheck || lastCheck.at > now + MINUTE) return now;
  const interval = isRushed(watch, now) ? RUSH_INTERVAL : (watch.intervalHours ?? schedule.intervalHours) * HOUR;
  const wait = waitOf(watch, lastCheck.outcome, interval);
  return wait === 0 ? now : lastCheck.at + wait;
}
