import type { Alert } from '@/lib/core/alert';
import { addAlerts } from '@/lib/storage/alerts';
import { listChannels } from '@/lib/storage/channels';

type Facts = Omit<Alert, 'id' | 'seen' | 'notified' | 'deliveries'>;
export type NewAlert = Pick<Facts, 'kind' | 'name' | 'at'> & Partial<Facts>;

const ABSENT = { watchId: null, url: null, price: null, previous: null };

/**
 * Stores an alert, bound for the desktop and every channel. Call it in the transaction that notes the news as told,
 * so that a job that runs twice raises it once, and call `announce` afterwards.
 */
export async function raiseAlert(news: NewAlert): Promise<void> {
  const deliveries = (await listChannels()).map(({ id }) => ({
    channel: id,
    state: 'pending' as const,
    attempts: 0,
    retryAt: 0,
    error: null,
  }));
  await addAlerts([{ ...ABSENT, ...news, id: crypto.randomUUID(), seen: false, notified: false, deliveries }]);
}

/** Lists an alert as seen, and sends it nowhere. */
export async function recordQuietly(news: NewAlert): Promise<void> {
  await addAlerts([{ ...ABSENT, ...news, id: crypto.randomUUID(), seen: true, notified: true, deliveries: [] }]);
}
