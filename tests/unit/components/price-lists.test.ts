import { expect, test } from 'vitest';
import { priceListsOf } from '@/components/popup/price-lists';
import { money } from '@/lib/core/money/money';

const priceOf = (units) => ({ value: money(units, 0, 'USD') });
const IN_STOCK = { availability: { value: 'InStock' } };
const PLANS = [9, 29, 79].map((units) => ({ price: priceOf(units), fields: IN_STOCK }));

function listsOf([first, ...rivals], { sure = false, isWatched = false, rows = PLANS } = {}) {
  const reading = { price: priceOf(first), sure, rivals: rivals.map(priceOf), fields: IN_STOCK };
  const { choices, named, isOnlyNamed } = priceListsOf(reading, rows, isWatched);
  return [choices.map(({ value }) => value.units), named.map(({ price }) => price.value.units), isOnlyNamed];
}

test('plans that are also the rivals are shown once, by name', () => {
  expect(listsOf([9, 29, 79])).toEqual([[], [9, 29, 79], true]);
});

test('a price that is no plan’s is still asked about', () => {
  expect(listsOf([120, 29, 140])).toEqual([[120, 140], [9, 29, 79], false]);
});

test('a watch of the whole page keeps every rival, to settle its price', () => {
  expect(listsOf([9, 29], { isWatched: true })).toEqual([[9, 29], [79], false]);
});

test('sizes above one buy button are asked about, and not listed again', () => {
  const rows = [12, 15].map((units) => ({ price: priceOf(units), fields: {} }));
  expect(listsOf([12, 15], { rows })).toEqual([[12, 15], [], false]);
});

test('a sure price keeps its view, with the plans under it', () => {
  expect(listsOf([9], { sure: true })).toEqual([[], [9, 29, 79], false]);
});

test('a sure price that is only the first of several rooms’ gives way to their list, unless product data states it', () => {
  const rooms = PLANS.map((room, n) => ({ ...room, price: { ...room.price, element: `/p[${n}]` } }));
  const reading = { price: rooms[0].price, sure: true, rivals: [], fields: IN_STOCK, row: { names: ['Double'] } };
  expect(priceListsOf(reading, rooms, false).isOnlyNamed).toBe(true);
  expect(priceListsOf({ ...reading, hasMarkupPrice: true }, rooms, false).isOnlyNamed).toBe(false);
});

test('an instalment under a product’s rival prices is no list of its own', () => {
  const rows = [809, 899, 89].map((units) => ({ price: priceOf(units), fields: {} }));
  expect(listsOf([809, 899], { rows })).toEqual([[809, 899], [], false]);
});
