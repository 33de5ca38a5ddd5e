// A product has no record of its own. Each of its offers carries this, so it outlasts any linking, deleting or backup.
import * as z from 'zod';
import { alertRuleSchema, priceMemorySchema } from './alert-rule';
import { quantitySchema } from './basket';
import { unitSchema } from './pack';
import { moneySchema, timeSchema } from './values';

/** What offers are compared by: the bare price, the price with shipping, or the price per unit. */
export const basisSchema = z.enum(['price', 'delivered', ...unitSchema.options]);
export type Basis = z.infer<typeof basisSchema>;

/** The rule for the product's best price. Among its offers' copies, the newest counts. */
const productAlertSchema = z.object({
  rule: alertRuleSchema,
  /** What a target is a target for. */
  basis: basisSchema,
  setAt: timeSchema,
});
export type ProductAlert = z.infer<typeof productAlertSchema>;

/** What the product's rule remembers of its best price, which was `last` when it was last judged. */
const productMemorySchema = z.object({ basis: basisSchema, last: moneySchema, prices: priceMemorySchema });
export type ProductMemory = z.infer<typeof productMemorySchema>;

const purchaseSchema = z.object({
  at: timeSchema,
  shop: z.string(),
  paid: moneySchema,
  /** Against the price when watching began. Negative where it cost more. */
  saved: moneySchema.nullable(),
});
export type Purchase = z.infer<typeof purchaseSchema>;

export const productStateSchema = z.object({
  alert: productAlertSchema.nullable(),
  /** Only the product's oldest offer's counts. */
  memory: productMemorySchema.nullable(),
  /** Quantities, by basket id. */
  baskets: z.record(z.uuid(), quantitySchema),
  snoozedUntil: timeSchema.nullable(),
  bought: purchaseSchema.nullable(),
  /** The ids of watches that the user has said are another product. */
  notSameAs: z.array(z.string()),
});
export type ProductState = z.infer<typeof productStateSchema>;
