import { expect, test } from 'vitest';
import { rowOf } from '@/components/dashboard/list/rows';
import { terms } from '@/lib/storage/comparison';
import { productWith } from '@/lib/storage/groups';
import { editWatches } from '@/lib/storage/watches';
import { market } from './market';

test('a row is named after the pack whose price it shows, unless the user named it', async () => {
  const shops = await market({ a1: [4.5, { name: 'Cola 6 x 330 ml' }], b1: [2.1, { name: 'Cola 1.5 l' }] });
  const name = async () => rowOf(await productWith(shops.id('a1')), await terms.get(), shops.now()).lead.name;
  expect(await name()).toBe('Cola 1.5 l');
  await editWatches([{ id: shops.id('a1'), name: 'Cola' }]);
  expect(await name()).toBe('Cola');
});
