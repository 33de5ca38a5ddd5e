import type { Fields } from '@/lib/core/reading';
import { firstText, type Item, sourced, thingsIn } from './item';
import { unitOf } from './prices';

/** A stated net content. `weight` is left out: shops give the parcel's there, and for a sofa too. */
export function packSizeOf(item: Item): Fields['packSize'] {
  const quantity =
    thingsIn(item, 'netContent')[0] ??
    thingsIn(item, 'includesObject')[0] ??
    thingsIn(item, 'priceSpecification')
      .flatMap((specification) => thingsIn(specification, 'referenceQuantity'))
      .find((reference) => reference.all('valueReference').length > 0);
  const amount = quantity && firstText(quantity, 'value', 'amountOfThisGood');
  const unit = quantity && unitOf(quantity);
  return quantity && amount && unit ? sourced(`${amount} ${unit}`, quantity) : undefined;
}
