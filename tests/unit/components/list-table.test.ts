import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { filtered, NO_FILTER, sorted } from '@/components/shared/lists/arrange';
import { columnsOf, tableOf } from '@/components/shared/lists/list-table';
import { money } from '@/lib/core/money/money';
import { STRINGS as strings } from '@/tests/unit/strings';

vi.mock('@/lib/browser/strings', () => ({
  t: (key, ...values) => strings[key].message.replace(/\$(\d)/g, (_, n) => values[n - 1]),
}));

const EMPTY = {
  price: null,
  listPrice: null,
  isRange: false,
  url: null,
  image: null,
  rating: null,
  availability: null,
};
const rows = [
  { ...EMPTY, name: 'Arc', price: money(100, 0, 'EUR'), cells: ['1,200', 'brass'] },
  { ...EMPTY, name: 'Globe', cells: ['950', 'opal glass'] },
  { ...EMPTY, name: 'Kiln', price: money(995, 1, 'EUR'), cells: ['12,000', null] },
];
const list = { title: null, columns: ['Views', 'Name'], isTable: false, rows };

it('exports the filled columns under names that differ', () => {
  const table = tableOf(list);
  expect(table.columns).toEqual(['Name', 'Price', 'Currency', 'Views', 'Name 2']);
  expect(table.rows[0]).toEqual(['Arc', money(100, 0, 'EUR'), 'EUR', 1200, 'brass']);
});

it.each([
  ['Price', 'ascending', 'Kiln Arc Globe'],
  ['Price', 'descending', 'Arc Kiln Globe'],
  ['Views', 'ascending', 'Globe Arc Kiln'],
])('sorts by %s, %s, as numbers and with empty cells last', (name, direction, expected) => {
  const column = columnsOf(list).find((found) => found.name === name);
  expect(
    sorted(rows, { column, direction })
      .map((row) => row.name)
      .join(' '),
  ).toBe(expected);
});

it('searches every cell for every word', () => {
  expect(filtered(rows, { ...NO_FILTER, search: 'GLASS globe' })).toEqual([rows[1]]);
});

it('keeps the rows in a range of prices, both ends included', () => {
  expect(filtered(rows, { search: '', lowest: null, highest: 99.5 })).toEqual([rows[2]]);
  expect(filtered(rows, { search: '', lowest: 100, highest: null })).toEqual([rows[0]]);
});

it('calls a column sparse where few rows fill it, sooner without a name, and never in a table', () => {
  const some = Array.from({ length: 10 }, (_, n) => ({
    ...EMPTY,
    name: null,
    cells: [3, 3, 1, 6].map((filled) => (n < filled ? 'text' : null)),
  }));
  const sparse = (isTable) =>
    columnsOf({ title: null, columns: ['Badge', null, 'Rare', null], isTable, rows: some }).map((c) => c.isSparse);
  expect(sparse(false)).toEqual([false, true, true, false]);
  expect(sparse(true)).not.toContain(true);
});

describe('a column of numbers', () => {
  const tableWith = (texts, decimalMark = '.', heading = 'Value') => ({
    title: null,
    columns: [heading],
    isTable: true,
    decimalMark,
    rows: texts.map((text) => ({ ...EMPTY, name: null, cells: [text] })),
  });
  const exported = (texts, mark?) => tableOf(tableWith(texts, mark)).rows.flat();

  it.each([
    [
      ['316.0', '2,586.4'],
      [316, 2586.4],
    ],
    [
      ['-1.4%', '−0.2%', '+3%'],
      [-1.4, -0.2, 3],
    ],
    [
      ['316,0', '2.586,4', '1 200'],
      [316, 2586.4, 1200],
    ],
    [
      ['1.200', '950'],
      [1200, 950],
    ],
    [
      ['1.200', '0.950'],
      [1.2, 0.95],
    ],
    [
      ['1,29,999', '12,000[3]'],
      [129999, 12000],
    ],
    [
      ['-$5.50', '$1,200', '—', 'n/a'],
      [-5.5, 1200, '—', 'n/a'],
    ],
  ])('exports %j as %j', (texts, expected) => {
    expect(exported(texts)).toEqual(expected);
  });

  it("follows the page's language where it could be read either way", () => {
    expect(exported(['1.200', '3.450'], '.')).toEqual([1.2, 3.45]);
    expect(exported(['1.200', '3.450'], ',')).toEqual([1200, 3450]);
  });

  it.each([
    [['01234', '90210']],
    [['4006381333931', '5012345678900']],
    [['900 g', '2 kg']],
    [['$5', '€6']],
    [['1.2.3', '1.10.0']],
    [['12.03.2024', '2024-03-12']],
    [['4K', '8K']],
  ])('is not %j', (texts) => {
    expect(exported(texts)).toEqual(texts);
  });

  it('has its unit in the heading, once', () => {
    const heading = (name) => tableOf(tableWith(['2 m', '3 m'], '.', name)).columns[0];
    expect(['Maximum', 'Height (m)'].map(heading)).toEqual(['Maximum (m)', 'Height (m)']);
  });

  it('sorts by value, with a dash last', () => {
    const table = tableWith(['-0.2%', '—', '10.0%', '-1.4%']);
    const order = { column: columnsOf(table)[0], direction: 'ascending' };
    expect(sorted(table.rows, order).flatMap(({ cells }) => cells)).toEqual(['-1.4%', '-0.2%', '10.0%', '—']);
  });

  it('is read back from the way any of several languages write it', () => {
    const languages = fc.constantFrom('en', 'de', 'fr', 'de-CH', 'en-IN', 'sv');
    fc.assert(
      fc.property(fc.array(fc.integer(), { minLength: 1 }), languages, fc.nat(2), (units, language, places) => {
        const values = units.map((unit) => unit / 10 ** places);
        const texts = values.map((value) => value.toLocaleString(language, { minimumFractionDigits: places }));
        expect(exported(texts, (0.5).toLocaleString(language)[1])).toEqual(values);
      }),
      { seed: 15 },
    );
  });
});
