import * as z from 'zod';
import { sourceSchema } from './values';

/** Several ways to find one element again, the sturdiest first. */
export const selectorsSchema = z.array(z.string()).min(1);
export type Selectors = z.infer<typeof selectorsSchema>;

/** The words of the row that a price stands in, such as a plan's name or a flight's times. */
export const rowWordsSchema = z.array(z.string()).min(1);

/** The user's word on where an offer's price is: an element, or the markup of a rival that has none. */
export const pricePickSchema = z.union([
  z.object({ locators: selectorsSchema, row: rowWordsSchema.optional() }),
  z.object({ source: sourceSchema }),
]);
export type PricePick = z.infer<typeof pricePickSchema>;
