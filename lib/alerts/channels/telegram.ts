import * as z from 'zod';
import { withAddresses } from '../message';
import { asJson, type Service } from './service';

/** Even in plain text, Telegram makes mentions, tags, commands and links of these, and of a bare domain. */
const LIVE_TEXT = /[@#]|\$(?=[A-Z])|(?<!\S)\/|:(?=\/\/)|(?<=\S)\.(?=\p{L}{2})/gu;
const WORD_JOINER = '\u2060';

const inert = (text: string): string => text.replace(LIVE_TEXT, `$&${WORD_JOINER}`);

const waitSchema = z.object({ parameters: z.object({ retry_after: z.number() }) });
const movedSchema = z.object({ parameters: z.object({ migrate_to_chat_id: z.number() }) });
const updatesSchema = z.object({
  result: z.array(z.object({ message: z.object({ chat: z.object({ id: z.number() }) }).optional() })),
});

const inChat = (id: number, url: URL): URL => new URL(`?chat_id=${id}`, url);

export const telegram: Service = {
  post(message, url) {
    const chat = url.searchParams.get('chat_id');
    url.searchParams.delete('chat_id');
    const title = inert(message.title);
    const items = message.items.map((item) => ({ ...item, text: inert(item.text) }));
    const body = withAddresses({ ...message, text: inert(message.text), items });
    return asJson({
      chat_id: chat,
      text: [title, body, message.url].filter(Boolean).join('\n'),
      entities: [{ type: 'bold', offset: 0, length: title.length }],
      // As a preview, a picture that Telegram cannot load does not cost the message.
      link_preview_options: message.image ? { url: message.image, prefer_small_media: true } : { is_disabled: true },
    });
  },

  // Telegram's apps do not show a chat's id, but the bot knows who wrote to it.
  async prepare(url, get) {
    if (url.searchParams.has('chat_id')) return url;
    const response = await get(new URL('getUpdates', url));
    if (response.status === 401 || response.status === 404) return 'channelUnknownBot';
    if (response.status === 409) return 'channelBotInUse';
    const updates = updatesSchema.parse(await response.json()).result;
    const [chat, ...others] = new Set(updates.flatMap(({ message }) => message?.chat.id ?? []));
    if (chat === undefined) return 'channelNoChat';
    return others.length > 0 ? 'channelSeveralChats' : inChat(chat, url);
  },

  // A group gets another id when it becomes a supergroup, which a change to its settings can cause.
  movedTo(body, url) {
    const id = movedSchema.safeParse(body).data?.parameters.migrate_to_chat_id;
    return id ? inChat(id, url) : undefined;
  },

  waitIn: (body) => waitSchema.safeParse(body).data?.parameters.retry_after,
  advice: { 400: 'deliveryCheckChat', 403: 'deliveryCheckChat' },
};
