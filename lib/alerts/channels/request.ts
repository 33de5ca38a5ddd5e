import type { Channel } from '@/lib/core/channel';
import { SECOND } from '@/lib/core/time';
import type { Post } from './service';

/** Long enough for a script that starts cold, and under the 30 seconds after which a browser stops the worker. */
const TIMEOUT = 25 * SECOND;

function authorization({ kind, url }: Channel): Record<string, string> {
  const { username, password } = new URL(url);
  if (!username && !password) return {};
  if (kind === 'ntfy' && !password && username.startsWith('tk_')) return { Authorization: `Bearer ${username}` };
  const bytes = `${username}:${password}`.replace(/%([\da-f]{2})/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  return { Authorization: `Basic ${btoa(bytes)}` };
}

/** A request to a channel's server, with its login and without the user's cookies. */
export function request(channel: Channel, address: URL, post?: Post): Promise<Response> {
  // `fetch` refuses an address with a login in it.
  const url = Object.assign(new URL(address), { username: '', password: '' });
  return fetch(url, {
    ...(post && { method: 'POST', body: post.body }),
    headers: { ...post?.headers, ...authorization(channel) },
    credentials: 'omit',
    // Following one could turn the request into a GET that succeeds, or carry the alert to another site.
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT),
  });
}
