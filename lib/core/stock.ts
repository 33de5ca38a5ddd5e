import type { Availability } from './values';
import type { Watch } from './watch';

export function isSoldOut({ alertMemory }: Pick<Watch, 'alertMemory'>): boolean {
  return alertMemory.stock === 'OutOfStock';
}

/** The stock to show. A product whose page is gone has none, and one whose price is gone may not be in stock. */
export function stockOfWatch({ summary, lastCheck }: Pick<Watch, 'summary' | 'lastCheck'>): Availability | null {
  const stock = summary.latest?.availability ?? null;
  const isUnknown = lastCheck?.outcome === 'gone' || (lastCheck?.outcome === 'no-price' && stock !== 'OutOfStock');
  return isUnknown ? null : stock;
}
