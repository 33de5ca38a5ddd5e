import { isSiteAllowed } from '@/lib/browser/sites';
import { t } from '@/lib/browser/strings';
import type { Alert, Channel } from '@/lib/core/alert';
import { type Money, money, toDecimal } from '@/lib/core/money/money';
import type { Secrets } from '@/lib/core/settings';
import { SECOND } from '@/lib/core/time';
import { secrets } from '@/lib/storage/settings';
import { describeAlert } from './wording';

interface Sender {
  address(saved: Secrets): string | null;
  /** May add to the address. */
  request(alert: Alert, url: URL): { body: string; headers: Record<string, string> };
}

const TIMEOUT = 15 * SECOND;

const plain = (amount: Money | null): object | null =>
  amount && { amount: toDecimal(amount), currency: amount.currency };

const CHANNELS: Record<Channel, Sender> = {
  ntfy: {
    address: (saved) => saved.ntfyUrl,
    request(alert, url) {
      const { title, message } = describeAlert(alert);
      // In the query, because a header cannot hold every name that a page may give.
      for (const [name, value] of Object.entries({ title, click: alert.url ?? '', sid: alert.id }))
        url.searchParams.set(name, value);
      return { body: message, headers: {} };
    },
  },
  webhook: {
    address: (saved) => saved.webhookUrl,
    request(alert) {
      const { id, kind, name, url, at, price, previous } = alert;
      const facts = { id, kind, name, url, at: new Date(at), price: plain(price), previous: plain(previous) };
      const headers = { 'Content-Type': 'application/json', 'Idempotency-Key': id };
      return { body: JSON.stringify({ ...facts, ...describeAlert(alert) }), headers };
    },
  },
};

/** The channels that the user has set up. */
export async function activeChannels(): Promise<Channel[]> {
  const saved = await secrets.get();
  return (Object.keys(CHANNELS) as Channel[]).filter((channel) => CHANNELS[channel].address(saved));
}

/** `fetch` refuses an address with a user name in it, so that moves to a header. */
function takeLogin(url: URL): Record<string, string> {
  if (!url.username && !url.password) return {};
  const bytes = `${url.username}:${url.password}`.replace(/%([\da-f]{2})/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  url.username = '';
  url.password = '';
  return { Authorization: `Basic ${btoa(bytes)}` };
}

/** Returns what went wrong, or null. The text never holds the address, which is a secret. */
export async function send(channel: Channel, alert: Alert): Promise<string | null> {
  const address = CHANNELS[channel].address(await secrets.get());
  if (!address) return t('deliveryNoAddress');
  const url = new URL(address);
  const { body, headers } = CHANNELS[channel].request(alert, url);
  Object.assign(headers, takeLogin(url));
  try {
    // A redirect could turn the request into a GET that succeeds, or carry the alert to another site.
    const options = { method: 'POST', body, headers, credentials: 'omit', redirect: 'error' } as const;
    const response = await fetch(url, { ...options, signal: AbortSignal.timeout(TIMEOUT) });
    await response.body?.cancel();
    return response.ok ? null : t('deliveryRefused', response.status);
  } catch {
    return t((await isSiteAllowed(address)) ? 'deliveryUnreachable' : 'deliveryNotAllowed');
  }
}

export function sendTest(channel: Channel): Promise<string | null> {
  return send(channel, {
    id: `test-${crypto.randomUUID()}`,
    watchId: '',
    at: Date.now(),
    kind: 'drop',
    name: t('alertTestName'),
    url: 'https://example.com/',
    price: money(49, 0, 'USD'),
    previous: money(64, 0, 'USD'),
    seen: true,
    notified: true,
    deliveries: [],
  });
}
