import type { MessageKey } from '@/lib/browser/strings';
import type { ChannelKind } from '@/lib/core/channel';

interface Input {
  label: MessageKey;
  hint: MessageKey;
  example: string;
}

/** What the form asks for each kind of channel. */
export const INPUTS: Record<ChannelKind, { address: Input; extra?: Input & { isSecret: boolean } }> = {
  ntfy: {
    address: { label: 'channelNtfyLabel', hint: 'channelNtfyHint', example: 'https://ntfy.sh/…' },
    extra: { label: 'channelTokenLabel', hint: 'channelTokenHint', example: 'tk_…', isSecret: true },
  },
  telegram: {
    address: { label: 'channelBotLabel', hint: 'channelBotHint', example: '123456:ABC…' },
    extra: { label: 'channelChatLabel', hint: 'channelChatHint', example: '', isSecret: false },
  },
  discord: {
    address: {
      label: 'channelWebhookLabel',
      hint: 'channelDiscordHint',
      example: 'https://discord.com/api/webhooks/…',
    },
  },
  slack: {
    address: { label: 'channelWebhookLabel', hint: 'channelSlackHint', example: 'https://hooks.slack.com/services/…' },
  },
  webhook: { address: { label: 'channelWebhookLabel', hint: 'channelWebhookHint', example: 'https://…' } },
};
