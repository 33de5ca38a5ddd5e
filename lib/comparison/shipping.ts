import { compareAmounts, type Money, money } from '@/lib/core/money/money';
import type { Reading } from '@/lib/core/reading';
import type { Shipping } from '@/lib/core/shipping';
import type { Terms } from '@/lib/core/terms';

const UNKNOWN: Shipping = { fee: null, freeFrom: null };

/** What is known of a shop's shipping for orders in one currency. */
export function shippingOf(shop: string, currency: string | null, { shipping }: Terms): Shipping {
  const known = shipping.find((each) => each.shop === shop);
  return known && (known.fee ?? known.freeFrom)?.currency === currency ? known : UNKNOWN;
}

/** What it costs to have an order of this sum sent. Null is unknown, which is not free. */
export function shippingFor(shop: string, sum: Money, terms: Terms): Money | null {
  const { fee, freeFrom } = shippingOf(shop, sum.currency, terms);
  return freeFrom && compareAmounts(sum, freeFrom) >= 0 ? money(0, 0, sum.currency) : fee;
}

/**
 * What a shop's shipping is taken to be, once one of its pages has stated some for a product at `price`.
 * A page speaks only of its own product, so "free" shows no more than that orders of that size are free.
 */
export function shippingAfter(known: Shipping, stated: Shipping, price: Money): Shipping {
  const isReached = (sum: Money | null): boolean => sum !== null && compareAmounts(price, sum) >= 0;
  if (stated.fee?.units === 0 && !stated.freeFrom) {
    return { fee: known.fee, freeFrom: isReached(known.freeFrom) ? known.freeFrom : price };
  }
  return {
    fee: stated.fee?.units ? stated.fee : known.fee,
    freeFrom: stated.freeFrom ?? (isReached(known.freeFrom) ? null : known.freeFrom),
  };
}

/** The terms with what a page says of its shop's shipping, unless the user has set that. */
export function withStatedShipping(terms: Terms, shop: string, { price, sure, fields }: Reading): Terms {
  const others = terms.shipping.filter((each) => each.shop !== shop);
  const isSet = terms.shipping.some((each) => each.shop === shop && each.source === 'user');
  const stated = fields.shipping?.value;
  if (isSet || !stated || !sure || !price || price.value.currency !== stated.fee?.currency) return terms;
  const after = shippingAfter(shippingOf(shop, price.value.currency, terms), stated, price.value);
  return { ...terms, shipping: [...others, { ...after, shop, source: 'page' }] };
}
