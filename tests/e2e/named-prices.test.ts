import { expect, it } from 'vitest';
import { shopPage } from '../shop/product-page';
import { click, see, until, useRig } from './support';
import { expectAccessible } from './support/accessible';
import { backstageOf, watcherOf } from './watching/watcher';

const rig = useRig();

function servePlans(prices: Record<string, number>) {
  const plans = Object.entries(prices).map(
    ([name, price]) =>
      `<div class="plan"><h2>${name}</h2><p><b>$${price}</b> / month</p><p>Cancel at any time</p><a href="/join?plan=${name}">Choose</a></div>`,
  );
  return rig.shop('music.test').route('/plans', shopPage('Plans', `<h1>Music plans</h1><div>${plans.join('')}</div>`));
}

it('watches two plans of one page apart, through a new row, a rise and a drop', async () => {
  const url = servePlans({ Solo: 10, Duo: 14, Family: 18 });
  await rig.grant(url);
  const tab = await rig.visit(url);
  const popup = await rig.popup(tab);
  await see(popup, /3 prices on this page Solo \$10.00 a month/);
  await click(popup, 'Watch Solo');
  await until(() => popup.evaluate(() => document.activeElement?.matches('.named-prices a')));
  await click(popup, 'Watch Family');
  await see(popup, /Watching.*Duo.*Watching/);
  await expectAccessible(popup);
  await tab.close();

  const store = await rig.module<typeof import('@/lib/storage/watches')>('lib/storage/watches.ts');
  const watches = await until(async () => {
    const all = await store.listWatches();
    return all.length === 2 && all.every(({ check }) => check.state === 'following') && all;
  });
  servePlans({ Student: 5, Solo: 12, Duo: 14, Family: 16 });
  const stage = await backstageOf(rig);
  const told = {};
  for (const { id, variant } of watches) {
    const watcher = watcherOf(stage, id);
    await watcher.check();
    told[variant] = [await watcher.history(), (await watcher.alerts()).map(({ kind, option }) => `${kind} ${option}`)];
  }
  expect(told).toEqual({ Solo: [[10, 12], ['rise Solo']], Family: [[18, 16], ['drop Family']] });

  const board = await rig.open('dashboard.html');
  await see(board, /\$16.00 a month/);
  await board.goto(`${board.url().split('#')[0]}#/alerts`);
  await see(board, 'Now $16.00 a month at music.test. It was $18.00.');

  servePlans({ Student: 5, Duo: 14, Family: 16 });
  await watcherOf(stage, watches.find(({ variant }) => variant === 'Solo').id).check();
  const later = await rig.popup(await rig.visit(url));
  await see(later, /Family Down 11% \$16.00.*You watch Solo, which is not listed here now/);
});

it('offers to watch the rows as one list', async () => {
  const popup = await rig.popup(await rig.visit(servePlans({ Student: 5, Solo: 10, Duo: 14, Family: 18 })));
  await see(popup, '4 prices on this page');
  await click(popup, 'Watch them as a list');
  await see(popup, /Watch this list.*Student/);
});
