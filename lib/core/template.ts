import { z } from 'zod';
import { locatorsSchema } from './pick';
import { timeSchema } from './values';

/** The price's place, told without its markup: the first plain price after the product's title. */
const pricePlaceSchema = z.object({
  title: locatorsSchema,
  /** How many texts after the title it may stand. */
  reach: z.int().min(0),
  /** Whether the shop's class names or ids call it a price. */
  isNamed: z.boolean(),
});
export type PricePlace = z.infer<typeof pricePlaceSchema>;

/** Where each field sits in one of a shop's layouts. One without a price holds one of the user's own fields. */
export const templateSchema = z.object({
  id: z.string(),
  shop: z.string(),
  fields: z.record(z.string(), locatorsSchema),
  /** The block around the price, which often stays when a sale changes the element itself. */
  priceBox: locatorsSchema.optional(),
  /** Serves where no layout fits. Null once it has given a wrong price. */
  place: pricePlaceSchema.nullish(),
  trusted: z.boolean(),
  teacher: z.enum(['pick', 'markup', 'model']),
  learnedAt: timeSchema,
  /** Product pages in a row that none of the shop's layouts fitted. */
  misses: z.int().min(0),
});
export type Template = z.infer<typeof templateSchema>;
export type Teacher = Template['teacher'];
