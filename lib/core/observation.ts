import * as z from 'zod';
import { availabilitySchema, moneySchema, sourceSchema, timeSchema } from './values';

/** One entry of a watch's history: what every reading from `firstAt` to `lastAt` said. */
export const observationSchema = z.object({
  watchId: z.string(),
  firstAt: timeSchema,
  lastAt: timeSchema,
  /** Null where the offer was sold out and showed none. */
  price: moneySchema.nullable(),
  listPrice: moneySchema.nullable(),
  isRange: z.boolean(),
  availability: availabilitySchema.nullable(),
  sure: z.boolean(),
  source: sourceSchema.nullable(),
  /** Remembered from the user's browsing, and over by the time that they clicked Watch. */
  isBeforeWatch: z.literal(true).optional(),
});
export type Observation = z.infer<typeof observationSchema>;
