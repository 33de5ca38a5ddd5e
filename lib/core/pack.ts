import * as z from 'zod';
import { timeSchema } from './values';

/** What unit prices are given per. */
export const unitSchema = z.enum(['kg', 'l', 'm', 'item', 'lb', 'fl oz', 'ft']);
export type Unit = z.infer<typeof unitSchema>;

/** How much the price buys. */
export const packSchema = z.object({
  amount: z.number().min(1e-6).max(1e6),
  unit: unitSchema,
  /** As it is written, such as "6 x 330 ml". Null where it was worked out from the page's unit price. */
  label: z.string().nullable(),
});
export type Pack = z.infer<typeof packSchema>;

export const packSizesSchema = z.object({
  read: packSchema.nullable(),
  /** The user's word, which comes first. "none" says that the product has no pack size. */
  typed: z.union([packSchema, z.literal('none')]).nullable(),
  /** The larger pack that the shop sold before. */
  shrank: z.object({ from: packSchema, at: timeSchema }).nullable(),
});
export type PackSizes = z.infer<typeof packSizesSchema>;
