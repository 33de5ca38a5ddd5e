import { expect, test } from 'vitest';
import { alignSteps, currentCurrency, entryAt, soldOutSpans, stepsOf } from '@/components/shared/chart/steps';
import { money } from '@/lib/core/money/money';

const entry = (firstAt, price, more = {}) => ({
  firstAt,
  lastAt: firstAt + 5,
  price: price && money(price, 0, 'EUR'),
  sure: true,
  availability: 'InStock',
  ...more,
});

test('a step lasts until the next one, and the last until it was last seen', () => {
  expect(stepsOf([entry(0, 50), entry(10, 40)], 'EUR')).toEqual([
    [0, 10, 15],
    [50, 40, 40],
  ]);
});

test('an unsure price is neither drawn nor read out', () => {
  const history = [entry(0, 50), entry(10, 5, { sure: false }), entry(20, 45)];
  expect(stepsOf(history, 'EUR')[1]).toEqual([50, 45, 45]);
  expect(entryAt(history, 12)).toBe(history[0]);
});

test('only the newest currency is drawn', () => {
  const history = [entry(0, 50), entry(10, 0, { price: money(55, 0, 'USD') })];
  expect(stepsOf(history, currentCurrency(history))[1]).toEqual([null, 55, 55]);
});

test('beside another shop, a line keeps its price up to a gap, and ends where its history does', () => {
  const gapped = stepsOf([entry(0, 50), entry(20, null), entry(40, 45)], 'EUR');
  const other = stepsOf([entry(10, 60), entry(30, 55)], 'EUR');
  expect(alignSteps([gapped, other])).toEqual([
    [0, 10, 20, 30, 35, 40, 45],
    [50, 50, null, null, null, 45, 45],
    [undefined, 60, 60, 55, 55, undefined, undefined],
  ]);
});

test('sold-out entries in a row make one span, which ends at the restock', () => {
  const soldOut = { availability: 'OutOfStock' };
  const history = [
    entry(0, 50),
    entry(10, 50, soldOut),
    entry(20, null, soldOut),
    entry(30, 50),
    entry(40, 50, soldOut),
  ];
  expect(soldOutSpans(history)).toEqual([
    [10, 30],
    [40, 45],
  ]);
});
