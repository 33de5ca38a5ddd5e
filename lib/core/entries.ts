import { type Money, sameMoney } from './money/money';
import type { Observation } from './observation';
import type { Reading } from './reading';

export function observationOf(watchId: string, { price, sure, fields }: Reading, at: number): Observation {
  return {
    watchId,
    firstAt: at,
    lastAt: at,
    price: price?.value ?? null,
    listPrice: fields.listPrice?.value ?? null,
    isRange: price?.isRange ?? false,
    availability: fields.availability?.value ?? null,
    sure: sure || !price,
    source: price?.source ?? null,
  };
}

/** An entry that says no more than a price, such as a basket's total. */
export function plainEntry(firstAt: number, lastAt: number, price: Money | null): Observation {
  const unsaid = { watchId: '', listPrice: null, availability: null, source: null };
  return { ...unsaid, firstAt, lastAt, price, isRange: false, sure: true };
}

/** Prices are compared only within a series: one currency, and all of them ranges or none. */
export function seriesKey({ price, isRange }: Pick<Observation, 'price' | 'isRange'>): string {
  return `${price?.currency ?? 'unknown'}${isRange ? ' from' : ''}`;
}

export function sameSeries(a: Observation, b: Observation): boolean {
  return seriesKey(a) === seriesKey(b);
}

/** A reading that is silent on stock does not contradict one that says "in stock". */
export function sameStock(a: Observation, b: Observation): boolean {
  return (a.availability ?? 'InStock') === (b.availability ?? 'InStock');
}

/** Whether two readings give the same price and stock, and are as sure of it. */
export function showsTheSame(a: Observation, b: Observation): boolean {
  return sameMoney(a.price, b.price) && a.isRange === b.isRange && sameStock(a, b) && a.sure === b.sure;
}
