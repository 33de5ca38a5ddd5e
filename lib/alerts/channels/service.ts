import type { MessageKey } from '@/lib/browser/strings';
import type { Alert } from '@/lib/core/alert';
import type { Message } from '../message';

export interface Post {
  body: string;
  headers: Record<string, string>;
}

/** Asks the channel's server something, with the channel's login. */
export type Get = (url: URL) => Promise<Response>;

/** What sets one kind of channel apart. */
export interface Service {
  /** May add to the address. `alert` is the message's first. */
  post(message: Message, url: URL, alert: Alert): Post;
  /** Completes an address, or says what is wrong with it, where only its server can tell. */
  prepare?(url: URL, get: Get): Promise<URL | MessageKey>;
  /** The seconds to wait, where a refusal has them in its body. */
  waitIn?(body: unknown): number | undefined;
  /** Where to post instead, where a refusal's body says so. */
  movedTo?(body: unknown, url: URL): URL | undefined;
  /** The status after which the address must not be tried again unless the user asks. */
  goneStatus?: number;
  /** Advice for the statuses that mean something of their own here. */
  advice?: Record<number, MessageKey>;
}

export function asJson(body: object, headers: Post['headers'] = {}): Post {
  return { body: JSON.stringify(body), headers: { 'Content-Type': 'application/json', ...headers } };
}
