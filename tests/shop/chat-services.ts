// Stand-ins for Discord, Slack and Telegram. Each refuses what its documentation says that the real one refuses.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import * as z from 'zod';

/** The services count UTF-16 units, and take no half of a pair. */
const text = (longest: number) => z.string().refine((it) => it.length > 0 && it.length <= longest && it.isWellFormed());
const address = (longest: number) => z.url({ protocol: /^https?$/ }).max(longest);

const discordSchema = z.strictObject({
  content: text(2000),
  allowed_mentions: z.object({ parse: z.array(z.string()) }).optional(),
  embeds: z
    .array(
      z.strictObject({
        title: text(256).optional(),
        description: text(4096).optional(),
        url: address(2048).optional(),
        thumbnail: z.object({ url: address(2048) }).optional(),
      }),
    )
    .max(10)
    .refine((all) => all.map(({ title = '', description = '' }) => title + description).join('').length <= 6000),
});

const style = z.object({ bold: z.boolean() });
const richElement = z.union([
  z.strictObject({ type: z.literal('text'), text: text(3000), style }),
  z.strictObject({ type: z.literal('link'), url: address(3000), text: text(3000), style }),
]);
const slackSchema = z.object({
  text: text(40_000),
  mrkdwn: z.boolean().default(true),
  blocks: z
    .array(
      z.union([
        z.strictObject({
          type: z.literal('section'),
          text: z.object({ type: z.enum(['plain_text', 'mrkdwn']), text: text(3000) }),
          accessory: z.object({ type: z.literal('image'), image_url: address(3000), alt_text: text(2000) }).optional(),
        }),
        z.strictObject({
          type: z.literal('rich_text'),
          elements: z.array(z.object({ type: z.literal('rich_text_section'), elements: z.array(richElement) })).min(1),
        }),
      ]),
    )
    .max(50),
});

const telegramSchema = z.strictObject({
  chat_id: z.string(),
  text: text(4096),
  entities: z.array(z.object({ type: z.literal('bold'), offset: z.int(), length: z.int().min(1) })),
  link_preview_options: z.union([z.object({ url: address(4096) }), z.object({ is_disabled: z.literal(true) })]),
});

export const PATHS = {
  discord: '/api/webhooks/123/s3cret',
  slack: '/services/T1/B1/s3cret',
  telegram: '/bot123:s3cret/sendMessage',
  telegramUpdates: '/bot123:s3cret/getUpdates',
  webhook: '/hook/s3cret',
};

export type Reply = [status: number, body?: unknown, headers?: Record<string, string>];

export class ChatServices {
  /** The bodies that each one accepted. */
  // biome-ignore lint/suspicious/noExplicitAny: tests look into them freely.
  readonly got: Record<keyof typeof PATHS, any[]> = {
    discord: [],
    slack: [],
    telegram: [],
    telegramUpdates: [],
    webhook: [],
  };
  /** The next requests get these replies, in order. */
  readonly script: Reply[] = [];
  /** Those that have written to the Telegram bot. */
  chats = [42];
  /** The new id of each group that has become a supergroup. */
  supergroups: Record<string, number> = {};
  requests = 0;

  readonly answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    this.requests++;
    const body = request.method === 'POST' ? await json(request) : null;
    const [status, reply, headers] =
      this.script.shift() ?? this.reply(new URL(request.url ?? '', 'http://chat.test'), body);
    response.writeHead(status, headers).end(typeof reply === 'string' ? reply : JSON.stringify(reply));
  };

  private accept(service: keyof typeof PATHS, body: unknown, reply: Reply): Reply {
    this.got[service].push(body);
    return reply;
  }

  private reply({ pathname, searchParams }: URL, body: unknown): Reply {
    switch (pathname) {
      case PATHS.discord:
        if (!discordSchema.safeParse(body).success) return [400, { code: 50035, message: 'Invalid Form Body' }];
        return this.accept('discord', body, searchParams.get('wait') === 'true' ? [200, { id: '1' }] : [204]);
      case PATHS.slack:
        // Slack downloads a picture before it accepts the message.
        if (!slackSchema.safeParse(body).success || JSON.stringify(body).includes('no-hotlinks'))
          return [400, 'invalid_blocks'];
        return this.accept('slack', body, [200, 'ok']);
      case PATHS.telegram: {
        const chat = Number(telegramSchema.safeParse(body).data?.chat_id);
        if (this.chats.includes(chat)) return this.accept('telegram', body, [200, { ok: true }]);
        return [400, { ok: false, error_code: 400, parameters: { migrate_to_chat_id: this.supergroups[chat] } }];
      }
      case PATHS.telegramUpdates:
        return [200, { ok: true, result: this.chats.map((id) => ({ update_id: id, message: { chat: { id } } })) }];
      case PATHS.webhook:
        return this.accept('webhook', body, [204]);
      default:
        return [404, { ok: false }];
    }
  }
}
