import fc from 'fast-check';
import { expect, test } from 'vitest';
import { channelAddress, typedFor } from '@/lib/alerts/channels/address';
import { channelKindSchema } from '@/lib/core/channel';
import { kindOfWebhook } from '@/lib/core/webhook-kind';

const DISCORD = 'https://discord.com/api/webhooks/1/a-b';
const SLACK = 'https://hooks.slack.com/services/T/B/x';

test.each([
  ['ntfy', 'deals', '', 'https://ntfy.sh/deals'],
  ['ntfy', ' ntfy.example/deals/ ', '', 'https://ntfy.example/deals'],
  ['ntfy', 'http://nas:8080/deals?auth=x', '', 'http://nas:8080/deals?auth=x'],
  ['ntfy', 'https://ntfy.sh', '', 'channelNoTopic'],
  ['ntfy', 'my topic', '', 'channelBadTopic'],
  ['ntfy', 'https://me:a/b#c?@ntfy.example/deals', '', 'https://me:a%2Fb%23c%3F@ntfy.example/deals'],
  ['ntfy', 'tk_abc@ntfy.example/deals', '', 'https://tk_abc@ntfy.example/deals'],
  ['ntfy', 'deals', 'tk_abc', 'https://tk_abc@ntfy.sh/deals'],
  ['ntfy', 'deals', 'hunter2', 'channelBadToken'],
  ['ntfy', 'tk_abc', '', 'channelNoTopic'],
  ['telegram', '12:a-B', '-100', 'https://api.telegram.org/bot12:a-B/sendMessage?chat_id=-100'],
  ['telegram', 'http://bots.test/bot12:aB', '', 'http://bots.test/bot12:aB/sendMessage'],
  ['telegram', '@my_bot', '', 'channelBadBot'],
  ['telegram', '12:aB', 'my chat', 'channelBadChat'],
  ['discord', `${DISCORD}?thread_id=5`, '', `${DISCORD}?thread_id=5`],
  ['discord', 'https://discord.com/channels/1/2', '', 'channelBadDiscord'],
  ['slack', SLACK, '', SLACK],
  ['slack', 'https://team.slack.com/archives/C1', '', 'channelBadSlack'],
  ['webhook', 'hooks.example/a?next=https://b.example', '', 'https://hooks.example/a?next=https://b.example'],
  ['webhook', 'https://me:secret@hooks.example/', '', 'https://me:secret@hooks.example/'],
  ['webhook', 'https://hooks.example:8080/to/me@home', '', 'https://hooks.example:8080/to/me@home'],
  ...['hooks', '', 'javascript:alert(1)', 'ftp://hooks.example/a', 'me@mail.example'].map((typed) => [
    'webhook',
    typed,
    '',
    'channelBadAddress',
  ]),
])('%s "%s" "%s" gives %s', (kind, address, extra, expected) => {
  const { href, problem } = channelAddress(kind, { address, extra });
  expect(href ?? problem).toBe(expected);
  if (href) expect(String(channelAddress(kind, typedFor({ kind, url: href })))).toBe(href);
});

test('whatever is typed gives a web address or a message', () => {
  const typed = fc.record({ address: fc.oneof(fc.string(), fc.webUrl()), extra: fc.string() });
  const property = fc.property(fc.constantFrom(...channelKindSchema.options), typed, (kind, input) => {
    const { href, problem } = channelAddress(kind, input);
    expect(href ?? problem).toMatch(/^(https?:\/\/|channel[A-Z])/);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [DISCORD, 'discord'],
  [SLACK, 'slack'],
  ['https://hooks.slack.com/triggers/T/1/x', 'webhook'],
  ['https://discord.com.example/api/webhooks/1/a', 'webhook'],
])('the webhook %s is posted to as %s', (url, kind) => {
  expect(kindOfWebhook(url)).toBe(kind);
});
