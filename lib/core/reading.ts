import * as z from 'zod';
import { optionGroupSchema } from './options';
import { pricePickSchema } from './pick';
import { shippingSchema } from './shipping';
import { ROLES } from './trace';
import {
  availabilitySchema,
  conditionSchema,
  moneySchema,
  periodSchema,
  type Source,
  sourceSchema,
  webUrlSchema,
} from './values';

/** A value from the page, with where it came from. */
export interface Sourced<T> {
  value: T;
  source: Source;
  /** The path of the element that shows it, such as "/body[1]/main[1]/h1[1]". */
  element?: string | undefined;
  /** Its place in the page's markup, such as "Product.offers.price". */
  markup?: string | undefined;
}

const origin = { source: sourceSchema, element: z.string().optional(), markup: z.string().optional() };
const sourced = <T extends z.ZodType>(value: T) => z.object({ value, ...origin });
const text = sourced(z.string());

const priceSchema = sourced(moneySchema).extend({
  /** The low end of a range, shown as "from". */
  isRange: z.boolean(),
  period: periodSchema.optional(),
  /** The words around it, so that a shopper can tell rivals apart. */
  context: z.string().optional(),
  /** What it is, other than the plain price. The most telling comes first. */
  roles: z.array(z.enum(ROLES)).optional(),
});
export type Price = z.infer<typeof priceSchema>;

const fieldsSchema = z
  .object({
    name: text,
    listPrice: sourced(moneySchema),
    unitPrice: sourced(z.object({ amount: moneySchema, per: z.string() })),
    /** The words for how much is in the pack, such as "750 g". */
    packSize: text,
    shipping: sourced(shippingSchema),
    availability: sourced(availabilitySchema),
    condition: sourced(conditionSchema),
    variant: text,
    image: sourced(webUrlSchema),
    brand: text,
    /** Who sells it, where the shop's data says so. */
    seller: text,
    sku: text,
    gtin: text,
    mpn: text,
    rating: sourced(z.object({ score: z.number(), best: z.number(), count: z.number().nullable() })),
    description: text,
  })
  .partial();
export type Fields = z.infer<typeof fieldsSchema>;

export const readingSchema = z.object({
  kind: z.enum(['product', 'listing', 'blocked', 'other']),
  /** The page's address as it was read. `offerUrl` cleans it for storing. */
  url: webUrlSchema,
  /** The shop's id for the variant that was read, where the product has several. */
  variantId: z.string().nullable(),
  /** The product's choices, such as size and colour. The chosen values are those that the price is for. */
  options: z.array(optionGroupSchema),
  price: priceSchema.nullable(),
  sure: z.boolean(),
  /** The places in the shop's template that show the price, each named by its tags and classes. */
  slots: z.array(z.string()).optional(),
  /** Other amounts that an unsure price could be, the likeliest first. */
  rivals: z.array(priceSchema),
  /** Other prices that the shopper could pay and may watch instead, such as a subscription's. */
  secondPrices: z.array(priceSchema).optional(),
  /** Where the page has a subscription chosen: the sure price of buying once. */
  withoutPlan: priceSchema.optional(),
  /** What would have been read, had the user not corrected another of this shop's prices. */
  uncorrected: moneySchema.optional(),
  /** The markup's price, where the page shows another. */
  conflict: priceSchema.nullable(),
  fields: fieldsSchema,
  /** The user's own fields, by name. */
  custom: z.record(z.string(), text),
  /** What became of the offer's pick: it yields while struck or hidden. Null without one. */
  pick: z.enum(['used', 'yielded', 'missing']).nullable(),
  /** Whether the page's structured data gave a price that the page does not contradict. */
  hasMarkupPrice: z.boolean(),
  /** The page's words call the offer used, or tie its price to one way to pay. That is weak, but a watch notices a change. */
  statedTerms: z.enum(['used', 'wayToPay']).optional(),
  /** What the page's words say of its size, format and the like, by label. Too weak to be options, and noticed likewise. */
  variantFacts: z.record(z.string(), z.string()).optional(),
  /**
   * The row that a sure price stands in, such as a room among a hotel's others. It has `listedPrices`, those of all the rows,
   * where it only repeats a price that the page shows by itself too. Else, without markup, it has a `pick` that finds it again.
   */
  row: z
    .object({
      names: z.array(z.string()),
      listedPrices: z.array(moneySchema).optional(),
      pick: pricePickSchema.optional(),
    })
    .optional(),
  /** The sum of the fees under the price. They may be one seller's or one address's, so they are not taken for the shop's. */
  shownFees: moneySchema.optional(),
  /** The country that the shop says it has priced the page for. */
  country: z.string().optional(),
  /** It is of an option that the page does not have on show, so nothing in the page can be pointed at for it. */
  isOffShow: z.boolean().optional(),
  /** The user has clicked or typed in the page, so it may show an option of their choosing. */
  wasTouched: z.boolean().optional(),
  /** When a tab loaded the page. Its price is that old. */
  loadedAt: z.number().optional(),
});
export type Reading = z.infer<typeof readingSchema>;
export type PageKind = Reading['kind'];

/** A page that was not read because it is past a stated limit. */
export interface Refusal {
  kind: 'refused';
  reason: 'too-large' | 'too-deep';
}
