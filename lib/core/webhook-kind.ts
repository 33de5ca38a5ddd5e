import type { ChannelKind } from './channel';

/** Discord and Slack refuse a plain webhook's body, so their addresses get their own form however they were entered. */
export function kindOfWebhook(url: string): ChannelKind {
  if (/^https:\/\/(\w+\.)?discord(app)?\.com\/api\/(v\d+\/)?webhooks\/\d+\/[\w-]+(\?|$)/.test(url)) return 'discord';
  return url.startsWith('https://hooks.slack.com/services/') ? 'slack' : 'webhook';
}
