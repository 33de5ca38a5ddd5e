import { expect, test } from 'vitest';
import { arrangeWatches, EVERYTHING, searchWatches } from '@/components/dashboard/list/query';
import { money } from '@/lib/core/money/money';
import { newWatch } from '@/lib/core/new-watch';
import { summarize } from '@/lib/core/summary';
import { DAY } from '@/lib/core/time';

const NOW = Date.UTC(2026, 0, 1);

function watch(name, prices, { shop = 'lamps.test', currency = 'EUR', seen = NOW, stock = 'InStock', ...fields } = {}) {
  const history = prices.map((price) => ({
    lastAt: seen,
    price: money(price, 0, currency),
    sure: true,
    availability: stock,
  }));
  const checked = { allowed: true, lastCheck: { at: seen, outcome: 'price' }, summary: summarize(history) };
  return newWatch(`https://${shop}/${name}`, NOW, { name, ...checked, ...fields });
}

const target = (units, currency) => ({ kind: 'target', target: money(units, 0, currency) });
const WATCHES = [
  watch('Lamp 10', [100, 90], { tags: ['home'], rule: target(90, 'EUR') }),
  watch('Crème Kettle', [40, 20], { shop: 'kettles.test', notes: 'For Sunday', stock: 'OutOfStock' }),
  watch('Unread', [], { paused: true }),
  watch('Camera', [50], { currency: 'JPY', seen: NOW - 4 * DAY, rule: target(60, 'EUR') }),
  watch('lamp 9', [100, 110], { tags: ['homeware'], gtin: '4006381333931' }),
];

function names(change) {
  const query = { ...EVERYTHING, ...change };
  return arrangeWatches(searchWatches(WATCHES, query), query, NOW).map(({ name }) => name);
}

test.each([
  ['creme', ['Crème Kettle']],
  ['  KETTLE   sunday ', ['Crème Kettle']],
  ['ＬＡＭＰ home 10', ['Lamp 10']],
  ['4006381333931', ['lamp 9']],
  ['null', []],
  ['.*', []],
])('searching for "%s"', (search, found) => {
  expect(names({ search })).toEqual(found);
});

test('a shop or a tag must match whole', () => {
  expect(names({ tag: 'home' })).toEqual(['Lamp 10']);
  expect(names({ shop: 'kettles.test' })).toEqual(['Crème Kettle']);
});

test.each([
  ['dropped', ['Lamp 10', 'Crème Kettle']],
  ['atTarget', ['Lamp 10']],
  ['attention', ['Camera']],
  ['soldOut', ['Crème Kettle']],
  ['paused', ['Unread']],
])('the filter %s', (filter, kept) => {
  expect(names({ filter })).toEqual(kept);
});

test('prices sort within their currency, and a watch without one comes last', () => {
  expect(names({ sort: 'cheapest' })).toEqual(['Crème Kettle', 'Lamp 10', 'lamp 9', 'Camera', 'Unread']);
  expect(names({ sort: 'dearest' })).toEqual(['lamp 9', 'Lamp 10', 'Crème Kettle', 'Camera', 'Unread']);
});

test('drops sort by share, and names as people count', () => {
  expect(names({ sort: 'drop' })).toEqual(['Crème Kettle', 'Lamp 10', 'Unread', 'Camera', 'lamp 9']);
  expect(names({ sort: 'name', search: 'home' })).toEqual(['lamp 9', 'Lamp 10']);
});
