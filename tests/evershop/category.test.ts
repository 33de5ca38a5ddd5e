import { expect, test } from 'vitest';
import { lamps, watchList } from '../e2e/list-watch/watcher';
import { useRig } from '../e2e/support';
import { useEverShop } from './support';

const rig = useRig();
const shop = useEverShop(rig);

test('watches a real shop’s category across its two pages', async () => {
  const category = await shop.addCategory('Lamps');
  const products = [];
  for (const { name, price } of lamps(21)) {
    products.push(await shop.addProduct({ name, price: Number(price), categoryId: category.id }));
  }
  const watcher = await watchList(rig, category.url, '21 products');
  const { lastRun } = await watcher.when(({ lastCheck }) => lastCheck);
  expect(lastRun).toMatchObject({ pages: 2, ending: 'end' });
  expect(lastRun.order).toHaveLength(21);

  // One drop at each end, whichever the shop puts first. Every row between them moves.
  await products[0].change({ price: 32 });
  await products[20].change({ price: 85 });
  await products[5].remove();
  await shop.addProduct({ name: 'Comet Lamp', price: 35, categoryId: category.id });
  expect(await watcher.check()).toBe('complete');
  const changes = ['drop Arc Lamp', 'drop Birch Lamp', 'new Comet Lamp'];
  expect(await watcher.changes()).toEqual(changes);

  expect(await watcher.check()).toBe('complete');
  expect(await watcher.changes()).toEqual([...changes, 'gone Lantern Lamp'].sort());
  expect((await watcher.alerts()).map(({ title }) => title)).toEqual(['Lamps: 2 price drops, 1 new']);
});
