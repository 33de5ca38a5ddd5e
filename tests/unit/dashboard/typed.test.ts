import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { typedRule } from '@/components/dashboard/product/typed-rule';
import { parseTags } from '@/components/shared/tags';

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
