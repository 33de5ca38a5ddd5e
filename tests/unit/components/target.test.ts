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

test.each([
  ['149.99.5', 'targetUnclear'],
  ['12 34', 'targetUnclear'],
  ['0.001', 'targetUnclear'],
  ['1,2,3', 'targetUnclear'],
  ['1.299.50', 'targetUnclear'],
  ['40 or 50', 'targetUnclear'],
  ['79.999', 'targetWhich'],
])('%s is asked about', (text, question) => {
  expect(parseTarget(text, 'EUR')).toBe(question);
});

test.each([
  ['79.999', 'KWD', 79999, 3],
  ['79.990', 'CLP', 79990, 0],
  ['1 299,50 kr', 'SEK', 12995, 1],
  ['Rs. 1,29,999', 'INR', 129999, 0],
  ['$1,234,567.89', 'CAD', 123456789, 2],
  ['١٢٫٥', 'EGP', 125, 1],
])('%s in %s is clear', (text, currency, units, scale) => {
  expect(parseTarget(text, currency)).toEqual(money(units, scale, currency));
});

test('a target in another currency is refused, not converted', () => {
  expect(parseTarget('£40', 'EUR')).toBe('uiTargetCurrency');
});
