import { browser } from 'wxt/browser';
import { stayAwake } from '@/lib/browser/stay-awake';
import { type Alert, type Channel, channelSchema, type Delivery } from '@/lib/core/alert';
import { coalesced } from '@/lib/core/coalesce';
import { HOUR, MINUTE } from '@/lib/core/time';
import { listAlerts, updateAlert } from '@/lib/storage/alerts';
import { activeChannels, send } from './channels';

const FIRST_RETRY = MINUTE;
const LONGEST_RETRY = 6 * HOUR;

type Pending = { alert: Alert; delivery: Delivery };

/** Oldest first. */
async function listPending(channel: Channel): Promise<Pending[]> {
  const all = (await listAlerts())
    .reverse()
    .flatMap((alert) => alert.deliveries.map((delivery) => ({ alert, delivery })));
  return all.filter(({ delivery }) => delivery.channel === channel && delivery.state === 'pending');
}

function afterAttempt(delivery: Delivery, error: string | null, now: number): Delivery {
  const retryAt = now + Math.min(FIRST_RETRY * 2 ** delivery.attempts, LONGEST_RETRY);
  return { ...delivery, state: error ? 'pending' : 'sent', attempts: delivery.attempts + 1, retryAt, error };
}

/** Null drops the delivery. */
function replaceDelivery(alert: Alert, channel: Channel, next: Delivery | null): Promise<void> {
  return updateAlert(alert.id, ({ deliveries }) => ({
    deliveries: deliveries.flatMap((delivery) => (delivery.channel === channel ? (next ?? []) : delivery)),
  }));
}

/** Sends what is due, and leaves an alarm for what has failed. */
async function drain(channel: Channel): Promise<void> {
  let pending = await listPending(channel);
  const due = pending.filter(({ delivery }) => delivery.retryAt <= Date.now());
  if (due.length > 0) {
    await browser.alarms.create(channel, { periodInMinutes: 1 });
    for (const { alert, delivery } of due) {
      const isActive = (await activeChannels()).includes(channel);
      // Marked only after it has been sent, so a worker that dies in between sends it again.
      const next = isActive ? afterAttempt(delivery, await send(channel, alert), Date.now()) : null;
      await replaceDelivery(alert, channel, next);
    }
    pending = await listPending(channel);
  }
  if (pending.length === 0) return void (await browser.alarms.clear(channel));
  await browser.alarms.create(channel, { when: Math.min(...pending.map(({ delivery }) => delivery.retryAt)) });
}

// One for each channel, so that a dead endpoint does not hold up the other.
const drains = channelSchema.options.map((channel) => coalesced(() => drain(channel)));

export async function deliverAlerts(): Promise<void> {
  await stayAwake(Promise.all(drains.map((run) => run())));
}

export async function retryDeliveries(): Promise<void> {
  for (const { alert, delivery } of (await Promise.all(channelSchema.options.map(listPending))).flat()) {
    await replaceDelivery(alert, delivery.channel, { ...delivery, retryAt: 0 });
  }
  await deliverAlerts();
}
