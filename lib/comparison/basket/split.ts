import { assignLines } from './assign';
import { type Bound, boundOf } from './bound';
import type { Carrier, Order } from './order';
import { type Branch, Search } from './search';

/** About a second of work. The problem is NP-hard, so some order always needs more than any limit. */
export const MOST_STEPS = 10_000_000;

const FIRST_VISITS = 2000;

type Bounded = { branch: Branch; bound: Bound };
const lowestFirst = (a: Bounded, b: Bounded): number => a.bound.value - b.bound.value;

export interface Split {
  /** The shop for each line. */
  choice: number[];
  cost: number;
  /** False where the search ran out of steps: the choice is then the cheapest that it found. */
  isExact: boolean;
}

function rootOf({ quotes, shops }: Order): Branch {
  const ways = quotes.map((line) =>
    line.flatMap((quote, shop) =>
      quote ? [{ shop, cost: quote.cost, share: Math.min(1, quote.spend / (shops[shop]?.freeFrom || 1)) }] : [],
    ),
  );
  return { ways, free: [], fees: 0 };
}

/** A shop is left out, is paid its fee, or gets enough to ship free. */
function branchesAt(branch: Branch, shop: number, { fee, freeFrom }: Carrier): Branch[] {
  const without = branch.ways.map((line) => line.filter((way) => way.shop !== shop));
  const reach = branch.ways.flat().reduce((sum, way) => sum + (way.shop === shop ? way.share : 0), 0);
  return [
    ...(without.every((line) => line.length > 0) ? [{ ...branch, ways: without }] : []),
    ...(freeFrom !== null && reach > 1 - 1e-9 ? [{ ...branch, free: [...branch.free, shop] }] : []),
    { ...branch, fees: branch.fees + fee },
  ];
}

/** Returns the fully decided branches that a quick try could not settle. */
function explore(search: Search, { branch, bound }: Bounded, undecided: number[]): Bounded[] {
  if (!search.mayImprove(bound.value)) return [];
  const [shop, ...rest] = undecided;
  if (shop === undefined) return assignLines(search, branch, bound, FIRST_VISITS) ? [] : [{ branch, bound }];
  return branchesAt(branch, shop, search.order.shops[shop] as Carrier)
    .map((child) => ({ branch: child, bound: boundOf(search, child, bound.rewards) }))
    .sort(lowestFirst)
    .flatMap((child) => explore(search, child, rest));
}

/** Hard branches take turns, since a cheaper choice in one often rules out the rest. */
function settle(search: Search, hard: Bounded[], visits: number): void {
  const left = hard
    .map(({ branch, bound }) => ({ branch, bound: boundOf(search, branch, bound.rewards) }))
    .sort(lowestFirst)
    .filter(({ branch, bound }) => search.mayImprove(bound.value) && !assignLines(search, branch, bound, visits));
  if (left.length > 0) settle(search, left, visits * 8);
}

/** The cheapest way to buy every line, each from one shop, by branch and bound. Every line must have a quote. */
export function cheapestSplit(order: Order, steps = MOST_STEPS): Split {
  const search = new Search(order, steps);
  const root = rootOf(order);
  const bound = boundOf(
    search,
    root,
    order.shops.map(() => 0),
  );
  // The shops that are cheapest most often decide the most.
  const wins = (shop: number): number => search.choice.filter((chosen) => chosen === shop).length;
  const charging = order.shops.flatMap(({ fee, freeFrom }, shop) => (fee > 0 && freeFrom !== 0 ? [shop] : []));
  charging.sort((a, b) => wins(b) - wins(a));
  settle(search, explore(search, { branch: root, bound }, charging), FIRST_VISITS * 8);
  return { choice: search.choice, cost: search.cost, isExact: !search.isSpent };
}
