import type { Settings } from '@/lib/core/settings';
import { DAY, HOUR, MINUTE } from '@/lib/core/time';
import type { Watch } from '@/lib/core/watch';

const SECOND_READING_AFTER = MINUTE;
const FIRST_RETRY = 15 * MINUTE;

type Schedule = Pick<Settings, 'intervalHours' | 'paused'>;

function waitAfterCheck({ lastCheck, failures, suspectPrice }: Watch, interval: number): number {
  if (failures === 0) return suspectPrice ? SECOND_READING_AFTER : interval;
  const doubling = 2 ** Math.min(failures - 1, 16);
  // A dropped connection is worth another try soon. A shop's refusal is not.
  const isPassing = lastCheck?.outcome === 'offline' || lastCheck?.outcome === 'error';
  return isPassing
    ? Math.min(FIRST_RETRY * doubling, interval)
    : Math.min(interval * doubling, Math.max(interval, DAY));
}

/** When a watch is next checked, or null for never. It follows from the last check, so a new interval counts at once. */
export function dueAt(watch: Watch, schedule: Schedule, now: number): number | null {
  if (!watch.allowed) return null;
  if (watch.requestedAt !== null) return now;
  if (watch.paused || schedule.paused || watch.method === 'visits') return null;
  const { lastCheck } = watch;
  // A last check in the future means that the clock was set back.
  if (!lastCheck || lastCheck.at > now + MINUTE) return now;
  if (watch.method === 'untried' && watch.failures === 0) return now;
  return lastCheck.at + waitAfterCheck(watch, (watch.intervalHours ?? schedule.intervalHours) * HOUR);
}
