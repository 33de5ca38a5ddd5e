import fc from 'fast-check';
import { expect, test } from 'vitest';
import { single } from '@/lib/alerts/batches';
import { discord } from '@/lib/alerts/channels/discord';
import { prepare, send } from '@/lib/alerts/channels/send';
import { messageFor } from '@/lib/alerts/message';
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

test.each([
  [
    'https://discord.com/api/webhooks/1/a?thread_id=7',
    'https://discord.com/api/v10/webhooks/1/a?thread_id=7&wait=true',
  ],
  ['https://discordapp.com/api/v6/webhooks/1/a', 'https://discordapp.com/api/v10/webhooks/1/a?wait=true'],
  ['https://relay.test/api/webhooks/1/a', 'https://relay.test/api/webhooks/1/a?wait=true'],
])('Discord itself is asked in a version that states waits in seconds: %s', (address, asked) => {
  const url = new URL(address);
  discord.post(messageFor(single(alertOf()), NOON), url);
  expect(url.href).toBe(asked);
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
  const { text, entities, link_preview_options } = await sent('telegram', { name: `💡 $TON ${HOSTILE}`, image });
  expect(text.match(/[@#]\w+|\$[A-Z]+|\s\/\w+|https?:\/\/\S+|\w\.[a-z]+/g)).toEqual(['https://lamps.test/arc']);
  expect(text.slice(0, entities[0].length).replaceAll('\u2060', '')).toBe(`Price drop: 💡 $TON ${HOSTILE}`);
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
  world.services.script.push([409, { ok: false }], [502, { ok: false }]);
  expect((await prepare(bot)).error).toContain('Another program reads');
  expect(await prepare(bot)).toMatchObject({ state: 'pending' });
});

test('a Telegram group keeps its alerts when it becomes a supergroup', async () => {
  Object.assign(world.services, { chats: [-1001234567890], supergroups: { 42: -1001234567890 } });
  expect((await sent('telegram', {})).chat_id).toBe('-1001234567890');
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
