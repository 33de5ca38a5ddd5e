import { t } from '@/lib/browser/strings';
import { shopOf } from '@/lib/core/offer';
import { kindOfWebhook } from '@/lib/core/webhook-kind';
import type { Message } from '../message';
import { asJson, type Service } from './service';

/** Formatting, mentions and links, and what starts a list. */
const MARKUP = /[\\*_~`|<>[\]#@]|:(?=\/\/)|(?<=^\s*)-|(?<=^\s*\d+)\./gm;

const escaped = (text: string): string => text.replace(MARKUP, '\\$&');

function embedsOf({ url, image, items }: Message): object[] {
  const lines = items.map((item) => `${escaped(item.text)}${item.url ? ` [${t('alertOpen')}](<${item.url}>)` : ''}`);
  if (lines.length > 0) return [{ description: lines.join('\n') }];
  if (!url) return [];
  return [{ title: t('alertOpenAt', shopOf(url)), url, ...(image && { thumbnail: { url: image } }) }];
}

export const discord: Service = {
  post(message, url) {
    // The address that Discord hands out names no version, and so gets one whose Retry-After counts milliseconds.
    if (kindOfWebhook(url.href) === 'discord') url.pathname = url.pathname.replace(/^\/api(\/v\d+)?/, '/api/v10');
    // Otherwise Discord answers before it has saved the message, and reports no failure to do so.
    url.searchParams.set('wait', 'true');
    return asJson({
      content: `**${escaped(message.title)}**\n${escaped(message.text)}`,
      embeds: embedsOf(message),
      allowed_mentions: { parse: [] },
    });
  },

  // Discord restricts those who keep posting to a deleted webhook.
  goneStatus: 404,
  advice: { 400: 'deliveryCheckForum', 401: 'deliveryCheckAddress' },
};
