import type { Money } from '@/lib/core/money/money';
import type { Fields, Price } from '@/lib/core/reading';
import type { Offer } from './offers/offer';

/** One row of a list that a page publishes. */
export interface ListedItem {
  url: string | null;
  name: string | null;
  price: Money | null;
}

/** What a page's machine-readable data says of the page's own product. */
export interface Markup {
  fields: Fields;
  /** The chosen offer's price from each source, most trusted first. Equal amounts are kept: agreement is evidence. */
  prices: Price[];
  /** The prices of the product's other variants and offers. */
  otherPrices: Money[];
  /** The offers differ in price and nothing on the page names one, so `prices` holds a default. */
  isGuess: boolean;
  /** The same data, for the offer that costs one of `otherPrices`. */
  offerAt(amount: Money): Markup;
  /** The shop's id for the chosen variant, where the product has several. */
  variantId: string | null;
  /** The variant that `variantId` names. */
  variant: Offer | null;
  /** All the variants, from the source that knows them best. Empty where the product has one. */
  variants: Offer[];
  /** The same data for the variant that has an id. A variant that is not there gives nothing, never another. */
  variantWithId(id: string): Markup;
  /** Distinct products, other products' cards included. Variants count as one. */
  productCount: number;
  /** Top-level schema.org types, and the Open Graph type as "og:product". */
  types: string[];
}

export const NO_MARKUP: Markup = {
  fields: {},
  prices: [],
  otherPrices: [],
  isGuess: false,
  offerAt: () => NO_MARKUP,
  variantId: null,
  variant: null,
  variants: [],
  variantWithId: () => NO_MARKUP,
  productCount: 0,
  types: [],
};
