import * as z from 'zod';
import { webUrlSchema } from './values';

export const endpointSchema = z.object({ baseUrl: webUrlSchema, key: z.string(), name: z.string() });
export type Endpoint = z.infer<typeof endpointSchema>;

/** A model on a server, or the browser's own, which has no address. */
export const modelChoiceSchema = z.union([
  endpointSchema,
  z.object({ isBuiltIn: z.literal(true), baseUrl: z.undefined().optional() }),
]);
export type ModelChoice = z.infer<typeof modelChoiceSchema>;

/** Why a model gave no answer. Each kind has a message that says what to do. */
export interface ModelProblem {
  kind:
    | 'off'
    | 'cap'
    | 'exposed'
    | 'notAllowed'
    | 'notDownloaded'
    | 'builtIn'
    | 'key'
    | 'origin'
    | 'forbidden'
    | 'notFound'
    | 'quota'
    | 'rate'
    | 'server'
    | 'timeout'
    | 'unreachable'
    | 'refusal'
    | 'cutOff'
    | 'context'
    | 'malformed'
    | 'rejected';
  /** The server's own words, where they help. Never the key. */
  detail?: string;
}
