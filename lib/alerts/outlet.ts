// An outlet is the desktop or a channel. Each has a share of the round and an alarm of its own, under its id.
import { browser } from 'wxt/browser';
import type { Alert } from '@/lib/core/alert';
import { round } from '@/lib/storage/round';
import { settings } from '@/lib/storage/settings';
import { type Batch, type Plan, planBatches } from './batches';

/** An alarm repeats, in case the worker dies between the alarm and setting the next one. */
const ALARM_MINUTES = 1;

export async function planFor(outlet: string, waiting: Alert[], now: number): Promise<Plan> {
  const [timing, { isUnderWay, told }] = await Promise.all([settings.get(), round.get()]);
  return planBatches(waiting, { timing, isChecking: isUnderWay, told: told[outlet] ?? 0, now });
}

/** A summary gives the outlet a new share of single alerts, but not within a round, however long that takes. */
export async function noteTold(outlet: string, { form }: Batch): Promise<void> {
  await round.update(({ told, isUnderWay }) => {
    const singles = (told[outlet] ?? 0) + Number(form === 'single');
    return { told: { ...told, [outlet]: form === 'single' || isUnderWay ? singles : 0 } };
  });
}

/** Wakes the worker for what an outlet has left. Infinity means never. */
export async function wakeFor(outlet: string, when: number): Promise<void> {
  const name = `alerts ${outlet}`;
  if (Number.isFinite(when)) await browser.alarms.create(name, { when, periodInMinutes: ALARM_MINUTES });
  else await browser.alarms.clear(name);
}
