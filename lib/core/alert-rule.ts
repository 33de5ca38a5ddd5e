import * as z from 'zod';
import { availabilitySchema, moneySchema, timeSchema } from './values';

export const alertRuleSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('default') }),
  z.object({ kind: z.literal('target'), target: moneySchema }),
  z.object({ kind: z.literal('percent'), percent: z.number().gt(0).lt(100) }),
  z.object({ kind: z.literal('lowest') }),
  z.object({ kind: z.literal('any') }),
  z.object({ kind: z.literal('stock') }),
]);
export type AlertRule = z.infer<typeof alertRuleSchema>;

/** What a price rule remembers of one series of prices. */
export const priceMemorySchema = z.object({
  /** What a drop is measured from: the price last told, or a lasting rise since. */
  peak: moneySchema.nullable(),
  /** The lowest price that the user has been told of since the target was last missed. */
  told: moneySchema.nullable(),
  /** Since when the price has been at least this high, the lowest first. */
  levels: z.array(z.object({ price: moneySchema, since: timeSchema })),
});
export type PriceMemory = z.infer<typeof priceMemorySchema>;

/** The last step towards being in stock that the user was told of. */
const toldStepSchema = z.object({
  at: timeSchema,
  /** What the page showed before it. */
  from: z.object({ price: moneySchema.nullable(), availability: availabilitySchema.nullable() }),
  to: availabilitySchema,
});

/** What a watch's alerts remember between readings. */
export const alertMemorySchema = z.object({
  /** By `seriesKey`. */
  prices: z.record(z.string(), priceMemorySchema),
  /** The last that was known. */
  stock: availabilitySchema.nullable(),
  /** What the page last said in each of its views: by region, by currency, and with or without its product data. */
  stockByView: z.record(z.string(), availabilitySchema),
  toldStep: toldStepSchema.nullable(),
  /** The page has said so before, by its data, its words or a buy button. Its silence is then no news. */
  pageSaysInStock: z.boolean(),
  /** That the price may have changed, since it was last sure. */
  saidMaybe: z.boolean(),
  /** The unsure prices that this has lately been said of. */
  guesses: z.array(z.object({ price: moneySchema, at: timeSchema })),
  saidPickLost: z.boolean(),
  /** That checks no longer find the offer. */
  saidLost: z.boolean(),
});
export type AlertMemory = z.infer<typeof alertMemorySchema>;
