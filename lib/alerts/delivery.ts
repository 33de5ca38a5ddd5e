import type { Alert, Delivery } from '@/lib/core/alert';
import { DAY, HOUR, MINUTE, SECOND } from '@/lib/core/time';
import type { Batch } from './batches';
import type { Result } from './channels/send';

const FIRST_RETRY = MINUTE;
const LONGEST_RETRY = 6 * HOUR;
const GIVE_UP_AFTER = 7 * DAY;

export function hasProblem({ error }: Delivery): boolean {
  return error !== null;
}

/** When to try again after one more failed attempt. A wait that the server states holds for the first few. */
export function retryTime({ attempts }: Delivery, { wait }: Result, now: number): number {
  const backOff = Math.min(FIRST_RETRY * 2 ** attempts, LONGEST_RETRY);
  if (wait === undefined) return now + backOff;
  return now + Math.max(wait, attempts < 3 ? SECOND : backOff);
}

/** What a message that will not be tried again makes of its alerts' deliveries. */
export function settled({ state, error }: Result, { alerts }: Batch): Partial<Delivery> {
  return { state: state === 'sent' && alerts.length > 1 ? 'summarized' : state, error };
}

export function postponed({ at }: Alert, { error }: Result, retryAt: number): Partial<Delivery> {
  return { state: retryAt - at > GIVE_UP_AFTER ? 'failed' : 'pending', error, retryAt };
}
