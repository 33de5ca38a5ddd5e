import { type Money, toNumber } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';

export type Steps = [times: number[], prices: (number | null)[]];
export type Span = [from: number, to: number];

/** The currency of the newest sure price, which is the one a chart shows. */
export function currentCurrency(history: Observation[]): Money['currency'] {
  return history.findLast((entry) => entry.sure && entry.price)?.price?.currency ?? null;
}

/** The corners of a step line. Unsure entries are left out; no price, or another currency, leaves a gap. */
export function stepsOf(history: Observation[], currency: Money['currency']): Steps {
  const entries = history.filter((entry) => entry.sure || !entry.price);
  const times = entries.map((entry) => entry.firstAt);
  const prices = entries.map(({ price }) => (price && price.currency === currency ? toNumber(price) : null));
  const last = entries.at(-1);
  if (last && last.lastAt > last.firstAt) {
    times.push(last.lastAt);
    prices.push(prices.at(-1) ?? null);
  }
  return [times, prices];
}

/** Puts lines on one time axis. Each holds its price, or its gap, from a corner to the next, and is undefined outside. */
export function alignSteps(lines: Steps[]): [times: number[], ...prices: (number | null | undefined)[][]] {
  const axis = [...new Set(lines.flatMap(([times]) => times))].sort((a, b) => a - b);
  const aligned = lines.map(([times, prices]) => {
    let corner = -1;
    return axis.map((at) => {
      if (times[corner + 1] === at) return prices[++corner];
      return corner < times.length - 1 ? prices[corner] : undefined;
    });
  });
  return [axis, ...aligned];
}

/** When the offer was sold out. Each span lasts until the next reading that says otherwise. */
export function soldOutSpans(history: Observation[]): Span[] {
  const spans: Span[] = [];
  history.forEach((entry, index) => {
    if (entry.availability !== 'OutOfStock') return;
    const to = history[index + 1]?.firstAt ?? entry.lastAt;
    const previous = spans.at(-1);
    if (previous?.[1] === entry.firstAt) previous[1] = to;
    else spans.push([entry.firstAt, to]);
  });
  return spans;
}

/** The entry that held at a time, leaving out unsure ones as the line does. */
export function entryAt(history: Observation[], at: number): Observation | undefined {
  return history.findLast((entry) => entry.firstAt <= at && (entry.sure || !entry.price));
}
