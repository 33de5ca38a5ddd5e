import * as z from 'zod';
import { webUrlSchema } from './values';

export const MAX_CHANNELS = 10;
export const MAX_NAME_LENGTH = 60;

export const channelKindSchema = z.enum(['ntfy', 'telegram', 'discord', 'slack', 'webhook']);
export type ChannelKind = z.infer<typeof channelKindSchema>;

/** A place that alerts are sent to. No export holds one and no import sets one. */
export const channelSchema = z.object({
  id: z.string(),
  kind: channelKindSchema,
  /** The user's name for it. It may be empty. */
  name: z.string().max(MAX_NAME_LENGTH),
  /** With its login or token, and so a secret. */
  url: webUrlSchema,
});

export interface Channel extends z.infer<typeof channelSchema> {
  /** The end of a wait that its server asked for. */
  heldUntil?: number;
  /** What went wrong with the last message. */
  problem?: string | null;
  /** Its server has said that it is deleted, so nothing is sent there until the user asks. */
  isGone?: boolean;
}
