import * as z from 'zod';
import { outcomeSchema } from './activity';
import { alertMemorySchema, alertRuleSchema } from './alert-rule';
import { caveatSchema } from './caveat';
import { checkStateSchema } from './check-state';
import { listedSchema } from './listed';
import { chosenOptionSchema } from './options';
import { packSizesSchema } from './pack';
import { pricePickSchema } from './pick';
import { pricedAsSchema } from './priced-as';
import { productStateSchema } from './product-state';
import { intervalSchema } from './settings';
import { summarySchema } from './summary';
import { conditionSchema, periodSchema, timeSchema, webUrlSchema } from './values';

/** What is watched, as its page describes it. */
const watchedOfferSchema = z.object({
  url: webUrlSchema,
  variantId: z.string().nullable(),
  options: z.array(chosenOptionSchema),
  /**
   * How well the rest says which option is meant. `named`: fully. `as-loaded`: whichever the page loads with.
   * `unproven`: the user may have chosen one that the page does not name. `unknown`: they did, or so it seems.
   */
  choice: z.enum(['named', 'as-loaded', 'unproven', 'unknown']),
  /** The option in words, as in "44 / Black". */
  variant: z.string().nullable(),
  /** The page's name for the product. Null until the page has been read. */
  pageName: z.string().nullable(),
  /** Null unless its price recurs. */
  period: periodSchema.nullable(),
  condition: conditionSchema.nullable(),
  image: webUrlSchema.nullable(),
  brand: z.string().nullable(),
  /** The seller that `sku` came from. On a marketplace, each seller has its own code for one product. */
  seller: z.string().nullable(),
  sku: z.string().nullable(),
  gtin: z.string().nullable(),
  mpn: z.string().nullable(),
  custom: z.record(z.string(), z.string()),
});

/** What the user has said about it. */
const preferencesSchema = z.object({
  /** Follows `pageName` until the user gives another. */
  name: z.string(),
  renamed: z.boolean(),
  notes: z.string(),
  tags: z.array(z.string()),
  rule: alertRuleSchema,
  pick: pricePickSchema.nullable(),
  /** Null follows the overall setting. */
  intervalHours: intervalSchema.nullable(),
  paused: z.boolean(),
  /** Until then it is checked every few minutes, while it is sold out. */
  rushUntil: timeSchema.nullable(),
  /** Shared by watches that the user linked. */
  linkId: z.string().nullable(),
  /** The user took it out of its group, so its GTIN and MPN join it to none. */
  unlinked: z.boolean(),
  product: productStateSchema,
  pack: packSizesSchema,
});
export type Preferences = z.infer<typeof preferencesSchema>;

/** What checking it has found. */
const progressSchema = z.object({
  /** Whether the browser lets us read its site. The worker keeps this in step. */
  allowed: z.boolean(),
  check: checkStateSchema,
  lastCheck: z.object({ at: timeSchema, outcome: outcomeSchema, caveat: caveatSchema.optional() }).nullable(),
  /** Failed checks in a row. */
  failures: z.int().min(0),
  /** When the user asked for a check that has not run yet. */
  requestedAt: timeSchema.nullable(),
  /** When the page behind the last reading was loaded. A tab that is older has nothing to add. */
  freshAsOf: timeSchema.nullable(),
  listed: listedSchema.nullable(),
  /** Whether its price is read as it is because the user corrected another at this shop. */
  isCorrected: z.boolean(),
  /** Of its last sure price. */
  pricedAs: pricedAsSchema.nullable(),
  alertMemory: alertMemorySchema,
  summary: summarySchema,
});

export const watchSchema = z.object({
  id: z.string(),
  createdAt: timeSchema,
  /** Equal for two watches of the same offer. Derived by `withKeys`, as the next two are. */
  offerKey: z.string(),
  /** Shared with watches of the same product. */
  groupKeys: z.array(z.string()),
  shop: z.string(),
  ...watchedOfferSchema.shape,
  ...preferencesSchema.shape,
  ...progressSchema.shape,
});
export type Watch = z.infer<typeof watchSchema>;

/** Preferences that change nothing but themselves. A field that is left out stays as it is. */
export const watchEditSchema = preferencesSchema
  .pick({ name: true, notes: true, tags: true, intervalHours: true, paused: true, rushUntil: true })
  .partial();
export type WatchEdit = z.infer<typeof watchEditSchema>;
