import { t } from '@/lib/browser/strings';
import type { Channel } from '@/lib/core/alert';

const PUBLIC_NTFY = 'https://ntfy.sh';
const NTFY_TOPIC = /^[\w-]{1,64}$/;
const PASSWORD = /(?<=^https?:\/\/[^/:]*:).*(?=@)/i;

/** The address that the user means, or a message that says what is wrong with what they typed. */
export function channelAddress(channel: Channel, typed: string): URL | string {
  if (channel === 'ntfy' && NTFY_TOPIC.test(typed)) return new URL(typed, PUBLIC_NTFY);

  const hasScheme = /^[a-z]+:\/\//i.test(typed);
  const written = hasScheme ? typed : `https://${typed}`;
  // A "/", "?" or "#" in a password would end the host's name.
  const address = URL.canParse(written) ? written : written.replace(PASSWORD, encodeURIComponent);
  if (/\s/.test(typed) || !URL.canParse(address)) return t('channelBadAddress');
  const url = new URL(address);
  // Without a scheme, what looks like a login is more likely an e-mail address.
  const isWebAddress = hasScheme ? /^https?:$/.test(url.protocol) : url.hostname.includes('.') && !url.username;
  if (!isWebAddress) return t('channelBadAddress');
  if (channel === 'webhook') return url;

  url.pathname = url.pathname.replace(/\/$/, '');
  return NTFY_TOPIC.test(url.pathname.split('/').at(-1) ?? '') ? url : t('channelNoTopic');
}
