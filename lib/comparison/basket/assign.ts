import { type Bound, rewardedCost } from './bound';
import type { Branch, Search, Way } from './search';

/** How finely a free-shipping sum is divided. Shares are rounded up, so this affects only speed. */
const PARTS = 512;

interface Line {
  index: number;
  /** The least regretted first. `regret` is what a way adds to the bound. */
  ways: (Way & { regret: number })[];
}

const partsOf = (share: number): number => Math.max(0, Math.ceil(share * PARTS - 1e-6));

/** The dearest first, since small lines are what fills a sum exactly. Ways that the bound rules out are left out. */
function linesOf(search: Search, { ways }: Branch, { value, rewards }: Bound): Line[] {
  const lines = ways.map((line, index) => {
    const least = Math.min(...line.map((way) => rewardedCost(way, rewards)));
    const regretted = line.map((way) => ({ ...way, regret: rewardedCost(way, rewards) - least }));
    const kept = regretted.filter(({ regret }) => regret === 0 || search.mayImprove(value + regret));
    return { index, ways: kept.sort((a, b) => a.regret - b.regret) };
  });
  const weightOf = ({ ways }: Line): number => (ways.length === 1 ? Number.MAX_VALUE : (ways[0]?.cost ?? 0));
  return lines.sort((a, b) => weightOf(b) - weightOf(a));
}

/** A knapsack table: `[depth][parts]` is the least that the lines from `depth` on add, in bringing a shop so many parts. */
function fillingCosts(search: Search, lines: Line[], shop: number, reward: number): Float64Array[] {
  const table = [new Float64Array(PARTS + 1).fill(Number.POSITIVE_INFINITY, 1)];
  for (const { ways } of lines.toReversed()) {
    search.step(10);
    const later = table[0] as Float64Array;
    const here = ways.find((way) => way.shop === shop);
    const elsewhere = ways.find((way) => way.shop !== shop)?.regret ?? Number.POSITIVE_INFINITY;
    const [taken, brings] = here ? [here.regret + reward * here.share, partsOf(here.share)] : [Infinity, 0];
    table.unshift(
      later.map((cost, parts) => Math.min(elsewhere + cost, taken + (later[Math.max(0, parts - brings)] as number))),
    );
  }
  return table;
}

/**
 * Tries every choice of a branch in which all shops are decided, but for those that the bounds rule out.
 * Returns whether `visits` were enough for that.
 */
export function assignLines(search: Search, branch: Branch, bound: Bound, visits: number): boolean {
  let visitsLeft = visits;
  const lines = linesOf(search, branch, bound);
  const rewardAt = (shop: number): number => bound.rewards[shop] as number;
  const tables = branch.free.map((shop) => ({ shop, costs: fillingCosts(search, lines, shop, rewardAt(shop)) }));
  const missing = bound.rewards.map(() => 1);
  const choice = lines.map(() => 0);

  const visit = (depth: number, floor: number): void => {
    if (visitsLeft-- < 0) return;
    search.step();
    const line = lines[depth];
    if (!line) {
      search.consider(choice);
      return;
    }
    for (const { shop, costs } of tables) {
      const left = missing[shop] as number;
      if (!search.mayImprove(floor + (costs[depth]?.[partsOf(left)] as number) - rewardAt(shop) * left)) return;
    }
    for (const { shop, share, regret } of line.ways) {
      const before = missing[shop] as number;
      // The bound has counted a reward for all of the share, but none is earned beyond the sum.
      const next = floor + regret + rewardAt(shop) * Math.max(0, share - before);
      if (!search.mayImprove(next)) continue;
      choice[line.index] = shop;
      missing[shop] = Math.max(0, before - share);
      visit(depth + 1, next);
      missing[shop] = before;
    }
  };
  visit(0, bound.value);
  return visitsLeft >= 0;
}
