import { t } from '@/lib/browser/strings';
import type { Channel, ChannelKind } from '@/lib/core/channel';

const BRANDS = { ntfy: 'ntfy', telegram: 'Telegram', discord: 'Discord', slack: 'Slack' };

export function kindName(kind: ChannelKind): string {
  return kind === 'webhook' ? t('channelWebhook') : BRANDS[kind];
}

export function channelName({ name, kind }: Channel): string {
  return name || kindName(kind);
}
