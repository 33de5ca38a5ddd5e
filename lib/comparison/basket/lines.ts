import type { Product } from '@/lib/core/groups';
import { purchaseOf, quantityIn } from '../product';
import type { Line } from './parcel';

/** A basket's products, oldest first. */
export function linesOf(basketId: string, products: Product[]): Line[] {
  return products
    .map((product) => ({ product, quantity: quantityIn(basketId, product) }))
    .filter(({ quantity }) => quantity > 0)
    .sort((a, b) => a.product[0].createdAt - b.product[0].createdAt);
}

export function leftToBuy(lines: Line[]): Line[] {
  return lines.filter(({ product }) => !purchaseOf(product));
}
