import * as z from 'zod';
import { sourceSchema, timeSchema } from './values';

export const outcomeSchema = z.enum([
  'price',
  'unsure',
  'sold-out',
  'no-price',
  'list',
  'blocked',
  'gone',
  'offline',
  'error',
]);
export type Outcome = z.infer<typeof outcomeSchema>;

/** One click, visit or check. A page that is not watched leaves only its shop's name. */
export const activitySchema = z.object({
  id: z.string(),
  at: timeSchema,
  shop: z.string(),
  watchId: z.string().nullable(),
  via: z.enum(['click', 'visit', 'fetch', 'tab']),
  source: sourceSchema.nullable(),
  outcome: outcomeSchema,
  durationMs: z.number(),
});
export type Activity = z.infer<typeof activitySchema>;
