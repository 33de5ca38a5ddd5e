import type { Order } from '@/lib/comparison/basket/order';
import { cheapestSplit } from '@/lib/comparison/basket/split';
import { printTimes, timed } from './support/report';

const ORDERS = 40;

/** Prices in cents, and how far a shop's price may lie from the usual one. */
const KINDS = {
  groceries: { least: 80, most: 900, spread: 0.2 },
  'groceries, near-equal prices': { least: 80, most: 900, spread: 0.03 },
  household: { least: 300, most: 4000, spread: 0.15 },
  electronics: { least: 1000, most: 60_000, spread: 0.08 },
};

let seed = 1;
function between(least: number, most: number): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return least + (seed / 2_147_483_647) * (most - least);
}

/** Every shop charges shipping, and waives it from 20 to 100. It lacks one product in ten. */
function orderOf(lines: number, shops: number, { least, most, spread }: typeof KINDS.groceries): Order {
  const quotesOf = (usual: number): Order['quotes'][number] =>
    Array.from({ length: shops }, (_, shop) => {
      const price = Math.round(usual * between(1 - spread, 1 + spread));
      return shop > 0 && between(0, 1) < 0.1 ? null : { cost: price, spend: price };
    });
  return {
    quotes: Array.from({ length: lines }, () => quotesOf(least * (most / least) ** between(0, 1))),
    shops: Array.from({ length: shops }, () => ({
      fee: Math.round(between(3, 8)) * 100 - 1,
      freeFrom: Math.round(between(2, 10)) * 1000,
    })),
  };
}

for (const [lines, shops, orders] of [
  [30, 10, ORDERS],
  [60, 15, 3],
] as const) {
  for (const [name, kind] of Object.entries(KINDS)) {
    const times: number[] = [];
    let exact = 0;
    for (let run = 0; run < orders; run++) {
      const order = orderOf(lines, shops, kind);
      times.push(await timed(() => (exact += Number(cheapestSplit(order).isExact))));
    }
    printTimes(`${lines} × ${shops}, ${name}: ${exact} exact`, times);
  }
}
