import { beforeAll, expect, test, vi } from 'vitest';
import { CONTROLS, MARKUPS, sellInSizes } from '@/tests/shop/option-page';
import { NO_TOOLBAR, useRig } from '../support';
import { backstageOf, startWatching } from './watcher';

// Most of a check is waiting, so all the shops run at once. A browser opens three tabs at most, so each control has its own.
vi.setConfig({ testTimeout: 400_000 });

const rigs = Object.fromEntries(CONTROLS.map((control) => [control, useRig(NO_TOOLBAR)]));
const cells = CONTROLS.flatMap((control) =>
  MARKUPS.flatMap((markup) => [false, true].map((changesAddress) => ({ control, markup, changesAddress }))),
);
const stages = {};

beforeAll(async () => {
  for (const [control, rig] of Object.entries(rigs)) {
    await rig.grant('http://*/*');
    stages[control] = await backstageOf(rig);
  }
});

const SIZE_L = 'option[value=L], input[value=L], [data-pick=L]';

/** Follows size L at $30 through a drop, a sell-out and a return, while S, which the page loads with, does otherwise. */
async function follow(cell) {
  const [rig, stage] = [rigs[cell.control], stages[cell.control]];
  const shop = rig.shop(`${Object.values(cell).join('-')}.test`);
  const { url, sizes } = sellInSizes(shop, cell);
  const watch = await startWatching(stage, url, SIZE_L);
  for (const [small, large] of [
    [{ price: 12 }, { price: 27 }],
    [{ price: 10 }, { inStock: false }],
    [{ inStock: false }, { inStock: true }],
  ]) {
    Object.assign(sizes.S, small);
    Object.assign(sizes.L, large);
    await watch.check();
  }
  const { variant } = await stage.getWatch(watch.id);
  const entries = await stage.historyOf(watch.id);
  const prices = await watch.history();
  return {
    variant,
    history: entries.map(({ availability, sure }, order) =>
      availability === 'OutOfStock' ? 'sold out' : sure && prices[order],
    ),
    alerts: (await watch.alerts()).sort((a, b) => a.at - b.at).map(({ kind }) => kind),
    cart: shop.requests.filter(({ path }) => path.includes('cart')).length,
  };
}

test.concurrent.each(cells)('$control, markup $markup, address changes: $changesAddress', async (cell) => {
  const [history, alerts] = [
    [30, 27, 'sold out', 27],
    ['drop', 'restock'],
  ];
  expect(await follow(cell)).toEqual({ variant: 'L', history, alerts, cart: 0 });
});
