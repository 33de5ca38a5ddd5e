import type { Money } from '@/lib/core/money/money';
import type { ChosenOption } from '@/lib/core/options';
import type { Fields, Price } from '@/lib/core/reading';

/** One way to buy a product. What only the chosen offer needs is worked out on demand. */
export interface Offer {
  /** Null where it has no price, or a price of zero. */
  amount: Money | null;
  /** What tells it from the product's other offers, such as a variant id or a SKU, the sturdiest first. */
  ids: string[];
  url: URL | null;
  isSoldOut: boolean;
  isUsed: boolean;
  /** Every text that may name it or one of its options: "Blue", "Shirt - XL", an option's id. */
  names(): string[];
  /** Its options, as far as the data tells them apart. An empty label stands for any value of the group. */
  options(): ChosenOption[];
  price(): Price | null;
  /** The fields that can differ between a product's offers. */
  fields(): Fields;
}

/** The page's product, as one source gives it. */
export interface Product {
  /** The fields that hold whichever offer is chosen. */
  fields: Fields;
  offers: Offer[];
  /** What the page shows until a variant is chosen: one of the offers, or a range. Absent where that is not known. */
  initial?: Offer | undefined;
  /** Whether `offers` is sure to hold every variant, as a shop platform's own list is. */
  isComplete?: boolean;
}

/** Merges fields, of which the first to give each one wins. */
export function mergeFields(all: Fields[]): Fields {
  const merged: Record<string, unknown> = {};
  for (const fields of all) {
    for (const [name, field] of Object.entries(fields)) if (field) merged[name] ??= field;
  }
  return merged;
}

/** "44 / Black" names two options, and neither's group. */
export function optionsInTitle(title: string): ChosenOption[] {
  return title ? title.split(' / ').map((label) => ({ group: '', label })) : [];
}
