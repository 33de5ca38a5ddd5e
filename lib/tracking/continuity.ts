// Signs that a page which has changed still shows the watched offer, or no longer does.
import { observationOf } from '@/lib/core/entries';
import { hasFallen } from '@/lib/core/history';
import { sameMoney } from '@/lib/core/money/money';
import { offerOf } from '@/lib/core/offer';
import type { Reading } from '@/lib/core/reading';
import { matchOffer } from '@/lib/core/same-offer';
import type { Watch } from '@/lib/core/watch';
import { isRenamed, keepsCode } from './renaming';

/** The page itself calls the watch's last price the former one. Sister products may share that price. */
export function isMarkedDown({ summary: { lastSure } }: Watch, { fields: { listPrice } }: Reading): boolean {
  return listPrice !== undefined && sameMoney(listPrice.value, lastSure?.price ?? null);
}

/** "AP-1" and "AP-1-SALE". The codes of two sizes or colours differ in a part, and neither is the other with one more. */
function extendsCode(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return long.startsWith(short) && /^[-_./ ]/.test(long.slice(short.length));
}

/** Whether a page without options loads as it did, but for its code. */
function differsOnlyInCode(watch: Watch, reading: Reading): boolean {
  const isAsLoaded = !reading.wasTouched && (watch.choice === 'named' || watch.choice === 'as-loaded');
  return isAsLoaded && matchOffer(watch, { ...offerOf(reading), sku: watch.sku }) === 'same';
}

/** The same, where the code has only gained or lost an ending. */
export function isRecoded(watch: Watch, reading: Reading): boolean {
  const shownSku = reading.fields.sku?.value;
  // A page may give the product's code or its variant's, by how the variant was found.
  if (watch.variantId !== null && watch.variantId === reading.variantId) return false;
  return !!watch.sku && !!shownSku && extendsCode(watch.sku, shownSku) && differsOnlyInCode(watch, reading);
}

/** Whether the same name can be had for less under another code, which may be another seller's or another size's. */
export function mayBeCheaperSeller(watch: Watch, reading: Reading): boolean {
  const seen = observationOf(watch.id, reading, 0);
  const isCheaper = seen.availability !== 'OutOfStock' && hasFallen(watch.summary, seen);
  return isCheaper && !isRenamed(watch, reading) && differsOnlyInCode(watch, reading);
}

/** Whether the option that a page has newly chosen is the watched offer, on sale. */
export function isOwnSale(watch: Watch, reading: Reading): boolean {
  return reading.variantId !== null && keepsCode(watch, reading) && isMarkedDown(watch, reading);
}

/** Whether a product that had no options now loads with one whose code is not the watched one's. */
export function loadsNewOption(watch: Watch, reading: Reading): boolean {
  const { options, variantId, sku, pricedAs } = watch;
  const shownSku = reading.fields.sku?.value;
  // A watch from version 1 has no `pricedAs`, and no record of the options that its page always had.
  const hadNone = pricedAs?.choices === 0 && options.length === 0 && variantId === null;
  if (!hadNone || reading.variantId === null || !sku || !shownSku) return false;
  return !keepsCode(watch, reading) && !extendsCode(sku, shownSku);
}
