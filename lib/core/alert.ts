import * as z from 'zod';
import { moneySchema, periodSchema, timeSchema, webUrlSchema } from './values';

const deliverySchema = z.object({
  /** The channel's id. */
  channel: z.string(),
  /** Only `pending` is tried again. A `redirected` webhook has had the request, and may have acted on it. */
  state: z.enum(['pending', 'sent', 'summarized', 'redirected', 'failed']),
  attempts: z.int(),
  retryAt: timeSchema,
  error: z.string().nullable(),
});
export type Delivery = z.infer<typeof deliverySchema>;

const alertKindSchema = z.enum([
  'drop',
  'target',
  'lowest',
  'change',
  'rise',
  'restock',
  'pre-order',
  'back-order',
  'in-shops',
  'shrink',
  'maybe-changed',
  'maybe-back',
  'pick-lost',
  'basket',
  'list',
  'attention',
]);

export const alertSchema = z.object({
  id: z.string(),
  /** Null where it is about no single watch, as for a basket or a list. */
  watchId: z.string().nullable(),
  at: timeSchema,
  kind: alertKindSchema,
  name: z.string(),
  /** The shop's page, if there is one to open. */
  url: webUrlSchema.nullable(),
  price: moneySchema.nullable(),
  previous: moneySchema.nullable(),
  /** The price is the low end of a range. */
  isRange: z.boolean().optional(),
  /** How often the price is paid, where it recurs. */
  period: periodSchema.nullish(),
  /** The chosen options, as in "L / Blue". */
  option: z.string().nullish(),
  image: webUrlSchema.nullish(),
  /** The price is under every earlier one. */
  isLowest: z.boolean().optional(),
  /** The dashboard's page about it, where that is not the watch's. */
  route: z.string().startsWith('#/').optional(),
  /** Replaces the title that its kind would give. */
  title: z.string().optional(),
  /** Sentences that follow the one about the price. */
  lines: z.array(z.string()).optional(),
  seen: z.boolean(),
  /** Whether the desktop has dealt with it. */
  notified: z.boolean(),
  /** Its way to each channel. */
  deliveries: z.array(deliverySchema),
});
export type Alert = z.infer<typeof alertSchema>;
