import * as z from 'zod';
import { shippingSchema } from './shipping';
import { timeSchema } from './values';

const currencySchema = z.string().regex(/^[A-Z]{3}$/);
const rateSchema = z.number().min(1e-9).max(1e9);

/** The European Central Bank's rates of one day: how much of each currency a euro buys. */
export const dailyRatesSchema = z.object({ at: timeSchema, perEuro: z.record(currencySchema, rateSchema) });
export type DailyRates = z.infer<typeof dailyRatesSchema>;

/** One `from` is worth `rate` of `to`. */
export const typedRateSchema = z.object({ from: currencySchema, to: currencySchema, rate: rateSchema, at: timeSchema });

const shopShippingSchema = shippingSchema.extend({ shop: z.string(), source: z.enum(['page', 'user']) });

/** All that it takes, beside their prices, to compare offers. */
export const termsSchema = z.object({
  homeCurrency: currencySchema.nullable(),
  dailyRates: dailyRatesSchema.nullable(),
  typedRates: z.array(typedRateSchema),
  shipping: z.array(shopShippingSchema),
  /** "pack" gives each unit price in the system that its pack is labelled in. */
  units: z.enum(['pack', 'metric', 'us']),
});
export type Terms = z.infer<typeof termsSchema>;

export const NO_TERMS: Terms = { homeCurrency: null, dailyRates: null, typedRates: [], shipping: [], units: 'pack' };
