// What a new name says of whether a page still shows the watched offer.
import { changedWords } from '@/lib/core/changed-name';
import { hasPageForEachVariant, marketplaceOf } from '@/lib/core/marketplaces';
import { offerOf } from '@/lib/core/offer';
import type { Reading } from '@/lib/core/reading';
import type { Watch } from '@/lib/core/watch';
import { hasFlawWords, withoutSaleWords } from '@/lib/extract/data/name-words';
import { CUE, cuesIn } from '@/lib/extract/dom/cues';

export function keepsCode({ sku, gtin }: Watch, { fields }: Reading): boolean {
  return fields.sku?.value === sku || fields.gtin?.value === gtin;
}

/** A number in the address is the page's, and stays when a successor takes the page. A marketplace's is the product's. */
function keepsOwnCode(watch: Watch, reading: Reading): boolean {
  const { sku, gtin } = reading.fields;
  const isPageNumber = sku?.markup === 'address' && !marketplaceOf(new URL(reading.url));
  return isPageNumber ? gtin?.value === watch.gtin : keepsCode(watch, reading);
}

/**
 * Whether a new name may be another product's. A code vouches for a title that is rewritten, but not for one that only
 * gains words: "Pan Lid" may keep the code of "Pan". A marketplace's id vouches for any.
 */
export function isRenamed(watch: Watch, reading: Reading): boolean {
  const { pageName, brand, variant } = offerOf(reading);
  if (!watch.pageName || !pageName) return false;
  const isVouchedFor = keepsOwnCode(watch, reading);
  if (isVouchedFor && hasPageForEachVariant(reading.url)) return false;
  // Both names get the brand and the option, so that these may come and go.
  const comparable = (name: string): string => withoutSaleWords([watch.brand, brand, variant, name].join(' '));
  const { removed, added } = changedWords(comparable(watch.pageName), comparable(pageName));
  return isVouchedFor ? added.length > 0 && removed.length === 0 : added.length + removed.length > 0;
}

const namesLesserGoods = (name: string): boolean => hasFlawWords(name) || (cuesIn(name) & CUE.used) !== 0;

/** Whether the name has begun to call the goods flawed or used. They are then not the watched ones, even at the same price. */
export function isDowngraded({ pageName }: Watch, { fields }: Reading): boolean {
  return !!pageName && !namesLesserGoods(pageName) && namesLesserGoods(fields.name?.value ?? '');
}
