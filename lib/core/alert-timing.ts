import * as z from 'zod';

/** A time of day on the user's clock, such as "07:30". */
const clockSchema = z.iso.time({ precision: -1 });

/** When the user wants to be told. */
export const alertTimingSchema = z.object({
  quietHours: z.object({ from: clockSchema, to: clockSchema }).nullable(),
  /** Alerts are collected into one message a day. `butUrgent` lets a target or a restock through at once. */
  digest: z.object({ at: clockSchema, butUrgent: z.boolean() }).nullable(),
});
export type AlertTiming = z.infer<typeof alertTimingSchema>;
