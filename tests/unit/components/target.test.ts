import { expect, test, vi } from 'vitest';
import { parseTarget } from '@/components/shared/target';
import { money } from '@/lib/core/money/money';

vi.mock('@/lib/browser/strings', () => ({ t: (key) => key }));

test.each([
  ['49.99', 4999, 2],
  ['49,99', 4999, 2],
  [' €49,99 ', 4999, 2],
  ['1.299,00 EUR', 1299, 0],
  ['1,299', 1299, 0],
  ['50,-', 50, 0],
])('%s is a target', (text, units, scale) => {
  expect(parseTarget(text, 'EUR')).toEqual(money(units, scale, 'EUR'));
});

test.each(['cheap', '0', '-5', '10%', '40-50', '2k'])('%s is no target', (text) => {
  expect(parseTarget(text, 'EUR')).toBe('uiTargetInvalid');
});

test('a target in another currency is refused, not converted', () => {
  expect(parseTarget('£40', 'EUR')).toBe('uiTargetCurrency');
});
