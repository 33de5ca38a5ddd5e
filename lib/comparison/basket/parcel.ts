import type { Product } from '@/lib/core/groups';
import { add, type Money, money } from '@/lib/core/money/money';
import type { Pack } from '@/lib/core/pack';
import type { Terms } from '@/lib/core/terms';
import type { Watch } from '@/lib/core/watch';
import { hasMixedPacks } from '../compare';
import { amountIn, packOf } from '../packs/units';
import type { PriceList } from '../prices';
import { alikeOffers } from '../product';
import { convert, type Figure, oldestRate } from '../rates';
import { shippingFor } from '../shipping';

export interface Line {
  product: Product;
  quantity: number;
}

/** A line, as one offer would fill it. */
export interface Item {
  line: Line;
  watch: Watch;
  packs: number;
  /** In the shop's currency. */
  spend: Money;
}

/** One order at one shop. Its amounts are in the shop's currency. */
export interface Parcel {
  shop: string;
  items: Item[];
  goods: Money;
  /** Null is unknown. */
  shipping: Money | null;
}

export interface Bill extends Figure {
  parcels: Parcel[];
  /** The shops whose shipping is not known, and so not in the amount. */
  unshipped: string[];
}

/** Where packs differ, the quantity counts the first offer's, and another offer must give at least as much. */
export function itemsOf(line: Line, prices: PriceList): Item[] {
  const offers = alikeOffers(line.product);
  const counted = hasMixedPacks(offers) ? packOf(offers[0] as Watch) : null;
  return offers.flatMap((watch) => {
    const price = prices(watch);
    const each = counted ? (amountIn(packOf(watch) as Pack, counted.unit) as number) / counted.amount : 1;
    // "454 g" fills a pound.
    const packs = Math.ceil(line.quantity / each - 0.01) || 1;
    return price ? [{ line, watch, packs, spend: money(price.units * packs, price.scale, price.currency) }] : [];
  });
}

/** One shop may sell in two currencies, which make two orders. */
export function sellerOf({ watch, spend }: Item): string {
  return `${watch.shop} ${spend.currency}`;
}

function parcelOf(items: Item[], terms: Terms): Parcel {
  const { shop } = (items[0] as Item).watch;
  const goods = items.map(({ spend }) => spend).reduce(add);
  return { shop, items, goods, shipping: shippingFor(shop, goods, terms) };
}

/** What these items cost together. Each must have a rate to `currency`. */
export function billOf(items: Item[], currency: string | null, terms: Terms): Bill {
  const parcels = [...Map.groupBy(items, sellerOf).values()].map((own) => parcelOf(own, terms));
  const amounts = [...items.map(({ spend }) => spend), ...parcels.flatMap(({ shipping }) => shipping ?? [])];
  const figures = amounts.map((amount) => convert(amount, currency, terms) as Figure);
  return {
    parcels,
    amount: figures.map(({ amount }) => amount).reduce(add, money(0, 0, currency)),
    rateAt: oldestRate(figures),
    unshipped: parcels.filter(({ shipping }) => !shipping).map(({ shop }) => shop),
  };
}
