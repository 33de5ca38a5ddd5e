import type { Secrets } from './settings';

export type Endpoint = NonNullable<Secrets['model']>;

/** Why a model gave no answer. Each kind has a message that says what to do. */
export interface ModelProblem {
  kind:
    | 'off'
    | 'cap'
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
