import type { Alert } from '@/lib/core/alert';
import type { AlertRule, PriceMemory } from '@/lib/core/alert-rule';
import { higher } from '@/lib/core/history';
import { compareAmounts, type Money, subtract } from '@/lib/core/money/money';
import { DAY } from '@/lib/core/time';

/** A new price, beside the earlier ones of its series. Each of those is null for the first price. */
export interface Move {
  price: Money;
  at: number;
  previous: Money | null;
  lowest: Money | null;
  /** Given for a price that is paid again and again, whose rises matter too. */
  recurring?: { highest: Money | null } | undefined;
}

/** What to announce, and the earlier price to name beside the new one. */
export type Hit = Pick<Alert, 'kind' | 'previous'>;

type Rules = {
  [Kind in AlertRule['kind']]: (move: Move & PriceMemory, rule: Extract<AlertRule, { kind: Kind }>) => Hit | null;
};

const DEFAULT_PERCENT = 2;
/** A rise counts once it has been seen for this long. A price that flaps is then announced only once. */
const LASTING = DAY;
/** A price this far over the target has missed it, however briefly. */
const CLEAR_MISS_PERCENT = 10;

function isBelow(price: Money, other: Money | null): boolean {
  return other !== null && compareAmounts(price, other) < 0;
}

/** Whole numbers on both sides, so that exactly the percentage counts. */
function reachesPercent(part: Money, whole: Money, percent: number): boolean {
  return part.units * 10 ** whole.scale * 100 >= percent * whole.units * 10 ** part.scale;
}

export function isDrop(from: Money, to: Money, percent = DEFAULT_PERCENT): boolean {
  return isBelow(to, from) && reachesPercent(subtract(from, to), from, percent);
}

function dropFromPeak({ price, peak }: Move & PriceMemory, percent: number): Hit | null {
  return peak && isDrop(peak, price, percent) ? { kind: 'drop', previous: peak } : null;
}

/** A target with no currency, as a file may give one, is in the shop's. */
export function meetsTarget(rule: AlertRule, price: Money | null): boolean {
  if (rule.kind !== 'target' || !price) return false;
  return (rule.target.currency ?? price.currency) === price.currency && !isBelow(rule.target, price);
}

/** One entry for each kind of `AlertRule`. */
const RULES: Rules = {
  default: (move) => dropFromPeak(move, DEFAULT_PERCENT),
  percent: (move, { percent }) => dropFromPeak(move, percent),
  target: ({ price, previous, told }, rule) =>
    meetsTarget(rule, price) && (!told || isBelow(price, told)) ? { kind: 'target', previous } : null,
  lowest: ({ price, lowest }) => (isBelow(price, lowest) ? { kind: 'lowest', previous: lowest } : null),
  any: ({ price, previous }) =>
    previous && compareAmounts(price, previous) !== 0 ? { kind: 'change', previous } : null,
  stock: () => null,
};

/** The memory of a user who has just seen this price: drops count from here. */
export function startingFrom(rule: AlertRule, price: Money): PriceMemory {
  return { peak: price, told: meetsTarget(rule, price) ? price : null, levels: [] };
}

function levelsWith(levels: PriceMemory['levels'], { price, at }: Move): PriceMemory['levels'] {
  const under = levels.filter((level) => isBelow(level.price, price));
  const all = [...under, { price, since: levels[under.length]?.since ?? at }];
  // None is later than now, in case the clock was set back.
  return all.map((level) => ({ ...level, since: Math.min(level.since, at) }));
}

function hasMissedTarget(rule: AlertRule, price: Money, lasting: Money | undefined): boolean {
  if (rule.kind !== 'target') return true;
  const isClear = reachesPercent(subtract(price, rule.target), rule.target, CLEAR_MISS_PERCENT);
  return isClear || (lasting !== undefined && isBelow(rule.target, lasting));
}

function withRises(rule: AlertRule, memory: PriceMemory, move: Move): PriceMemory {
  const levels = levelsWith(memory.levels, move);
  const highestLasting = levels.findLastIndex(({ since }) => move.at - since >= LASTING);
  const lasting = levels[highestLasting]?.price;
  const peak = memory.peak ?? move.previous ?? move.price;
  return {
    peak: lasting ? higher(peak, lasting) : peak,
    told: hasMissedTarget(rule, move.price, lasting) ? null : memory.told,
    levels: levels.slice(Math.max(highestLasting, 0)),
  };
}

/** A new high is told at once. A return to an earlier price may be a flap, so it has to last. */
function riseFrom(before: PriceMemory, { peak }: PriceMemory, { price, previous, recurring }: Move): Hit | null {
  const known = before.peak ?? previous;
  const risen = recurring && isBelow(recurring.highest ?? price, price) ? price : peak;
  if (!recurring || !known || !risen || !isBelow(known, risen)) return null;
  return reachesPercent(subtract(risen, known), known, DEFAULT_PERCENT) ? { kind: 'rise', previous: known } : null;
}

/** What a rule makes of a price that can be paid, and what to remember of it. */
export function judgePrice(rule: AlertRule, before: PriceMemory, move: Move): { hit: Hit | null; memory: PriceMemory } {
  const memory = withRises(rule, before, move);
  const hit =
    RULES[rule.kind]({ ...move, ...memory }, rule as never) ??
    (rule.kind === 'default' ? riseFrom(before, memory, move) : null);
  return { hit, memory: hit ? startingFrom(rule, move.price) : memory };
}
