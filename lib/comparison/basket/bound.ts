import type { Branch, Search, Way } from './search';

const ROUNDS = 30;

export interface Bound {
  /** Nothing in the branch costs less. */
  value: number;
  /** By shop: the Lagrange multiplier of its free-shipping sum. */
  rewards: number[];
}

export function rewardedCost({ shop, cost, share }: Way, rewards: number[]): number {
  return cost - (rewards[shop] as number) * share;
}

function cheapestWay(ways: Way[], rewards: number[]): Way {
  return ways.reduce((best, way) => (rewardedCost(way, rewards) < rewardedCost(best, rewards) ? way : best));
}

/**
 * A Lagrangian lower bound. Each free-shipping sum becomes a reward for buying there, so that every line can choose alone.
 * Any rewards give a true bound, and subgradient steps from `start` raise it. Each choice on the way is also tried for real.
 */
export function boundOf(search: Search, { ways, free, fees }: Branch, start: number[]): Bound {
  const rewards = [...start];
  let best: Bound = { value: Number.NEGATIVE_INFINITY, rewards: start };
  for (let round = 0, stride = 1.5; round < ROUNDS && search.mayImprove(best.value); round++) {
    search.step(ways.length);
    const chosen = ways.map((line) => cheapestWay(line, rewards));
    const shortfalls = rewards.map(() => 1);
    let value = free.reduce((sum, shop) => sum + (rewards[shop] as number), fees);
    for (const way of chosen) {
      value += rewardedCost(way, rewards);
      (shortfalls[way.shop] as number) -= way.share;
    }
    search.consider(chosen.map(({ shop }) => shop));
    if (value > best.value) best = { value, rewards: [...rewards] };
    else stride *= 0.7;

    const moving = free.filter((shop) => (shortfalls[shop] as number) > 0 || (rewards[shop] as number) > 0);
    const slope = moving.reduce((sum, shop) => sum + (shortfalls[shop] as number) ** 2, 0);
    if (slope < 1e-12) break;
    const length = (stride * (search.cost - value)) / slope;
    for (const shop of moving)
      rewards[shop] = Math.max(0, (rewards[shop] as number) + length * (shortfalls[shop] as number));
  }
  return best;
}
