import { isSendingAllowed } from '@/lib/browser/recipients';
import { type MessageKey, t } from '@/lib/browser/strings';
import type { Alert, Delivery } from '@/lib/core/alert';
import type { Channel, ChannelKind } from '@/lib/core/channel';
import { waitStatedBy } from '@/lib/core/retry-after';
import type { Batch } from '../batches';
import { type Message, messageFor } from '../message';
import { discord } from './discord';
import { ntfy } from './ntfy';
import { request } from './request';
import type { Service } from './service';
import { slack } from './slack';
import { telegram } from './telegram';
import { webhook } from './webhook';

const SERVICES: Record<ChannelKind, Service> = { ntfy, telegram, discord, slack, webhook };

/** The refusals that may pass by themselves, beside the server's own errors. */
const PASSING = [408, 425, 429];

const ADVICE: Record<number, MessageKey> = {
  401: 'deliveryCheckLogin',
  403: 'deliveryCheckLogin',
  404: 'deliveryCheckAddress',
  410: 'deliveryCheckAddress',
  429: 'deliveryTooMany',
};

/** How an attempt ended. `pending` is worth another. The error never holds the address, which is a secret. */
export interface Result extends Pick<Delivery, 'state' | 'error'> {
  /** How long the server asked us to stay away. */
  wait?: number;
  /** Whether the server said that the address has been deleted. */
  isGone?: boolean;
}

const unreachable = (): Result => ({ state: 'pending', error: t('deliveryUnreachable') });

async function resultOf(response: Response, kind: ChannelKind): Promise<Result> {
  const { status, ok, type, headers } = response;
  const { waitIn, advice, goneStatus } = SERVICES[kind];
  const seconds = status === 429 && waitIn ? waitIn(await response.json().catch(() => null)) : undefined;
  if (!response.bodyUsed) await response.body?.cancel().catch(() => {});
  if (ok) return { state: 'sent', error: null };
  // The browser hides a redirect's status and target. A script may have acted before it, so it is never sent again.
  if (type === 'opaqueredirect' || status < 400) {
    return kind === 'webhook' ? { state: 'redirected', error: null } : { state: 'failed', error: t('deliveryMoved') };
  }
  const error = t(advice?.[status] ?? ADVICE[status] ?? (status < 500 ? 'deliveryRefused' : 'deliveryDown'), status);
  if (status === goneStatus) return { state: 'failed', error, isGone: true };
  if (status < 500 && !PASSING.includes(status)) return { state: 'failed', error };
  const wait = waitStatedBy(seconds?.toString() ?? headers.get('Retry-After'), Date.now());
  return { state: 'pending', error, ...(wait !== null && { wait }) };
}

/** The address to post to, or why there is none. */
export async function prepare(channel: Channel): Promise<URL | Result> {
  if (!(await isSendingAllowed('channel', channel.url))) return { state: 'pending', error: t('deliveryNotAllowed') };
  const url = new URL(channel.url);
  try {
    const prepared = (await SERVICES[channel.kind].prepare?.(url, (asked) => request(channel, asked))) ?? url;
    return prepared instanceof URL ? prepared : { state: 'failed', error: t(prepared) };
  } catch {
    return unreachable();
  }
}

async function postTo(address: URL, channel: Channel, message: Message, alert: Alert): Promise<Response> {
  const { post, movedTo } = SERVICES[channel.kind];
  const postOnce = (url: URL): Promise<Response> => request(channel, url, post(message, url, alert));
  const response = await postOnce(new URL(address));
  if (response.status !== 400 || !movedTo) return response;
  const moved = movedTo(await response.json().catch(() => null), address);
  return moved ? postOnce(moved) : response;
}

export async function send(channel: Channel, batch: Batch): Promise<Result> {
  const address = await prepare(channel);
  if (!(address instanceof URL)) return address;
  const post = (message: Message): Promise<Response | null> =>
    postTo(address, channel, message, batch.alerts[0] as Alert).catch(() => null);
  const message = messageFor(batch, Date.now());
  let response = await post(message);
  // A service may refuse a whole message for its picture, as Slack does when the shop keeps it out.
  if (response?.status === 400 && message.image && channel.kind !== 'webhook') {
    response = await post({ ...message, image: null });
  }
  return response ? resultOf(response, channel.kind) : unreachable();
}
