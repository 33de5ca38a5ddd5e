import { z } from 'zod';
import { outcomeSchema } from './activity';
import { alertMemorySchema, alertRuleSchema } from './alert';
import { observationSchema } from './observation';
import { pricePickSchema } from './pick';
import { intervalSchema } from './settings';
import { conditionSchema, moneySchema, timeSchema, webUrlSchema } from './values';

/** What lists need of a history, kept on the watch so that they never load it. Prices are sure ones of the current series. */
const summarySchema = z.object({
  latest: observationSchema.nullable(),
  /** The last sure entry that has a price. */
  lastSure: observationSchema.nullable(),
  first: moneySchema.nullable(),
  lowest: moneySchema.nullable(),
  highest: moneySchema.nullable(),
  /** The last few prices, oldest first, for a sparkline. */
  recent: z.array(z.number()),
});
export type Summary = z.infer<typeof summarySchema>;

export const watchSchema = z.object({
  id: z.string(),
  /** Equal for two watches of the same offer. Derived by `withKeys`. */
  offerKey: z.string(),
  /** Shared with watches of the same product. Derived by `withKeys`. */
  groupKeys: z.array(z.string()),
  url: webUrlSchema,
  shop: z.string(),
  variantId: z.string().nullable(),
  createdAt: timeSchema,

  /** Follows `pageName` until the user gives another. */
  name: z.string(),
  renamed: z.boolean(),
  /** The page's name for the product. Null until the page has been read. */
  pageName: z.string().nullable(),
  variant: z.string().nullable(),
  condition: conditionSchema.nullable(),
  image: webUrlSchema.nullable(),
  brand: z.string().nullable(),
  sku: z.string().nullable(),
  gtin: z.string().nullable(),
  mpn: z.string().nullable(),
  custom: z.record(z.string(), z.string()),

  notes: z.string(),
  tags: z.array(z.string()),
  rule: alertRuleSchema,
  pick: pricePickSchema.nullable(),
  /** Null follows the overall setting. */
  intervalHours: intervalSchema.nullable(),
  paused: z.boolean(),
  /** Shared by watches that the user linked. */
  linkId: z.string().nullable(),
  /** The user took it out of its group, so its GTIN and MPN join it to none. */
  unlinked: z.boolean(),

  /** Whether the browser lets us read its site. The worker keeps this in step. */
  allowed: z.boolean(),
  /** False until the address has read as a product or the user has opened it: it gets no cookies and no tab. */
  confirmed: z.boolean(),
  /** How it is checked. The first check finds that out. */
  method: z.enum(['untried', 'fetch', 'tab', 'visits']),
  /** The price that the page loads with, where that belongs to another option than the watched one. */
  otherOptionPrice: moneySchema.nullable(),
  lastCheck: z.object({ at: timeSchema, outcome: outcomeSchema }).nullable(),
  /** Failed checks in a row. */
  failures: z.int().min(0),
  /** When the user asked for a check that has not run yet. */
  requestedAt: timeSchema.nullable(),
  /** A price too far from the last to believe until a second reading agrees. */
  suspectPrice: moneySchema.nullable(),
  alertMemory: alertMemorySchema,
  summary: summarySchema,
});
export type Watch = z.infer<typeof watchSchema>;
