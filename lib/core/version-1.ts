// What version 1 of the database and of the backup said of a watch.
import * as z from 'zod';
import { moneySchema } from './values';

/** The fields that have changed since. */
export const version1Schema = z
  .object({
    variantId: z.string().nullable(),
    variant: z.string().nullable(),
    confirmed: z.boolean(),
    method: z.enum(['untried', 'fetch', 'tab', 'visits']),
    otherOptionPrice: moneySchema.nullable(),
    alertMemory: z.object({
      peak: moneySchema.nullable(),
      told: moneySchema.nullable(),
      soldOut: z.boolean(),
      saidMaybe: z.boolean(),
      saidPickLost: z.boolean(),
    }),
  })
  .partial();
export type Version1 = z.infer<typeof version1Schema>;
