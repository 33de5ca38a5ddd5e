import * as z from 'zod';
import { observationSchema } from './observation';
import { timeSchema } from './values';

const methodSchema = z.object({
  via: z.enum(['fetch', 'tab']),
  /** When a fetch was last compared with the page as a tab shows it. Null where it never was. */
  comparedAt: timeSchema.nullable(),
});
export type Method = z.infer<typeof methodSchema>;

/** How a watch is checked in the background. */
export const checkStateSchema = z.discriminatedUnion('state', [
  /** An address from a file or a list. It gets no cookies until it has read as a product or the user has opened it. */
  z.object({ state: z.literal('unopened') }),
  /** Made in a private window. It gets no cookies and no tab until the user opens it in an ordinary one. */
  z.object({
    state: z.literal('private'),
    /** Whether a fetch without cookies has shown what the user saw. */
    isReadable: z.boolean(),
  }),
  /** The next check finds the cheapest way that reads what the user saw. */
  z.object({
    state: z.literal('starting'),
    wasSeenLive: z.boolean(),
    /** The user had clicked around in the page, and may have chosen more than the watch's options name. */
    wasTouched: z.boolean().optional(),
  }),
  methodSchema.extend({ state: z.literal('following') }),
  /** Something new was seen, and the next check has the last word on it. */
  methodSchema.extend({
    state: z.literal('confirming'),
    seen: observationSchema,
    seenBy: z.enum(['check', 'user']),
    /** Whether it is recorded even if that check fails. */
    standsAlone: z.boolean(),
  }),
  /** The shop turns checks away, so visits keep it up to date. */
  z.object({ state: z.literal('blocked') }),
]);
export type CheckState = z.infer<typeof checkStateSchema>;
