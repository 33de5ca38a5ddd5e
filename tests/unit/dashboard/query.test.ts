import { expect, test } from 'vitest';
import { arrangeRows, EVERYTHING } from '@/components/dashboard/list/query';
import { rowOf } from '@/components/dashboard/list/rows';
import { matcherOf } from '@/components/dashboard/list/search';
import { NO_ALERT_MEMORY } from '@/lib/core/blanks';
import { summarize } from '@/lib/core/history';
import { money } from '@/lib/core/money/money';
import { newWatch } from '@/lib/core/new-watch';
import { stockOfWatch } from '@/lib/core/stock';
import { NO_TERMS } from '@/lib/core/terms';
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
  return newWatch(`https://${shop}/${name}`, NOW, {
    name,
    alertMemory: { ...NO_ALERT_MEMORY, stock },
    ...checked,
    ...fields,
  });
}

const target = (units, currency) => ({ kind: 'target', target: money(units, 0, currency) });
const WATCHES = [
  watch('Lamp 10', [100, 90], { tags: ['home'], rule: target(90, 'EUR') }),
  watch('Crème Kettle', [40, 20], {
    shop: 'kettles.test',
    notes: 'For Sunday',
    stock: 'OutOfStock',
    rule: target(25, 'EUR'),
  }),
  watch('Unread', [], { paused: true }),
  watch('Camera', [50], { currency: 'JPY', seen: NOW - 4 * DAY, rule: target(60, 'EUR') }),
  watch('lamp 9', [100, 110], { tags: ['homeware'], gtin: '4006381333931' }),
];

function names(change, terms = NO_TERMS) {
  const query = { ...EVERYTHING, ...change };
  const rows = WATCHES.map((each) => [each])
    .filter(matcherOf(query.search))
    .map((product) => rowOf(product, terms, NOW));
  return arrangeRows(rows, query, { terms, now: NOW }).map(({ lead }) => lead.name);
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

test('narrowed to a shop, a row stands only for its offer there', () => {
  expect(rowOf(WATCHES.slice(0, 2), NO_TERMS, NOW, 'kettles.test').offers).toEqual([WATCHES[1]]);
});

test('with a rate, prices sort in the home currency', () => {
  const terms = { ...NO_TERMS, homeCurrency: 'EUR', typedRates: [{ from: 'JPY', to: 'EUR', rate: 0.5, at: 1 }] };
  expect(names({ sort: 'cheapest' }, terms)).toEqual(['Crème Kettle', 'Camera', 'Lamp 10', 'lamp 9', 'Unread']);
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

test('a product whose price has gone is no longer shown as in stock', () => {
  expect(stockOfWatch(watch('Lost', [10], { lastCheck: { at: NOW, outcome: 'no-price' } }))).toBeNull();
  expect(stockOfWatch(WATCHES[0])).toBe('InStock');
});

test('prices sort within their currency, and a watch without one comes last', () => {
  expect(names({ sort: 'cheapest' })).toEqual(['Crème Kettle', 'Lamp 10', 'lamp 9', 'Camera', 'Unread']);
  expect(names({ sort: 'dearest' })).toEqual(['lamp 9', 'Lamp 10', 'Crème Kettle', 'Camera', 'Unread']);
});

test('drops sort by share, and names as people count', () => {
  expect(names({ sort: 'drop' })).toEqual(['Crème Kettle', 'Lamp 10', 'Unread', 'Camera', 'lamp 9']);
  expect(names({ sort: 'name', search: 'home' })).toEqual(['lamp 9', 'Lamp 10']);
});

test.each(['soldOut', 'dropped'])('a product whose page has since gone is not among the %s', (filter) => {
  const gone = watch('Gone', [20, 10], { stock: 'OutOfStock', lastCheck: { at: NOW, outcome: 'gone' } });
  const rows = [gone, WATCHES[1]].map((each) => rowOf([each], NO_TERMS, NOW));
  const kept = arrangeRows(rows, { ...EVERYTHING, filter }, { terms: NO_TERMS, now: NOW });
  expect(kept.map(({ lead }) => lead.name)).toEqual(['Crème Kettle']);
});
