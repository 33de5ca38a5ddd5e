import { expect, it } from 'vitest';
import { joined } from '@/components/shared/list-watch/joined';

const page = (columns, ...rows) => ({ title: null, isTable: true, columns, rows: rows.map((cells) => ({ cells })) });

it('keeps each value under its own heading where pages differ in their columns', () => {
  const list = joined(
    page(['Seller', null, null], ['Ann', 'a', 'b']),
    page([null, 'Town', 'Seller'], ['c', 'Leeds', 'Bo']),
  );
  expect(list.columns).toEqual(['Seller', null, null, 'Town']);
  expect(list.rows.map(({ cells }) => cells)).toEqual([
    ['Ann', 'a', 'b', null],
    ['Bo', 'c', null, 'Leeds'],
  ]);
});
