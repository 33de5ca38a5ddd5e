import { expect, test } from 'vitest';
import { planBasket } from '@/lib/comparison/basket/plan';
import { totalsOf } from '@/lib/comparison/basket/totals';
import { pricesAt } from '@/lib/comparison/prices';
import { toNumber } from '@/lib/core/money/money';
import { NO_TERMS } from '@/lib/core/terms';
import { DAY } from '@/lib/core/time';
import { linkWatches, listProducts } from '@/lib/storage/groups';
import { historyOf } from '@/lib/storage/history';
import { eur, START } from '../tracking/scene';
import { market } from './market';

const termsOf = (fees) => ({
  ...NO_TERMS,
  shipping: Object.entries(fees).map(([shop, fee]) => ({ shop, fee: eur(fee), freeFrom: null })),
});
const linesOf = async (quantity) => (await listProducts()).map((product) => ({ product, quantity }));
const plan = async (fees, quantity = 1, now = START) =>
  planBasket(await linesOf(quantity), { terms: termsOf(fees), prices: pricesAt(now) });
const said = (bill) =>
  bill &&
  `${bill.parcels
    .map(({ shop }) => shop)
    .sort()
    .join('')} ${toNumber(bill.amount)} ${bill.unshipped}`.trim();

test('unknown shipping is never taken for free', async () => {
  await market({ a1: 10, b1: 8, a2: 20, b2: 21 });
  const partly = await plan({ a: 4 });
  expect([said(partly.split), said(partly.unproven), partly.singles.map(said)]).toEqual([
    'a 34',
    'b 29 b',
    ['a 34', 'b 29 b'],
  ]);
  expect((await plan({})).split.unshipped.sort()).toEqual(['a', 'b']);
});

test('what is stale or has no rate is missing, not free', async () => {
  await market({ a1: 10, a2: 5, b3: [7, { currency: 'GBP' }] });
  const { split, missing, unconverted } = await plan({ a: 0 }, 2);
  expect([said(split), missing.length, unconverted]).toEqual(['a 30', 1, ['GBP']]);
  expect((await plan({ a: 0 }, 1, START + 4 * DAY)).missing).toHaveLength(3);
});

test('a smaller pack is bought often enough to give as much', async () => {
  const shops = await market({ a1: [3, { name: 'Rice 1 kg' }], b2: [1.1, { name: 'Rice 400 g' }] });
  await linkWatches([[shops.id('a1'), shops.id('b2')]]);
  const [product] = await listProducts();
  const lines = [{ product: product.toSorted((a, b) => a.shop.localeCompare(b.shop)), quantity: 2 }];
  const { singles } = planBasket(lines, { terms: termsOf({ a: 0, b: 0 }), prices: pricesAt(START) });
  expect(singles.map(said)).toEqual(['b 5.5', 'a 6']);
});

test('the total over time follows the cheapest split, with a gap where a product was sold out', async () => {
  const shops = await market({ a1: 10, b1: 12, a2: 20 });
  for (const change of [{ b1: 7 }, { a2: null }, { a2: 18 }]) await shops.move(change);
  const lines = await linesOf(1);
  const histories = new Map(
    await Promise.all(Object.values(shops.offers).map(async ({ id }) => [id, await historyOf(id)])),
  );
  const totals = [...totalsOf(lines, histories, 'EUR', termsOf({ a: 1, b: 1 }), shops.now())];
  expect(totals.map(({ price }) => price && toNumber(price))).toEqual([31, 29, null, 27]);
});
