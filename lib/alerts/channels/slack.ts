import type { Message } from '../message';
import { asJson, type Service } from './service';

/** Slack's mentions and links are all written in angle brackets. */
const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** Rich text is never parsed, so it needs no escaping. */
function richLines(lines: Message['items'], bold: boolean): object {
  const elements = lines.map(({ text, url }) => ({
    type: 'rich_text_section',
    elements: [{ ...(url ? { type: 'link', url } : { type: 'text' }), text, style: { bold } }],
  }));
  return { type: 'rich_text', elements };
}

export const slack: Service = {
  post({ title, text, url, image, items }) {
    const section = {
      type: 'section',
      text: { type: 'plain_text', text: escaped(text), emoji: false },
      ...(image && { accessory: { type: 'image', image_url: image, alt_text: title } }),
    };
    return asJson({
      text: escaped(`${title}\n${text}`),
      mrkdwn: false,
      unfurl_links: false,
      blocks: [
        richLines([{ text: title, url }], true),
        text && section,
        items.length > 0 && richLines(items, false),
      ].filter(Boolean),
    });
  },

  advice: { 403: 'deliveryCheckPosting', 410: 'deliveryCheckPosting' },
};
