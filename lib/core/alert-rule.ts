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

/** How a page was read: with the shop's product data, without it, or in doubt that it showed this offer on sale. */
const stockViewSchema = z.enum(['with-data', 'without-data', 'doubtful']);
export type StockView = z.infer<typeof stockViewSchema>;

/** What a watch's alerts remember between readings. */
export const alertMemorySchema = z.object({
  /** By `seriesKey`. */
  prices: z.record(z.string(), priceMemorySchema),
  /** The last that was known. */
  stock: availabilitySchema.nullable(),
  /** What each view of the page last said. */
  stockByView: z.partialRecord(stockViewSchema, availabilitySchema),
  /** The page has said so before, by its data, its words or a buy button. Its silence is then no news. */
  pageSaysInStock: z.boolean(),
  saidMaybe: z.boolean(),
  saidPickLost: z.boolean(),
  /** That checks no longer find the offer. */
  saidLost: z.boolean(),
});
export type AlertMemory = z.infer<typeof alertMemorySchema>;
