import type { Alert } from '@/lib/core/alert';
import type { AlertTiming } from '@/lib/core/alert-timing';
import { changeBetween } from '@/lib/core/money/change';
import { MINUTE } from '@/lib/core/time';
import { isForDigest, isUrgent, releaseAt } from './timing';

const SINGLES_PER_ROUND = 3;
/** The longest that a summary waits for its round to end. */
const LONGEST_HOLD = 30 * MINUTE;

/** The alerts of one message. */
export interface Batch {
  form: 'single' | 'summary' | 'digest';
  alerts: Alert[];
}

export interface Plan {
  batches: Batch[];
  /** When to look again at what is left. Infinity where nothing is. */
  wakeAt: number;
}

interface Situation {
  timing: AlertTiming;
  isChecking: boolean;
  /** How many single alerts this round has given already. */
  told: number;
  now: number;
}

export const single = (alert: Alert): Batch => ({ form: 'single', alerts: [alert] });

function worth(alert: Alert): number {
  return (isUrgent(alert) ? 1 : 0) - Math.min(changeBetween(alert.previous, alert.price) ?? 0, 0);
}

/** The best news first. Takes alerts oldest first, and keeps a watch's last one only: the others' prices are past. */
export function headlines(alerts: Alert[]): Alert[] {
  const latest = new Map(alerts.map((alert) => [alert.watchId ?? alert.id, alert]));
  return [...latest.values()].sort((a, b) => worth(b) - worth(a));
}

function withoutFlood(ready: Alert[], { isChecking, told, now }: Situation): Plan {
  const allowance = Math.max(SINGLES_PER_ROUND - told, 0);
  if (ready.length <= allowance) return { batches: ready.map(single), wakeAt: Infinity };
  const dueAt = (alerts: Alert[]): number => (alerts[0]?.at ?? Infinity) + LONGEST_HOLD;
  // What piled up overnight, or while a server was down, is no longer worth several interruptions.
  if (dueAt(ready) <= now) return { batches: [{ form: 'summary', alerts: ready }], wakeAt: Infinity };

  const best = headlines(ready).slice(0, allowance);
  const rest = ready.filter((alert) => !best.includes(alert));
  if (isChecking) return { batches: best.map(single), wakeAt: dueAt(rest) };
  return { batches: [...best.map(single), { form: 'summary', alerts: rest }], wakeAt: Infinity };
}

/** What to tell a person now, of the alerts that wait for them, oldest first. */
export function planBatches(waiting: Alert[], situation: Situation): Plan {
  const { timing, now } = situation;
  const releases = waiting.map((alert) => releaseAt(alert, timing, now));
  const ready = waiting.filter((_, index) => releases[index] === now);
  const collected = ready.filter((alert) => isForDigest(alert, timing));
  const { batches, wakeAt } = withoutFlood(
    ready.filter((alert) => !isForDigest(alert, timing)),
    situation,
  );
  return {
    batches: collected.length > 0 ? [...batches, { form: 'digest', alerts: collected }] : batches,
    wakeAt: releases.reduce((soonest, at) => (at > now ? Math.min(soonest, at) : soonest), wakeAt),
  };
}
