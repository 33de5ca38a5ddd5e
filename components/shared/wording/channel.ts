import { t } from '@/lib/browser/strings';
import type { Channel } from '@/lib/core/alert';

/** As it reads after "to". */
export function channelName(channel: Channel): string {
  return t(channel === 'ntfy' ? 'channelNtfy' : 'channelWebhook');
}
