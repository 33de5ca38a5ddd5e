import type { Alert, AlertMemory, AlertRule } from '@/lib/core/alert';
import { compareAmounts, type Money, subtract } from '@/lib/core/money/money';

/** A new price, beside the earlier ones of its series. Each of those is null for the first price. */
export interface Move extends Pick<AlertMemory, 'peak' | 'told'> {
  price: Money;
  previous: Money | null;
  lowest: Money | null;
}

/** What to announce, and the earlier price to name beside the new one. */
export type Hit = Pick<Alert, 'kind' | 'previous'>;

type Rules = { [Kind in AlertRule['kind']]: (move: Move, rule: Extract<AlertRule, { kind: Kind }>) => Hit | null };

const DEFAULT_DROP_PERCENT = 2;

function isBelow(price: Money, other: Money | null): boolean {
  return other !== null && compareAmounts(price, other) < 0;
}

function dropFromPeak({ price, peak }: Move, percent: number): Hit | null {
  if (!peak || !isBelow(price, peak)) return null;
  // Whole numbers on both sides, so that a drop of exactly the percentage counts.
  const fall = subtract(peak, price);
  const hasFallenEnough = fall.units * 10 ** peak.scale * 100 >= percent * peak.units * 10 ** fall.scale;
  return hasFallenEnough ? { kind: 'drop', previous: peak } : null;
}

/** A target with no currency, as a file may give one, is in the shop's. */
export function meetsTarget(rule: AlertRule, price: Money | null): boolean {
  if (rule.kind !== 'target' || !price) return false;
  return (rule.target.currency ?? price.currency) === price.currency && !isBelow(rule.target, price);
}

/** One entry for each kind of `AlertRule`. */
const RULES: Rules = {
  default: (move) => dropFromPeak(move, DEFAULT_DROP_PERCENT),
  percent: (move, { percent }) => dropFromPeak(move, percent),
  target: ({ price, previous, told }, rule) =>
    meetsTarget(rule, price) && (!told || isBelow(price, told)) ? { kind: 'target', previous } : null,
  lowest: ({ price, lowest }) => (isBelow(price, lowest) ? { kind: 'lowest', previous: lowest } : null),
  any: ({ price, previous }) =>
    previous && compareAmounts(price, previous) !== 0 ? { kind: 'change', previous } : null,
};

export function applyRule(rule: AlertRule, move: Move): Hit | null {
  return RULES[rule.kind](move, rule as never);
}
