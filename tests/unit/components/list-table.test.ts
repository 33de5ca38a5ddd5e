import { expect, it, vi } from 'vitest';
import { arrange } from '@/components/shared/lists/arrange';
import { columnsOf, tableOf } from '@/components/shared/lists/list-table';
import { money } from '@/lib/core/money/money';
import { STRINGS as strings } from '@/tests/unit/strings';

vi.mock('@/lib/browser/strings', () => ({ t: (key) => strings[key].message }));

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
  expect(table.rows[0]).toEqual(['Arc', money(100, 0, 'EUR'), 'EUR', '1,200', 'brass']);
});

it.each([
  ['Price', 'ascending', 'Kiln Arc Globe'],
  ['Price', 'descending', 'Arc Kiln Globe'],
  ['Views', 'ascending', 'Globe Arc Kiln'],
])('sorts by %s, %s, as numbers and with empty cells last', (name, direction, expected) => {
  const column = columnsOf(list).find((found) => found.name === name);
  expect(
    arrange(rows, '', { column, direction })
      .map((row) => row.name)
      .join(' '),
  ).toBe(expected);
});

it('searches every cell for every word', () => {
  expect(arrange(rows, 'GLASS globe', null)).toEqual([rows[1]]);
});
