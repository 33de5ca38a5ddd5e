import { plainEntry } from '@/lib/core/entries';
import type { Observation } from '@/lib/core/observation';
import type { Terms } from '@/lib/core/terms';
import type { PriceList } from '../prices';
import type { Line } from './parcel';
import { planBasket } from './plan';

const MOST_POINTS = 40;
/** A chart can do with a split that is nearly the cheapest. */
const STEPS_A_POINT = 100_000;

/** The histories of a basket's offers, oldest first, by watch id. */
export type Histories = Map<string, Observation[]>;

function pricesThen(at: number, histories: Histories): PriceList {
  return ({ id }) => {
    const entry = histories.get(id)?.findLast(({ firstAt, sure, price }) => firstAt <= at && (sure || !price));
    return entry && !entry.isRange && entry.availability !== 'OutOfStock' ? entry.price : null;
  };
}

/** The times at which a price changed, thinned evenly, from when every line had been seen. */
function changeTimes(lines: Line[], histories: Histories): number[] {
  const historiesOf = ({ product }: Line): Observation[][] => product.map(({ id }) => histories.get(id) ?? []);
  const firstSeen = (line: Line): number => Math.min(...historiesOf(line).map(([first]) => first?.firstAt ?? Infinity));
  const start = Math.max(...lines.map(firstSeen));
  const all = new Set(lines.flatMap(historiesOf).flatMap((history) => history.map(({ firstAt }) => firstAt)));
  const times = [...all].filter((at) => at >= start).sort((a, b) => a - b);
  if (times.length <= MOST_POINTS) return times;
  return Array.from(
    { length: MOST_POINTS },
    (_, index) => times[Math.round((index * (times.length - 1)) / (MOST_POINTS - 1))] as number,
  );
}

/** What the basket would have cost, at today's shipping and rates, as a history. It has no price where a line had none. */
export function* totalsOf(
  lines: Line[],
  histories: Histories,
  currency: string | null,
  terms: Terms,
  now: number,
): Iterable<Observation> {
  const times = changeTimes(lines, histories);
  for (const [index, firstAt] of times.entries()) {
    const { split, missing } = planBasket(lines, {
      terms,
      currency,
      prices: pricesThen(firstAt, histories),
      steps: STEPS_A_POINT,
    });
    const price = missing.length === 0 ? split.amount : null;
    const lastAt = Math.max(firstAt, (times[index + 1] ?? now) - 1);
    yield plainEntry(firstAt, lastAt, price);
  }
}
