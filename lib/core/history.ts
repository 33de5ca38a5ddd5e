import { sameSeries } from './entries';
import { compareAmounts, type Money, sameMoney, toNumber } from './money/money';
import type { Observation } from './observation';
import type { Series, Summary } from './summary';

const RECENT_PRICES = 24;

const NO_SERIES: Series = { lastSure: null, first: null, lowest: null, highest: null, recent: [] };
export const NO_HISTORY: Summary = { ...NO_SERIES, latest: null, otherSeries: [] };

export function lower(a: Money | null, b: Money): Money {
  return a && compareAmounts(a, b) < 0 ? a : b;
}

export function higher(a: Money | null, b: Money): Money {
  return a && compareAmounts(a, b) > 0 ? a : b;
}

function allSeries({ latest, otherSeries, ...current }: Summary): Series[] {
  return current.lastSure ? [current, ...otherSeries] : [];
}

function holds({ lastSure }: Series, entry: Observation): boolean {
  return lastSure !== null && sameSeries(lastSure, entry);
}

/** The earlier prices that an entry can be compared with. */
export function seriesOf(summary: Summary, entry: Observation): Series {
  return allSeries(summary).find((series) => holds(series, entry)) ?? NO_SERIES;
}

/** The last entry that was sure, with or without a price. */
export function lastKnown({ latest, lastSure }: Summary): Observation | null {
  return latest?.sure ? latest : lastSure;
}

/** Whether an entry's price is under the last sure one of its series. */
export function hasFallen(summary: Summary, entry: Observation): boolean {
  const last = seriesOf(summary, entry).lastSure?.price;
  return Boolean(entry.price && last && compareAmounts(entry.price, last) < 0);
}

/** The summary after one more entry, or after its last entry has been extended. */
export function summaryWith(summary: Summary, entry: Observation): Summary {
  const { price } = entry;
  if (!price || !entry.sure) return { ...summary, latest: entry };
  const series = seriesOf(summary, entry);
  const isUnchanged = sameMoney(series.lastSure?.price ?? null, price);
  return {
    latest: entry,
    lastSure: entry,
    first: series.first ?? (entry.isBeforeWatch ? null : price),
    lowest: lower(series.lowest, price),
    highest: higher(series.highest, price),
    recent: isUnchanged ? series.recent : [...series.recent, toNumber(price)].slice(-RECENT_PRICES),
    otherSeries: allSeries(summary).filter((other) => !holds(other, entry)),
  };
}

/** Takes a history, oldest first. */
export function summarize(history: Observation[]): Summary {
  return history.reduce(summaryWith, NO_HISTORY);
}

/** A history from the first sure price of its current series, less the prices of any other. */
export function currentSeries(history: Observation[]): Observation[] {
  const last = history.findLast((entry) => entry.sure && entry.price);
  if (!last) return [];
  const comparable = history.filter((entry) => !entry.price || sameSeries(entry, last));
  return comparable.slice(comparable.findIndex((entry) => entry.sure && entry.price));
}
