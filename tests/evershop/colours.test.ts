import { expect, test } from 'vitest';
import { click, see, until, useRig } from '../e2e/support';
import { backstageOf, watcherOf } from '../e2e/watching/watcher';
import { useEverShop } from './support';

const rig = useRig();
const shop = useEverShop(rig);

/** Clicks Watch in the real popup, closes the tab, and waits for the first check. */
async function watchIn(tab, popup) {
  const stage = await backstageOf(rig);
  const earlier = (await stage.listWatches()).map(({ id }) => id);
  await click(popup, 'Watch');
  const { id } = await until(async () => (await stage.listWatches()).find((watch) => !earlier.includes(watch.id)));
  await tab.close();
  const watch = watcherOf(stage, id);
  await watch.when(({ check }) => check.state === 'following');
  return watch;
}

const kindsOf = async (watch) => (await watch.alerts()).sort((a, b) => a.at - b.at).map(({ kind }) => kind);

test('a colour is followed through a drop, a sell-out and a return, whatever the other colour does', async () => {
  await rig.grant(shop.origin);
  const { White, Black } = await shop.addInColours('Cotton Hoodie', { White: 40, Black: 50 });
  const tab = await rig.visit(White.url);
  await until(async () => {
    await click(tab, 'Black', 'button');
    return tab.url().includes('color=');
  }, 'the shop’s script');
  await see(tab, '$50.00');
  const popup = await rig.popup(tab);
  await see(popup, '$50.00');
  const watch = await watchIn(tab, popup);

  await White.change({ price: 30 });
  expect((await watch.check()).variant).toBe('Black');
  await Black.change({ price: 44 });
  await watch.check();
  // The shop now answers Black's address with White.
  await Black.change({ qty: 0 });
  expect((await watch.check()).lastCheck.outcome).toBe('sold-out');
  await Black.change({ qty: 5 });
  await watch.check();

  expect([await watch.history(), await kindsOf(watch)]).toEqual([
    [50, 44, null, 44],
    ['drop', 'restock'],
  ]);
  expect(await shop.server.query('select count(*) from cart_item')).toEqual(['0']);
});

test('a sold-out product is watched, and its return announced', async () => {
  await rig.grant(shop.origin);
  const lamp = await shop.addProduct({ name: 'Cone Lamp', price: 45, qty: 0 });
  const tab = await rig.visit(lamp.url);
  const popup = await rig.popup(tab);
  await see(popup, /\$45\.00 Sold out/);
  const watch = await watchIn(tab, popup);
  await lamp.change({ qty: 3 });
  await watch.check();
  expect(await kindsOf(watch)).toEqual(['restock']);
});
