import * as z from 'zod';
import { observationSchema } from './observation';
import { moneySchema } from './values';

const seriesSchema = z.object({
  /** The last sure entry that has a price. */
  lastSure: observationSchema.nullable(),
  /** The first since the watch began. */
  first: moneySchema.nullable(),
  lowest: moneySchema.nullable(),
  highest: moneySchema.nullable(),
  /** The last few prices, oldest first, for a sparkline. */
  recent: z.array(z.number()),
});
export type Series = z.infer<typeof seriesSchema>;

/** What lists need of a history, kept on the watch so that they never load it. Prices are sure ones of the current series. */
export const summarySchema = seriesSchema.extend({
  latest: observationSchema.nullable(),
  /** Those that the shop has left for now, such as that of another currency. */
  otherSeries: z.array(seriesSchema),
});
export type Summary = z.infer<typeof summarySchema>;
