import type { MessageKey } from '@/lib/browser/strings';
import type { Channel, ChannelKind } from '@/lib/core/channel';

const PUBLIC_NTFY = 'https://ntfy.sh';
const TELEGRAM_API = 'https://api.telegram.org';
const NTFY_TOPIC = /^[\w-]{1,64}$/;
const NTFY_TOKEN = /^tk_\w+$/;
const BOT_TOKEN = /^\d+:[\w-]+$/;
const BOT_PATH = /^(.*\/bot\d+:[\w-]+)(\/\w*)?$/;
const CHAT = /^(-?\d+|@\w{4,})$/;
const PASSWORD = /(?<=^https?:\/\/[^/:]*:).*(?=@)/i;

/** What the user types for a channel. `extra` is ntfy's access token or Telegram's chat. */
export interface Typed {
  address: string;
  extra: string;
}

export interface Mistake {
  field: keyof Typed;
  problem: MessageKey;
}

const wrong = (problem: MessageKey, field: keyof Typed = 'address'): Mistake => ({ field, problem });

function webAddress(typed: string): URL | null {
  const hasScheme = /^[a-z]+:\/\//i.test(typed);
  const written = hasScheme ? typed : `https://${typed}`;
  // A "/", "?" or "#" in a password would end the host's name.
  const address = URL.canParse(written) ? written : written.toWellFormed().replace(PASSWORD, encodeURIComponent);
  if (/\s/.test(typed) || !URL.canParse(address)) return null;
  const url = new URL(address);
  // Without a scheme, what looks like a login is more likely an e-mail address.
  const isHost = url.hostname.includes('.') && (!url.username || NTFY_TOKEN.test(url.username));
  return (hasScheme ? /^https?:$/.test(url.protocol) : isHost) ? url : null;
}

function ntfyAddress({ address, extra }: Typed): URL | Mistake {
  // A token in place of the topic would be published as a topic's name.
  if (NTFY_TOKEN.test(address)) return wrong('channelNoTopic');
  const url = NTFY_TOPIC.test(address) ? new URL(address, PUBLIC_NTFY) : webAddress(address);
  if (!url) return wrong(/[./:]/.test(address) ? 'channelBadAddress' : 'channelBadTopic');
  url.pathname = url.pathname.replace(/\/$/, '');
  if (!NTFY_TOPIC.test(url.pathname.split('/').at(-1) ?? '')) return wrong('channelNoTopic');
  if (!extra) return url;
  return NTFY_TOKEN.test(extra)
    ? Object.assign(url, { username: extra, password: '' })
    : wrong('channelBadToken', 'extra');
}

/** Takes a bot's token, or its address at a Bot API server of one's own. */
function telegramAddress({ address, extra }: Typed): URL | Mistake {
  const url = webAddress(BOT_TOKEN.test(address) ? `${TELEGRAM_API}/bot${address}` : address);
  if (!url || !BOT_PATH.test(url.pathname)) return wrong('channelBadBot');
  url.pathname = url.pathname.replace(BOT_PATH, '$1/sendMessage');
  if (!extra) return url;
  url.searchParams.set('chat_id', extra);
  return CHAT.test(extra) ? url : wrong('channelBadChat', 'extra');
}

function hookAddress(path: RegExp, problem: MessageKey): (typed: Typed) => URL | Mistake {
  return ({ address }) => {
    const url = webAddress(address);
    return url && path.test(url.pathname) ? url : wrong(problem);
  };
}

const ADDRESSES: Record<ChannelKind, (typed: Typed) => URL | Mistake> = {
  ntfy: ntfyAddress,
  telegram: telegramAddress,
  discord: hookAddress(/\/webhooks\/\d+\/[\w-]+$/, 'channelBadDiscord'),
  slack: hookAddress(/^\/(services|hooks)\/./, 'channelBadSlack'),
  webhook: hookAddress(/^/, 'channelBadAddress'),
};

/** The address that the user means, or what is wrong with what they typed. */
export function channelAddress(kind: ChannelKind, { address, extra }: Typed): URL | Mistake {
  return ADDRESSES[kind]({ address: address.trim(), extra: extra.trim() });
}

/** What to type to get a channel's address again. */
export function typedFor({ kind, url: address }: Channel): Typed {
  const url = new URL(address);
  if (kind === 'ntfy' && NTFY_TOKEN.test(url.username) && !url.password) {
    return { address: address.replace(`${url.username}@`, ''), extra: url.username };
  }
  if (kind !== 'telegram') return { address, extra: '' };
  const token = url.origin === TELEGRAM_API && url.pathname.match(/^\/bot([^/]+)\/sendMessage$/)?.[1];
  return { address: token || address, extra: url.searchParams.get('chat_id') ?? '' };
}
