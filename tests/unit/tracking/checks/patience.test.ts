import { expect, test } from 'vitest';
import { isDoubtful } from '@/lib/tracking/checks/patience';

const usd = (units) => units && { units, scale: 0, currency: 'USD' };
const look = (price, stock = 'InStock') => ({
  outcome: 'price',
  reading: { price: { value: usd(price) }, fields: { availability: { value: stock } } },
});

test.each([
  ['the known price', look(80), 100, false],
  ['a drop that a script has drawn', look(70), 100, false],
  ['a drop to the price that the tab loaded with', look(70), 70, true],
  ['a rise, even one that a script has drawn', look(100), null, true],
  ['a change of stock that no script has touched', look(80, 'OutOfStock'), 80, true],
])('after $80 in stock, %s', (_, shown, served, expected) => {
  expect(isDoubtful(shown, { price: usd(80), availability: 'InStock' }, usd(served))).toBe(expected);
});
