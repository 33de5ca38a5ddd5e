// Runs backstage: `rig.module('tests/e2e/support/alerts.ts')`.
import { askAlerts } from '@/lib/alerts/client';
import { type NewAlert, raiseAlert } from '@/lib/alerts/raise';
import type { ChannelKind } from '@/lib/core/channel';
import { money } from '@/lib/core/money/money';
import { listChannels } from '@/lib/storage/channels';
import { atomically } from '@/lib/storage/database';
import { askWatching } from '@/lib/tracking/client';

export { listAlerts } from '@/lib/storage/alerts';
export { askAlerts as ask, listChannels };

export const addChannel = (kind: ChannelKind, url: string) =>
  askAlerts('saveChannel', { id: crypto.randomUUID(), kind, name: '', url });

export async function removeChannels() {
  for (const { id } of await listChannels()) await askAlerts('removeChannel', id);
}

/** Raises a drop from $64 to $48 for each, and waits until the worker has sent what it can. */
export async function raiseDrops(all: (Partial<NewAlert> & { name: string })[]) {
  const drop = { kind: 'drop' as const, at: Date.now(), price: money(48, 0, 'USD'), previous: money(64, 0, 'USD') };
  await atomically(async () => {
    for (const fields of all) await raiseAlert({ ...drop, url: 'http://lamps.test/arc', ...fields });
  });
  await askAlerts('retryDeliveries', null);
  await askWatching('afterImport', null);
}
