import * as z from 'zod';
import { selectorsSchema, traitsSchema } from './pick';
import { timeSchema } from './values';

/** Where each field sits in one of a shop's layouts. One without a price holds one of the user's own fields. */
const layoutSchema = z.object({
  fields: z.record(z.string(), selectorsSchema),
  /** The block around the price, which often stays when a sale changes the element itself. */
  priceBox: selectorsSchema.optional(),
  priceTraits: traitsSchema.optional(),
  /** Set where the user corrected the price: where the amount that they rejected was, if the page showed it. */
  rejected: z.array(z.string()).optional(),
  trusted: z.boolean(),
  teacher: z.enum(['pick', 'markup', 'model']),
});
export type Layout = z.infer<typeof layoutSchema>;

export const templateSchema = layoutSchema.extend({ id: z.string(), shop: z.string(), learnedAt: timeSchema });
export type Template = z.infer<typeof templateSchema>;
export type Teacher = Template['teacher'];

/** What one page says of its shop's templates. */
export const lessonSchema = z.object({
  /** New layouts. */
  taught: z.array(layoutSchema),
  /** Templates that have proved right, with the fields that the page bore out. */
  confirmed: z.array(z.object({ id: z.string(), fields: z.array(z.string()) })),
  /** The ids of those that have proved wrong. */
  refuted: z.array(z.string()),
  /** The user or structured data says so, not the visible page alone. */
  isAttested: z.boolean().optional(),
});
export type Lesson = z.infer<typeof lessonSchema>;
