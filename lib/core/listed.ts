import * as z from 'zod';
import { moneySchema, webUrlSchema } from './values';

export const MOST_WITNESSES = 3;

/** What a list showed for a row when the user ticked it. It is kept until the product's own page has been read. */
export const listedSchema = z.object({
  /** The list's address. */
  url: webUrlSchema,
  price: moneySchema,
  /** Other rows of the list. If they all change too, the list is shown another way, as without tax. */
  witnesses: z.array(z.object({ url: webUrlSchema, price: moneySchema })).max(MOST_WITNESSES),
});
export type Listed = z.infer<typeof listedSchema>;
