import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cheapestSplit } from '@/lib/comparison/basket/split';

function totalOf({ quotes, shops }, choice) {
  let total = 0;
  for (const [shop, { fee, freeFrom }] of shops.entries()) {
    const bought = quotes.filter((_, line) => choice[line] === shop).map((line) => line[shop]);
    const spend = bought.reduce((sum, quote) => sum + quote.spend, 0);
    total += bought.reduce((sum, quote) => sum + quote.cost, 0);
    if (bought.length > 0 && (freeFrom === null || spend < freeFrom)) total += fee;
  }
  return total;
}

function bruteForce(order, choice = []) {
  const line = order.quotes[choice.length];
  if (!line) return totalOf(order, choice);
  return Math.min(...line.map((quote, shop) => (quote ? bruteForce(order, [...choice, shop]) : Infinity)));
}

// Small numbers make ties and exactly met sums. A rate makes a shop's spend differ from its cost.
const orders = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(6, 60, 9000)).chain(([count, most]) => {
  const each = (item) => fc.array(item, { minLength: count, maxLength: count });
  const shop = fc.record({
    fee: fc.nat(most),
    freeFrom: fc.option(fc.nat(3 * most), { freq: 4 }),
    rate: fc.constantFrom(1, 1, 0.86, 1.17),
  });
  const line = each(fc.option(fc.nat(most), { freq: 5 })).filter((prices) => prices.some((price) => price !== null));
  return fc.tuple(each(shop), fc.array(line, { maxLength: 7, size: 'max' })).map(([shops, lines]) => ({
    shops,
    quotes: lines.map((prices) =>
      prices.map((spend, shop) => (spend === null ? null : { spend, cost: Math.round(spend * shops[shop].rate) })),
    ),
  }));
});

test('the split costs what brute force finds', () => {
  const property = fc.property(orders, (order) => {
    const { choice, cost, isExact } = cheapestSplit(order);
    expect([cost, totalOf(order, choice), isExact]).toEqual([bruteForce(order), cost, true]);
  });
  fc.assert(property, { seed: 16, numRuns: 1000 });
});

const topUp = {
  quotes: [
    [4500, 6000],
    [600, 500],
  ].map((prices) => prices.map((price) => ({ cost: price, spend: price }))),
  shops: [
    { fee: 500, freeFrom: 5000 },
    { fee: 0, freeFrom: null },
  ],
};

test('a dearer line is bought where it makes shipping free', () => {
  expect(cheapestSplit(topUp)).toEqual({ choice: [0, 0], cost: 5100, isExact: true });
});

test('a search that runs out of steps gives a real choice, and does not call it exact', () => {
  expect(cheapestSplit(topUp, 0)).toEqual({ choice: [0, 1], cost: 5500, isExact: false });
});
