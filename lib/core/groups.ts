import { plainGtin } from './product-keys';
import type { Watch } from './watch';

export type Grouped = Pick<Watch, 'groupKeys' | 'shop' | 'variantId' | 'gtin'>;

/** Shops often give all sizes of a product one MPN, and some give them one GTIN. */
function areOtherVariants(a: Grouped, b: Grouped): boolean {
  if (a.gtin && b.gtin && plainGtin(a.gtin) !== plainGtin(b.gtin)) return true;
  return a.shop === b.shop && a.variantId !== b.variantId;
}

/** Whether two watches are of one product: by the user's link, or by what their shops publish. */
export function belongTogether(a: Grouped, b: Grouped): boolean {
  const shared = a.groupKeys.filter((key) => b.groupKeys.includes(key));
  return shared.some((key) => key.startsWith('link:')) || (shared.length > 0 && !areOtherVariants(a, b));
}
