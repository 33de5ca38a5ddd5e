import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { single } from '@/lib/alerts/batches';
import { prepare, send } from '@/lib/alerts/channels/send';
import { describeAlert } from '@/lib/alerts/wording';
import { getChannel } from '@/lib/storage/channels';
import { PATHS } from '@/tests/shop/chat-services';
import { alertOf, NOON, usd, useAlerts } from './support';

const world = useAlerts();
const HOSTILE = '@everyone <!channel> <@1> **Big** [lamp](https://evil.test) /start #deal & co';
const image = 'https://lamps.test/arc.jpg';

async function sent(kind, fields) {
  await world.add(kind);
  expect(await send(await getChannel(kind), single(alertOf(fields)))).toEqual({ state: 'sent', error: null });
  return world.services.got[kind].at(-1);
}

test.each([
  [
    { option: 'L / Blue', isLowest: true },
    'Price drop: Arc Lamp (L / Blue)',
    'Now $48.00 at lamps.test. It was $64.00. That is 25% less, and the lowest price yet.',
  ],
  [
    { kind: 'change', name: 'Arc Lamp (L)', option: 'L', price: usd(80) },
    'New price: Arc Lamp (L)',
    'Now $80.00 at lamps.test. It was $64.00. That is 25% more.',
  ],
  [{ kind: 'restock', price: null, previous: null }, 'Back in stock: Arc Lamp', 'At lamps.test.'],
  [
    { kind: 'basket', name: 'PC', previous: null, lines: ['At two shops.'] },
    'Basket at your price: PC',
    'Now $48.00.\nAt two shops.',
  ],
])('%o is worded', (fields, title, message) => {
  expect(describeAlert(alertOf(fields))).toEqual({ title, message });
});

test('the webhook has every field of its first documented body, and the new ones', async () => {
  expect(await sent('webhook', { id: 'a1', image, option: 'L', isLowest: true })).toEqual({
    id: 'a1',
    kind: 'drop',
    name: 'Arc Lamp',
    url: 'https://lamps.test/arc',
    at: new Date(NOON).toISOString(),
    price: { amount: '48', currency: 'USD' },
    previous: { amount: '64', currency: 'USD' },
    title: 'Price drop: Arc Lamp (L)',
    message: expect.stringMatching(/^Now \$48.00 at lamps.test. It was \$64.00./),
    option: 'L',
    image,
    percent: -25,
    lowest: true,
  });
});

test('Discord pings nobody and formats nothing of a name', async () => {
  const body = await sent('discord', { name: HOSTILE, image });
  expect(body.content.split('\n')[0]).toBe(
    String.raw`**Price drop: \@everyone \<!channel\> \<\@1\> \*\*Big\*\* \[lamp\](https\://evil.test) /start \#deal & co**`,
  );
  expect(body).toMatchObject({
    allowed_mentions: { parse: [] },
    embeds: [{ url: 'https://lamps.test/arc', thumbnail: { url: image } }],
  });
});

test('Slack gets a name only escaped or as rich text', async () => {
  const { text, mrkdwn, blocks } = await sent('slack', { name: HOSTILE, lines: ['<!here>'], image });
  expect([mrkdwn, text]).toEqual([false, expect.stringContaining('&lt;!channel&gt; &lt;@1&gt;')]);
  expect(blocks).toMatchObject([
    { elements: [{ elements: [{ type: 'link', text: `Price drop: ${HOSTILE}` }] }] },
    { text: { type: 'plain_text', text: expect.stringContaining('&lt;!here&gt;') }, accessory: { image_url: image } },
  ]);
});

test('a picture that Slack cannot load does not cost the message', async () => {
  expect((await sent('slack', { image: 'https://no-hotlinks.test/a.jpg' })).blocks[1]).not.toHaveProperty('accessory');
});

test('Telegram gets plain text with no live mention, command or link but the product’s', async () => {
  const { text, entities, link_preview_options } = await sent('telegram', { name: `💡 ${HOSTILE}`, image });
  expect(text.match(/[@#]\w+|\s\/\w+|https?:\/\/\S+/g)).toEqual(['https://lamps.test/arc']);
  expect(text.slice(0, entities[0].length).replaceAll('\u2060', '')).toBe(`Price drop: 💡 ${HOSTILE}`);
  expect(link_preview_options.url).toBe(image);
});

test('a Telegram bot’s chat is found only where there is exactly one', async () => {
  const bot = { id: 'bot', kind: 'telegram', name: '', url: world.origin + PATHS.telegram };
  expect(String(await prepare(bot))).toBe(`${bot.url}?chat_id=42`);
  world.services.chats = [];
  expect((await prepare(bot)).error).toContain('Nobody has written');
  world.services.chats = [1, 2];
  expect((await prepare(bot)).error).toContain('Several chats');
  expect((await prepare({ ...bot, url: bot.url.replace('s3cret', 'wrong') })).error).toContain(
    'does not know this token',
  );
});

test.each(['discord', 'slack', 'telegram'])('%s accepts every message, whatever the page says', async (kind) => {
  await world.add(kind);
  const channel = await getChannel(kind);
  const unit = fc.constantFrom('*', '&', '@', '💡', '\ud83d', '\n', '語', ' ');
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.tuple(unit, fc.nat(5000)).map(([it, count]) => it.repeat(count)),
  );
  const url = fc.constantFrom(0, 280, 1980, 5000).map((length) => `https://lamps.test/${'a'.repeat(length)}`);
  const alerts = fc
    .record({
      name: text,
      lines: fc.array(text, { maxLength: 3 }),
      url: fc.option(url),
      price: fc.option(fc.constant(usd(5))),
      image: url,
    })
    .map(alertOf);
  const property = fc.asyncProperty(
    fc.array(alerts, { minLength: 1, maxLength: 7 }),
    fc.boolean(),
    async (all, isSingle) => {
      const batch = isSingle ? single(all[0]) : { form: 'summary', alerts: all };
      expect(await send(channel, batch)).toEqual({ state: 'sent', error: null });
    },
  );
  await fc.assert(property, { seed: 1 });
});
