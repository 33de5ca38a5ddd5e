import * as z from 'zod';
import { moneySchema } from './values';

/** What a shop charges to send one order. Both amounts are in one currency. */
export const shippingSchema = z.object({
  /** Null where only `freeFrom` is known. */
  fee: moneySchema.refine(({ units }) => units >= 0).nullable(),
  /** The order sum from which the fee is waived. */
  freeFrom: moneySchema.nullable(),
});
export type Shipping = z.infer<typeof shippingSchema>;
