import { test } from 'vitest';
import { see, useRig } from '../e2e/support';
import { useEverShop } from './support';

const rig = useRig();
const shop = useEverShop(rig);

test('the popup reads a real shop’s price as it changes', async () => {
  const category = await shop.addCategory('Lamps');
  const lamp = await shop.addProduct({ name: 'Cone Lamp', price: 45, categoryId: category.id });
  await see(await rig.popup(await rig.visit(lamp.url)), /\$45\.00 In stock/);
  await lamp.change({ price: 39 });
  await see(await rig.popup(await rig.visit(lamp.url)), /\$39\.00 In stock/);
});
