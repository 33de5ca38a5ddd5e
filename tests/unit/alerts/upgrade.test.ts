import { Dexie } from 'dexie';
import { expect, test } from 'vitest';
import { deliverAlerts } from '@/lib/alerts/outbox';
import { db } from '@/lib/storage/database';
import { PATHS } from '@/tests/shop/chat-services';
import { alertOf, useAlerts } from './support';

const world = useAlerts();

test('a delivery that version 1 left pending goes to its webhook, and one that it sent does not', async () => {
  await db.delete();
  const old = new Dexie('pricemark');
  old.version(1).stores({ watches: 'id', observations: '[watchId+firstAt]', alerts: 'id, at, watchId', values: '' });
  await old.table('values').put({ model: null, ntfyUrl: null, webhookUrl: world.origin + PATHS.webhook }, 'secrets');
  for (const state of ['pending', 'sent']) {
    const deliveries = [{ channel: 'webhook', state, attempts: 3, retryAt: Date.now(), error: null }];
    await old.table('alerts').add(alertOf({ id: state, deliveries }));
  }
  old.close();

  await db.open();
  await deliverAlerts();
  expect(world.services.got.webhook).toMatchObject([{ id: 'pending' }]);
});
