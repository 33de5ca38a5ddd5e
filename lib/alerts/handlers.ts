import * as z from 'zod';
import { handler } from '@/lib/browser/requests';
import { stayAwake } from '@/lib/browser/stay-awake';
import { t } from '@/lib/browser/strings';
import type { Alert } from '@/lib/core/alert';
import { type Channel, channelSchema, MAX_CHANNELS } from '@/lib/core/channel';
import { money } from '@/lib/core/money/money';
import { kindOfWebhook } from '@/lib/core/webhook-kind';
import { markAlertsSeen } from '@/lib/storage/alerts';
import { getChannel, listChannels, noteChannel, removeChannel, saveChannel } from '@/lib/storage/channels';
import { atomically } from '@/lib/storage/database';
import { announce } from './announce';
import { updateBadge } from './badge';
import { single } from './batches';
import { prepare, type Result, send } from './channels/send';
import { deliverAlerts, dropDeliveries, reviveDeliveries } from './outbox';
import { wakeFor } from './outlet';

function testAlert(): Alert {
  return {
    id: `test-${crypto.randomUUID()}`,
    watchId: null,
    at: Date.now(),
    kind: 'drop',
    name: t('alertTestName'),
    url: 'https://example.com/',
    price: money(49, 0, 'USD'),
    previous: money(64, 0, 'USD'),
    seen: true,
    notified: true,
    deliveries: [],
  };
}

/** Returns why the channel cannot be saved, or null. */
async function store(typed: Channel): Promise<string | null> {
  const kind = typed.kind === 'webhook' ? kindOfWebhook(typed.url) : typed.kind;
  const address = await prepare({ ...typed, kind });
  if (!(address instanceof URL)) return address.error;
  return atomically(async () => {
    const others = (await listChannels()).filter(({ id }) => id !== typed.id);
    if (others.length >= MAX_CHANNELS) return t('channelTooMany', MAX_CHANNELS);
    if (others.some(({ url }) => url === address.href)) return t('channelDouble');
    const channel = { ...typed, kind, url: address.href };
    await saveChannel(channel);
    await reviveDeliveries(channel);
    return null;
  });
}

export const alertHandlers = {
  saveChannel: handler({
    input: channelSchema,
    async run(channel) {
      const error = await store(channel);
      await announce();
      return { error };
    },
  }),
  removeChannel: handler({
    input: z.string(),
    async run(id) {
      await atomically(() => removeChannel(id).then(() => dropDeliveries(id)));
      await wakeFor(id, Infinity);
    },
  }),
  testChannel: handler({
    input: z.string(),
    async run(id): Promise<Result> {
      const channel = await getChannel(id);
      if (!channel) return { state: 'failed', error: t('deliveryNoAddress') };
      const result = await stayAwake(send(channel, single(testAlert())));
      await noteChannel(channel, { problem: result.error, isGone: result.isGone ?? false });
      return result;
    },
  }),
  retryDeliveries: handler({
    input: z.null(),
    async run() {
      for (const channel of await listChannels()) await reviveDeliveries(channel);
      await stayAwake(deliverAlerts());
    },
  }),
  markSeen: handler({
    input: z.object({ watchId: z.string().optional() }),
    run: ({ watchId }) => markAlertsSeen(watchId).then(updateBadge),
  }),
};
