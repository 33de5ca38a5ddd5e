import { useLoaded } from '@/components/shared/use-loaded';
import type { PageResult } from '@/lib/core/page-result';
import type { Reading } from '@/lib/core/reading';
import { isOnlyInRow } from './price-lists';
import type { ShopTab } from './tab';

/** The page's several prices, or none. A product with one sure, one-off price in no row of others is not asked for more. */
export function useNamedPrices(tab: ShopTab, reading: PageResult['reading']): Reading[] {
  const mayHaveSome =
    reading.kind !== 'refused' && (!reading.sure || reading.price?.period !== undefined || isOnlyInRow(reading));
  const ownPrice = (reading.kind !== 'refused' && reading.sure && reading.price?.element) || null;
  const { value = [] } = useLoaded(async () => (mayHaveSome ? tab.reader('namedPrices', ownPrice) : []), [reading]);
  return value.length > 1 ? value : [];
}
