import { z } from 'zod';
import { sourceSchema } from './values';

/** Several ways to find one element again, the sturdiest first. */
export const locatorsSchema = z.array(z.string()).min(1);
export type Locators = z.infer<typeof locatorsSchema>;

/** The user's word on where an offer's price is: an element, or the markup of a rival that has none. */
export const pricePickSchema = z.union([z.object({ locators: locatorsSchema }), z.object({ source: sourceSchema })]);
export type PricePick = z.infer<typeof pricePickSchema>;
