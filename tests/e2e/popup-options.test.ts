import { expect, test } from 'vitest';
import { sellInSizes } from '@/tests/shop/option-page';
import { axeViolations, click, see, textOf, until, useRig } from './support';
import { backstageOf, watcherOf } from './watching/watcher';

const rig = useRig();

test('lists the sizes, chooses one in the page, watches a sold-out one, and mentions it beside another', async () => {
  const { url, sizes } = sellInSizes(rig.shop('shirts.test'), {
    control: 'radios',
    markup: 'one-offer',
    changesAddress: false,
  });
  sizes.L.inStock = false;
  await rig.grant(url);
  const stage = await backstageOf(rig);
  const tab = await rig.visit(url);
  let popup = await rig.popup(tab);
  await see(popup, /\$20\.00.*Size S M L/);

  await click(popup, 'M', 'button');
  await see(popup, '$25.00');
  expect(await textOf(tab, '.price')).toBe('$25.00');

  await click(popup, 'L (sold out)', 'button');
  await see(popup, 'Sold out');
  expect([await textOf(popup, '.product-header'), await axeViolations(popup)]).toEqual([
    expect.stringMatching(/ L\b/),
    [],
  ]);
  await click(popup, 'Watch');
  await see(popup, 'Watching');
  const [{ id, variant }] = await stage.listWatches();
  expect(variant).toBe('L');

  popup = await rig.popup(tab);
  await see(popup, /\$25\.00.*You already watch L, which is sold out\./);
  await until(() => popup.$('.watch-button'));
  await tab.close();

  const watch = watcherOf(stage, id);
  await watch.when(({ check }) => check.state === 'following');
  sizes.L.inStock = true;
  await watch.check();
  expect([await watch.history(), (await watch.alerts()).map(({ kind }) => kind)]).toEqual([[null, 30], ['restock']]);
});
