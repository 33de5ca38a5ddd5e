import { compareAmounts, type Money, sameMoney, toNumber } from './money/money';
import type { Observation } from './observation';
import type { Summary } from './watch';

const RECENT_PRICES = 24;

export const NO_HISTORY: Summary = {
  latest: null,
  lastSure: null,
  first: null,
  lowest: null,
  highest: null,
  recent: [],
};

/** Prices are compared only within a series: one currency, and all of them ranges or none. */
export function sameSeries(a: Observation, b: Observation): boolean {
  return a.price?.currency === b.price?.currency && a.isRange === b.isRange;
}

/** A reading that is silent on stock does not contradict one that says "in stock". */
export function sameStock(a: Observation, b: Observation): boolean {
  return (a.availability === 'OutOfStock') === (b.availability === 'OutOfStock');
}

export function lower(a: Money | null, b: Money): Money {
  return a && compareAmounts(a, b) < 0 ? a : b;
}

export function higher(a: Money | null, b: Money): Money {
  return a && compareAmounts(a, b) > 0 ? a : b;
}

/** The summary after one more entry, or after its last entry has been extended. */
export function summaryWith(summary: Summary, entry: Observation): Summary {
  const { price } = entry;
  if (!price || !entry.sure) return { ...summary, latest: entry };
  const series = summary.lastSure && sameSeries(summary.lastSure, entry) ? summary : NO_HISTORY;
  const isUnchanged = sameMoney(series.lastSure?.price ?? null, price);
  return {
    latest: entry,
    lastSure: entry,
    first: series.first ?? price,
    lowest: lower(series.lowest, price),
    highest: higher(series.highest, price),
    recent: isUnchanged ? series.recent : [...series.recent, toNumber(price)].slice(-RECENT_PRICES),
  };
}

/** Takes a history, oldest first. */
export function summarize(history: Observation[]): Summary {
  return history.reduce(summaryWith, NO_HISTORY);
}

/** The sure, priced entries since the currency last changed. */
export function currentSeries(history: Observation[]): Observation[] {
  const priced = history.filter((entry) => entry.sure && entry.price);
  const last = priced.at(-1);
  return last ? priced.slice(priced.findLastIndex((entry) => !sameSeries(entry, last)) + 1) : [];
}
