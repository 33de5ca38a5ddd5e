import type { Alert, Delivery } from '@/lib/core/alert';
import type { Channel } from '@/lib/core/channel';
import { coalesced } from '@/lib/core/coalesce';
import { MINUTE, SECOND, sleep } from '@/lib/core/time';
import { listAlerts, updateAlerts } from '@/lib/storage/alerts';
import { getChannel, listChannels, noteChannel } from '@/lib/storage/channels';
import { atomically } from '@/lib/storage/database';
import { type Batch, type Plan, single } from './batches';
import { type Result, send } from './channels/send';
import { hasProblem, postponed, retryTime, settled } from './delivery';
import { noteTold, planFor, wakeFor } from './outlet';

/** Slack and Telegram take one message a second. */
const GAP = SECOND;

const deliveryOf = ({ deliveries }: Alert, id: string): Delivery | undefined =>
  deliveries.find(({ channel, state }) => channel === id && state === 'pending');

/** The alerts that wait for a channel, oldest first. */
async function waitingFor(id: string): Promise<Alert[]> {
  return (await listAlerts()).reverse().filter((alert) => deliveryOf(alert, id));
}

function changeDeliveries(
  id: string,
  alerts: Alert[],
  change: (alert: Alert, delivery: Delivery) => Partial<Delivery>,
): Promise<void> {
  return updateAlerts(alerts, (alert) => ({
    deliveries: alert.deliveries.map((each) => (each.channel === id ? { ...each, ...change(alert, each) } : each)),
  }));
}

async function planOf({ id, kind, heldUntil = 0 }: Channel, now: number): Promise<Plan> {
  const waiting = await waitingFor(id);
  const retryAt = (alert: Alert): number => Math.max(deliveryOf(alert, id)?.retryAt ?? 0, heldUntil);
  const soonest = Math.min(...waiting.map(retryAt));
  if (soonest > now) return { batches: [], wakeAt: soonest };
  if (kind !== 'webhook') return planFor(id, waiting, now);
  // A program gets every alert, at once. One that it chokes on goes last, and so holds up no other.
  const attempts = (alert: Alert): number => deliveryOf(alert, id)?.attempts ?? 0;
  return { batches: waiting.sort((a, b) => attempts(a) - attempts(b)).map(single), wakeAt: Infinity };
}

function noteResult(channel: Channel, batch: Batch, result: Result, now: number): Promise<void> {
  const { id } = channel;
  return atomically(async () => {
    const { error, wait, isGone = false } = result;
    await noteChannel(channel, { problem: error, heldUntil: wait ? now + wait : 0, isGone });
    await changeDeliveries(id, batch.alerts, (_, { attempts }) => ({ attempts: attempts + 1 }));
    if (result.state !== 'pending') {
      await changeDeliveries(id, batch.alerts, () => settled(result, batch));
      return noteTold(id, batch);
    }
    // The server is away for all of them, so it is not asked once for each.
    const retryAt = retryTime(deliveryOf(batch.alerts[0] as Alert, id) as Delivery, result, now);
    await changeDeliveries(id, await waitingFor(id), (alert) => postponed(alert, result, retryAt));
  });
}

const goneResult = ({ problem = null }: Channel): Result => ({ state: 'failed', error: problem, isGone: true });

/** Sends what is due, and leaves an alarm for the rest. */
async function drain(id: string): Promise<void> {
  for (let channel = await getChannel(id); channel; channel = await getChannel(id)) {
    const { batches, wakeAt } = await planOf(channel, Date.now());
    if (batches.length === 0) return wakeFor(id, wakeAt);
    await wakeFor(id, Date.now() + MINUTE);
    for (const batch of batches) {
      const current = await getChannel(id);
      if (current?.url !== channel.url) break;
      // Noted only after it has been sent, so a worker that dies in between sends it again.
      const result = current.isGone ? goneResult(current) : await send(channel, batch);
      await noteResult(channel, batch, result, Date.now());
      if (result.state === 'pending') break;
      if (channel.kind !== 'webhook') await sleep(GAP);
    }
  }
}

// One for each channel, so that a dead server does not hold up the others.
const drains = new Map<string, () => Promise<void>>();

function drainOf(id: string): () => Promise<void> {
  const run = drains.get(id) ?? coalesced(() => drain(id));
  drains.set(id, run);
  return run;
}

export async function deliverAlerts(): Promise<void> {
  await Promise.all((await listChannels()).map(({ id }) => drainOf(id)()));
}

/** Makes a channel's failed deliveries due again. */
export async function reviveDeliveries(channel: Channel): Promise<void> {
  const { id } = channel;
  await noteChannel(channel, { isGone: false });
  const isStuck = (delivery: Delivery): boolean => delivery.channel === id && hasProblem(delivery);
  const stuck = (await listAlerts()).filter(({ deliveries }) => deliveries.some(isStuck));
  await changeDeliveries(id, stuck, () => ({ state: 'pending', retryAt: 0, error: null }));
}

/** For a channel that has been removed. */
export async function dropDeliveries(id: string): Promise<void> {
  const bound = (await listAlerts()).filter(({ deliveries }) => deliveries.some(({ channel }) => channel === id));
  await updateAlerts(bound, ({ deliveries }) => ({ deliveries: deliveries.filter(({ channel }) => channel !== id) }));
}
