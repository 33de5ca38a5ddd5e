import { isProductData } from '@/lib/core/product-data';
import type { Reading } from '@/lib/core/reading';
import { mayShowAnyOption } from '@/lib/tracking/ingest/after-sight';

/**
 * Whether a price can be compared with other looks at its offer. Any click may have chosen an option, even one that
 * closed a banner or opened the product, unless the shop's data gives the price along with the offer's own code.
 */
export function isOfKnownOffer(reading: Reading): boolean {
  const { price, fields } = reading;
  const hasCode = [fields.gtin, fields.sku].some((code) => isProductData(code?.source));
  return !mayShowAnyOption(reading) || (hasCode && isProductData(price?.source));
}
