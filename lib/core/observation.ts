import { z } from 'zod';
import { sameMoney } from './money/money';
import type { Reading } from './reading';
import { availabilitySchema, moneySchema, sourceSchema, timeSchema } from './values';

/** One entry of a watch's history: what every reading from `firstAt` to `lastAt` said. */
export const observationSchema = z.object({
  watchId: z.string(),
  firstAt: timeSchema,
  lastAt: timeSchema,
  /** Null where the offer was sold out and showed none. */
  price: moneySchema.nullable(),
  listPrice: moneySchema.nullable(),
  isRange: z.boolean(),
  availability: availabilitySchema.nullable(),
  sure: z.boolean(),
  source: sourceSchema.nullable(),
});
export type Observation = z.infer<typeof observationSchema>;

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
