import type { Product } from '@/lib/core/groups';
import { add, compareAmounts, type Money } from '@/lib/core/money/money';
import type { Pack, Unit } from '@/lib/core/pack';
import type { Basis } from '@/lib/core/product-state';
import type { Terms } from '@/lib/core/terms';
import type { Watch } from '@/lib/core/watch';
import { amountIn, areOneSize, packOf, unitFor, unitPrice } from './packs/units';
import { type PriceList, priceOf } from './prices';
import { alertOf, alikeOffers } from './product';
import { commonCurrency, convert, type Figure } from './rates';
import { shippingFor } from './shipping';

/** What offers are compared by, and in. */
export interface Yardstick {
  basis: Basis;
  currency: string | null;
}

export interface Standing extends Figure {
  watch: Watch;
}

/** Null where that takes shipping, a pack size or a rate that is not known. */
export function measure(watch: Watch, price: Money, { basis, currency }: Yardstick, terms: Terms): Figure | null {
  const shipping = basis === 'delivered' ? shippingFor(watch.shop, price, terms) : undefined;
  const figure = shipping === null ? null : convert(shipping ? add(price, shipping) : price, currency, terms);
  if (!figure || basis === 'price' || basis === 'delivered') return figure;
  const pack = packOf(watch);
  const amount = pack && unitPrice(figure.amount, pack, basis);
  return amount && { ...figure, amount };
}

/** The offers that can be bought and measured, the cheapest first. */
export function standingsOf(product: Product, yardstick: Yardstick, terms: Terms, prices: PriceList): Standing[] {
  return alikeOffers(product)
    .flatMap((watch) => {
      const price = prices(watch);
      const figure = price && measure(watch, price, yardstick, terms);
      return figure ? [{ watch, ...figure }] : [];
    })
    .sort((a, b) => compareAmounts(a.amount, b.amount));
}

/** None is the cheapest while an offer that can be bought cannot be measured against the rest. */
export function cheapest(product: Product, yardstick: Yardstick, terms: Terms, prices: PriceList): Standing | null {
  const standings = standingsOf(product, yardstick, terms, prices);
  return standings.length === alikeOffers(product).filter(prices).length ? (standings[0] ?? null) : null;
}

/** The unit that the product's unit prices are given per. */
export function unitOf(product: Product, { units }: Terms): Unit | null {
  const pack = product.map(packOf).find(Boolean);
  return pack ? unitFor(pack, units) : null;
}

/** Only the user's link joins packs of different sizes. Under one code, a difference is a misreading. */
export function hasMixedPacks(offers: Watch[]): boolean {
  const packs = offers.map(packOf);
  const [first] = packs;
  if (!first || !offers.some(({ linkId }) => linkId) || new Set(offers.map(({ gtin, id }) => gtin ?? id)).size < 2)
    return false;
  return (
    packs.every((pack) => pack && amountIn(pack, first.unit)) && packs.some((pack) => !areOneSize(pack as Pack, first))
  );
}

/** The fairest way that is known for every offer: by unit for different packs, and else with shipping. */
export function fairYardstick(product: Product, terms: Terms, prices: PriceList): Yardstick {
  const alike = alikeOffers(product);
  const offers = alike.some(prices) ? alike.filter(prices) : alike.filter(priceOf);
  const amounts = offers.map((watch) => (prices(watch) ?? priceOf(watch)) as Money);
  const isShipped =
    product.length > 1 && offers.every(({ shop }, index) => shippingFor(shop, amounts[index] as Money, terms));
  const unit = hasMixedPacks(offers) && unitOf(offers as Product, terms);
  return { basis: unit || (isShipped ? 'delivered' : 'price'), currency: commonCurrency(amounts, terms) };
}

/** What the product's alert looks at: a target's own basis and currency, and otherwise the fairest. */
export function alertYardstick(product: Product, terms: Terms, prices: PriceList): Yardstick {
  const { rule, basis } = alertOf(product);
  const fair = fairYardstick(product, terms, prices);
  return rule.kind === 'target' ? { basis, currency: rule.target.currency ?? fair.currency } : fair;
}

/** All of a product's offers: the measured ones, the cheapest first, then those that can be bought, then those with a price. */
export function rankOffers(product: Product, yardstick: Yardstick, terms: Terms, prices: PriceList): Product {
  const measured = standingsOf(product, yardstick, terms, prices).map(({ watch }) => watch);
  const byLastPrice = standingsOf(product, { ...yardstick, basis: 'price' }, terms, priceOf).map(({ watch }) => watch);
  const rest = [...byLastPrice, ...product];
  return [...new Set([...measured, ...rest.filter(prices), ...rest.filter(priceOf), ...rest])] as Product;
}
