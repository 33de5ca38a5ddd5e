import { shippingOfOffer, unitPriceOf } from '@/lib/comparison/offer-figures';
import { packOf } from '@/lib/comparison/packs/units';
import { leadOf, quantityIn } from '@/lib/comparison/product';
import type { Basket } from '@/lib/core/basket';
import type { Product } from '@/lib/core/groups';
import type { Terms } from '@/lib/core/terms';
import type { Watch } from '@/lib/core/watch';
import type { Cell, Table } from './table';

interface Known {
  /** All of them: an offer's product may be named after one that is not exported. */
  products: Product[];
  baskets: Basket[];
  terms: Terms;
}

function basketsOf(product: Product, baskets: Basket[]): string {
  const named = baskets.flatMap(({ id, name }) => {
    const quantity = quantityIn(id, product);
    return quantity > 1 ? `${name} (${quantity})` : quantity === 1 ? name : [];
  });
  return named.join(', ');
}

// Amounts are in the row's own currency. Unknown shipping is empty, and free shipping is 0.
const COLUMNS: Record<string, (watch: Watch, product: Product, known: Known) => Cell> = {
  Product: (_, product) => leadOf(product).name,
  Baskets: (_, product, { baskets }) => basketsOf(product, baskets) || null,
  'Pack size': (watch) => packOf(watch)?.label ?? null,
  'Unit price': (watch, _, { terms }) => unitPriceOf(watch, terms)?.figure.amount ?? null,
  Unit: (watch, _, { terms }) => unitPriceOf(watch, terms)?.basis ?? null,
  Shipping: (watch, _, { terms }) => shippingOfOffer(watch, terms),
};

/** A table with a row for each of these watches, with the comparison's columns after its own. */
export function withComparison({ columns, rows }: Table, watches: Watch[], known: Known): Table {
  const productOf = new Map(known.products.flatMap((product) => product.map(({ id }) => [id, product])));
  const cellsOf = (watch: Watch): Cell[] =>
    Object.values(COLUMNS).map((cellOf) => cellOf(watch, productOf.get(watch.id) ?? [watch], known));
  return {
    columns: [...columns, ...Object.keys(COLUMNS)],
    rows: watches.map((watch, index) => [...(rows[index] ?? []), ...cellsOf(watch)]),
  };
}
