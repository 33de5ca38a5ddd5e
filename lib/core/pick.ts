import * as z from 'zod';
import { sourceSchema } from './values';

/** Several ways to find one element again, the sturdiest first. */
export const selectorsSchema = z.array(z.string()).min(1);
export type Selectors = z.infer<typeof selectorsSchema>;

/** One of several like blocks. `names` tell it from the others, as a plan's name or a flight's times do. */
const rowSchema = z.object({
  selectors: selectorsSchema,
  names: z.array(z.string()).min(1),
  /** It is a table's cell, and its names are its column's heading. */
  isCell: z.boolean().optional(),
  /** It is one of the product's options, whichever the page has chosen. */
  isOption: z.boolean().optional(),
  /** The heading over it, where other headings have rows of the same names. */
  section: z.string().optional(),
});
export type PickedRow = z.infer<typeof rowSchema>;

const priceKindSchema = z.enum(['member', 'used', 'net', 'instalment']);
export type PriceKind = z.infer<typeof priceKindSchema>;

/** What tells a picked price from the page's other amounts, where its selectors alone would not. */
export const traitsSchema = z.object({
  /** The outermost first: a train, then one of its fares. */
  rows: z.array(rowSchema).min(1).optional(),
  /** Its row had no other price. */
  isAlone: z.boolean().optional(),
  /** What its own words call it. */
  kinds: z.array(priceKindSchema).optional(),
  /** Its label, such as "Grade B:", where that is more than a word for a price. */
  label: z.string().optional(),
  /** Its own words, without numbers. */
  words: z.string().optional(),
  /** The words around it, in a text with several prices. */
  clause: z.string().optional(),
  /** Whether it stood under a heading such as "You may also like". Version 1 did not say. */
  isSuggested: z.boolean().optional(),
  /** Its place among the prices that look like it, or "" where none does. A template has none. */
  place: z.string().optional(),
});
export type Traits = z.infer<typeof traitsSchema>;

const pickedElementSchema = traitsSchema.extend({ locators: selectorsSchema });
export type PickedElement = z.infer<typeof pickedElementSchema>;

/** The user's word on where an offer's price is: an element, or the markup of a rival that has none. */
export const pricePickSchema = z.union([pickedElementSchema, z.object({ source: sourceSchema })]);
export type PricePick = z.infer<typeof pricePickSchema>;
