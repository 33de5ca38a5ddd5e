import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { typedRule } from '@/components/dashboard/product/typed-rule';
import { channelAddress } from '@/components/dashboard/settings/channel-address';
import { parseTags } from '@/components/dashboard/tags';

vi.mock('@/lib/browser/strings', () => ({ t: (key) => key }));

describe('a percentage', () => {
  test.each([
    ['10', 10],
    ['7,5 %', 7.5],
    ['%15', 15],
    ['２０％', 20],
  ])('"%s" is read', (typed, percent) => {
    expect(typedRule('percent', typed, 'EUR')).toEqual({ kind: 'percent', percent });
  });

  test.each(['', '0', '100', '-5', 'ten', '1e1', '5-10'])('"%s" is refused', (typed) => {
    expect(typedRule('percent', typed, 'EUR')).toBe('ruleBadPercent');
  });
});

describe('tags', () => {
  test('are trimmed, kept once, and spelled as before', () => {
    expect(parseTags(' home ,, Big   Gifts;HOME、big gifts', ['Home'])).toEqual(['Home', 'Big Gifts']);
  });

  test('survive being shown and saved again', () => {
    const property = fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      const tags = parseTags(text, []);
      expect(parseTags(tags.join(', '), [])).toEqual(tags);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('an address for alerts', () => {
  test.each([
    ['ntfy', 'my_topic-1', 'https://ntfy.sh/my_topic-1'],
    ['ntfy', 'ntfy.example/deals/', 'https://ntfy.example/deals'],
    ['ntfy', 'http://nas:8080/deals?auth=x', 'http://nas:8080/deals?auth=x'],
    ['ntfy', 'https://ntfy.sh', 'channelNoTopic'],
    ['ntfy', 'my topic', 'channelBadAddress'],
    ['webhook', 'hooks.example/a?next=https://b.example', 'https://hooks.example/a?next=https://b.example'],
    ['webhook', 'hooks', 'channelBadAddress'],
    ['webhook', '', 'channelBadAddress'],
    ['webhook', 'javascript:alert(1)', 'channelBadAddress'],
    ['webhook', 'ftp://hooks.example/a', 'channelBadAddress'],
    ['webhook', 'https://me:secret@hooks.example/', 'https://me:secret@hooks.example/'],
    ['ntfy', 'https://me:secret@ntfy.example/deals/', 'https://me:secret@ntfy.example/deals'],
    ['ntfy', 'https://me:a/b#c?@ntfy.example/deals', 'https://me:a%2Fb%23c%3F@ntfy.example/deals'],
    ['webhook', 'https://hooks.example:8080/to/me@home', 'https://hooks.example:8080/to/me@home'],
    ['webhook', 'me@mail.example', 'channelBadAddress'],
  ])('%s "%s" gives %s', (channel, typed, result) => {
    expect(String(channelAddress(channel, typed))).toBe(result);
  });

  test('is a web address or a message, whatever is typed', () => {
    const property = fc.property(
      fc.constantFrom('ntfy', 'webhook'),
      fc.oneof(fc.string(), fc.webUrl()),
      (channel, typed) => {
        expect(String(channelAddress(channel, typed))).toMatch(/^(https?:\/\/|channel[A-Z])/);
      },
    );
    fc.assert(property, { seed: 1 });
  });
});
