import type { Availability } from './values';
import type { Watch } from './watch';

export function isSoldOut({ alertMemory }: Pick<Watch, 'alertMemory'>): boolean {
  return alertMemory.stock === 'OutOfStock';
}

/** The stock to show. A product whose page is gone has none. */
export function stockOfWatch({ summary, lastCheck }: Pick<Watch, 'summary' | 'lastCheck'>): Availability | null {
  return lastCheck?.outcome === 'gone' ? null : (summary.latest?.availability ?? null);
}
