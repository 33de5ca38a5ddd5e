import { z } from 'zod';
import { moneySchema, timeSchema, webUrlSchema } from './values';

export const alertRuleSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('default') }),
  z.object({ kind: z.literal('target'), target: moneySchema }),
  z.object({ kind: z.literal('percent'), percent: z.number().gt(0).lt(100) }),
  z.object({ kind: z.literal('lowest') }),
  z.object({ kind: z.literal('any') }),
]);
export type AlertRule = z.infer<typeof alertRuleSchema>;

/** What a watch's alerts remember between readings. */
export const alertMemorySchema = z.object({
  /** The highest price since the last alert, or since Watch. */
  peak: moneySchema.nullable(),
  /** The lowest price that the user has been told of since the target was last missed. */
  told: moneySchema.nullable(),
  soldOut: z.boolean(),
  saidMaybe: z.boolean(),
  saidPickLost: z.boolean(),
});
export type AlertMemory = z.infer<typeof alertMemorySchema>;

export const channelSchema = z.enum(['ntfy', 'webhook']);
export type Channel = z.infer<typeof channelSchema>;

const deliverySchema = z.object({
  channel: channelSchema,
  state: z.enum(['pending', 'sent']),
  attempts: z.int(),
  retryAt: timeSchema,
  error: z.string().nullable(),
});
export type Delivery = z.infer<typeof deliverySchema>;

export const alertSchema = z.object({
  id: z.string(),
  watchId: z.string(),
  at: timeSchema,
  kind: z.enum(['drop', 'target', 'lowest', 'change', 'restock', 'maybe-changed', 'pick-lost']),
  name: z.string(),
  url: webUrlSchema,
  price: moneySchema.nullable(),
  previous: moneySchema.nullable(),
  seen: z.boolean(),
  /** Whether its desktop notification has been made. */
  notified: z.boolean(),
  /** Its way to ntfy or the webhook. */
  deliveries: z.array(deliverySchema),
});
export type Alert = z.infer<typeof alertSchema>;
