import type { Alert, AlertMemory, AlertRule } from '@/lib/core/alert';
import type { Money } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';
import type { Reading } from '@/lib/core/reading';
import { higher, lower, sameSeries } from '@/lib/core/summary';
import type { Watch } from '@/lib/core/watch';
import { applyRule, type Hit, meetsTarget } from './rules';

export type News = Pick<Alert, 'kind' | 'price' | 'previous'>;
type Judged = Pick<Watch, 'rule' | 'alertMemory' | 'summary'>;

/** The memory of a watch whose user has just seen this price: drops count from here. */
export function startingFrom(memory: AlertMemory, rule: AlertRule, price: Money | null): AlertMemory {
  return { ...memory, peak: price, told: meetsTarget(rule, price) ? price : null, saidMaybe: false };
}

function startsSeries({ summary }: Judged, entry: Observation): boolean {
  return summary.lastSure !== null && !sameSeries(summary.lastSure, entry);
}

function hitOf(watch: Judged, entry: Observation): Hit | null {
  if (!entry.price) return null;
  const { rule, alertMemory, summary } = watch;
  if (startsSeries(watch, entry)) {
    // Only a target in a named currency needs no earlier price to be compared with.
    const isComparable = rule.kind === 'target' && rule.target.currency !== null && !entry.isRange;
    return isComparable ? applyRule(rule, { ...alertMemory, price: entry.price, previous: null, lowest: null }) : null;
  }
  const previous = summary.lastSure?.price ?? null;
  return applyRule(rule, { ...alertMemory, price: entry.price, previous, lowest: summary.lowest });
}

function memoryAfter(watch: Judged, entry: Observation, wasAnnounced: boolean): AlertMemory {
  const { rule, alertMemory: memory } = watch;
  const { price, sure, availability } = entry;
  if (!price || !sure) return memory;
  const isNewSeries = startsSeries(watch, entry);
  const peak = wasAnnounced || isNewSeries ? price : higher(memory.peak, price);
  // A price in another currency neither meets the target nor misses it.
  const isForeign = rule.kind === 'target' && (rule.target.currency ?? price.currency) !== price.currency;
  if (isForeign) return { ...memory, peak, saidMaybe: false };
  if (wasAnnounced || (isNewSeries && memory.told?.currency !== price.currency))
    return startingFrom(memory, rule, price);
  // A price that cannot be paid has told the user nothing.
  const told = availability === 'OutOfStock' ? memory.told : lower(memory.told, price);
  return {
    ...memory,
    peak,
    told: meetsTarget(rule, price) ? told : null,
    saidMaybe: false,
  };
}

/** What a new entry gives to tell, and what to remember of it. `watch` is as it was before the entry. */
export function judge(watch: Judged, entry: Observation, pick: Reading['pick']): { news: News[]; memory: AlertMemory } {
  const before = watch.alertMemory;
  const price = entry.sure ? entry.price : null;
  const isBack = before.soldOut && entry.availability === 'InStock';
  const hit = entry.availability === 'OutOfStock' ? null : hitOf(watch, entry);
  const isMaybe = hit !== null && !entry.sure;
  const isPickLost = pick === 'missing' && entry.price !== null;

  const news: News[] = [];
  if (isBack) news.push({ kind: 'restock', price, previous: (price && hit?.previous) ?? null });
  else if (hit && entry.sure) news.push({ ...hit, price });
  else if (isMaybe && !before.saidMaybe) news.push({ kind: 'maybe-changed', price: null, previous: hit.previous });
  const memory = memoryAfter(watch, entry, news.length > 0);
  if (isPickLost && !before.saidPickLost) news.push({ kind: 'pick-lost', price, previous: null });

  return {
    news,
    memory: {
      ...memory,
      soldOut: entry.availability ? entry.availability === 'OutOfStock' : before.soldOut,
      saidMaybe: memory.saidMaybe || isMaybe,
      saidPickLost: isPickLost || (before.saidPickLost && pick !== 'used'),
    },
  };
}
