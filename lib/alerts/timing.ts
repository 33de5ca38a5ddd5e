import type { Alert } from '@/lib/core/alert';
import type { AlertTiming } from '@/lib/core/alert-timing';

/** The first moment after `time` at which the user's clock shows `clock`. */
function nextAt(clock: string, time: number): number {
  const [hours = 0, minutes = 0] = clock.split(':').map(Number);
  const day = new Date(time);
  // By the calendar, since a day on which the clocks change is not 24 hours long.
  const inDays = (days: number): number =>
    new Date(day.getFullYear(), day.getMonth(), day.getDate() + days, hours, minutes).getTime();
  return inDays(0) > time ? inDays(0) : inDays(1);
}

function outsideQuietHours(time: number, quietHours: AlertTiming['quietHours']): number {
  if (!quietHours) return time;
  const end = nextAt(quietHours.to, time);
  return end < nextAt(quietHours.from, time) ? end : time;
}

/** What the user asked for in so many words, and may miss by waiting. */
export function isUrgent({ kind }: Alert): boolean {
  return kind === 'target' || kind === 'restock' || kind === 'basket';
}

export function isForDigest(alert: Alert, { digest }: AlertTiming): boolean {
  return digest !== null && !(digest.butUrgent && isUrgent(alert));
}

/** The first moment from `now` on at which the user wants to hear of an alert. */
export function releaseAt(alert: Alert, timing: AlertTiming, now: number): number {
  // An alert from the future means that the clock was set back.
  const raisedAt = Math.min(alert.at, now);
  const due = timing.digest && isForDigest(alert, timing) ? nextAt(timing.digest.at, raisedAt) : now;
  return outsideQuietHours(Math.max(due, now), timing.quietHours);
}
