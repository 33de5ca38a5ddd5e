import type { Wanted } from '@/lib/extract/lists/paging/find-again';
import { offscreen } from '../checks/offscreen';
import { failedWith, loadedOf } from './loaded';
import type { Loaded } from './walk';

export async function fetchListPage(url: string, wanted: Wanted, withCookies: boolean): Promise<Loaded> {
  const ask = await offscreen();
  const id = crypto.randomUUID();
  const reply = await ask('fetchPage', { id, url, withCookies });
  if ('failure' in reply) return reply.failure === 'cut-off' ? { outcome: 'partial' } : failedWith(reply.failure);
  try {
    const reading = await ask('readListPage', { id, wanted });
    return { ...loadedOf(reading, reply.status), retryAfter: reply.retryAfter };
  } finally {
    await ask('releasePage', id);
  }
}
