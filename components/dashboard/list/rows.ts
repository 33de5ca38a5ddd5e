import { cheapest, fairYardstick, rankOffers, type Standing, unitOf } from '@/lib/comparison/compare';
import { atHome, unitPriceOf } from '@/lib/comparison/offer-figures';
import { areOneSize, packOf } from '@/lib/comparison/packs/units';
import { priceOf, pricesAt } from '@/lib/comparison/prices';
import { leadOf } from '@/lib/comparison/product';
import type { Product } from '@/lib/core/groups';
import type { Money } from '@/lib/core/money/money';
import type { Basis } from '@/lib/core/product-state';
import type { Terms } from '@/lib/core/terms';
import type { Watch } from '@/lib/core/watch';

/** A product, as the list shows it. */
export interface Row {
  id: string;
  product: Product;
  lead: Watch;
  /** The offers that the row stands for and that actions reach, the best first. The row shows the first. */
  offers: Product;
  /** Null for a single offer, and where none can be called the cheapest. */
  best: Standing | null;
  basis: Basis;
  /** For sorting: in the home currency where there is a rate. */
  price: Money | null;
  unitPrice: ReturnType<typeof unitPriceOf>;
}

/** "6 x 330 ml" must not stand beside the price of one bottle, so another pack goes by its own name. */
function namesakeOf(product: Product, shown: Watch): Watch {
  const lead = leadOf(product);
  const [named, priced] = [packOf(lead), packOf(shown)];
  return !lead.renamed && named && priced && !areOneSize(named, priced) ? shown : lead;
}

/** Given a shop, the row stands only for the product's offers there. */
export function rowOf(product: Product, terms: Terms, now: number, shop = ''): Row {
  const own = (shop ? product.filter((offer) => offer.shop === shop) : product) as Product;
  const prices = pricesAt(now);
  const yardstick = own.length > 1 ? fairYardstick(own, terms, prices) : null;
  const offers = yardstick ? rankOffers(own, yardstick, terms, prices) : own;
  const price = priceOf(offers[0]);
  return {
    id: product[0].id,
    product,
    lead: namesakeOf(own, offers[0]),
    offers,
    best: yardstick && cheapest(own, yardstick, terms, prices),
    basis: yardstick?.basis ?? 'price',
    price: atHome(price, terms)?.amount ?? price,
    unitPrice: unitPriceOf(offers[0], terms, unitOf(own, terms)),
  };
}
