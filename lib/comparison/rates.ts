import { minorDigits } from '@/lib/core/money/currency';
import { type Money, nearest, toNumber } from '@/lib/core/money/money';
import { type DailyRates, dailyRatesSchema, type Terms } from '@/lib/core/terms';

export const ECB_RATES_URL = 'https://www.ecb.europa.eu/stats/eurofxref/eurofxref-daily.xml';

export interface Rate {
  rate: number;
  /** The day that it is of. */
  at: number;
}

/** An amount, and the date of the rate where it was converted. */
export interface Figure {
  amount: Money;
  rateAt: number | null;
}

/** Reads the ECB's daily file. The worker has no XML parser, and the file is one flat list of `Cube` elements. */
export function parseDailyRates(xml: string): DailyRates | null {
  const cubes = [...xml.matchAll(/<Cube\s([^<>]{1,200})>/g)].map(([, attributes = '']) =>
    Object.fromEntries([...attributes.matchAll(/(\w+)=["']([^"']*)/g)].map(([, name, value]) => [name, value])),
  );
  const rates = cubes.filter(({ currency }) => currency).map(({ currency, rate }) => [currency, Number(rate)]);
  // Noon is the same date in nearly every time zone.
  const at = Date.parse(`${cubes.find(({ time }) => time)?.time}T12:00:00Z`);
  const isWhole = rates.length > 0 && xml.includes('</gesmes:Envelope>');
  return (isWhole && dailyRatesSchema.safeParse({ at, perEuro: Object.fromEntries(rates) }).data) || null;
}

/** A typed rate comes before the ECB's. */
function directRate(from: string, to: string, { typedRates, dailyRates }: Terms): Rate | null {
  const typed = typedRates.find((each) => [from, to].includes(each.from) && [from, to].includes(each.to));
  if (typed) return { rate: typed.from === from ? typed.rate : 1 / typed.rate, at: typed.at };
  const [source, target] = [from, to].map((code) => (code === 'EUR' ? 1 : dailyRates?.perEuro[code]));
  return dailyRates && source && target ? { rate: target / source, at: dailyRates.at } : null;
}

/** Between two different currencies, by way of the home currency where neither is it. */
export function rateBetween(from: string, to: string, terms: Terms): Rate | null {
  const home = terms.homeCurrency;
  if (!home || home === from || home === to) return directRate(from, to, terms);
  const [toHome, onward] = [directRate(from, home, terms), directRate(home, to, terms)];
  if (!toHome || !onward) return directRate(from, to, terms);
  return { rate: toHome.rate * onward.rate, at: Math.min(toHome.at, onward.at) };
}

/** Null where there is no rate, as there never is for an unknown currency. */
export function convert(amount: Money, to: string | null, terms: Terms): Figure | null {
  if (amount.currency === to) return { amount, rateAt: null };
  const found = amount.currency && to ? rateBetween(amount.currency, to, terms) : null;
  return found && { amount: nearest(toNumber(amount) * found.rate, minorDigits(to), to), rateAt: found.at };
}

/** The currency to compare amounts in: their own where they share one, else the home currency, else the commonest. */
export function commonCurrency(amounts: Money[], { homeCurrency }: Terms): string | null {
  const byCurrency = [...Map.groupBy(amounts, ({ currency }) => currency)];
  if (byCurrency.length > 1 && homeCurrency) return homeCurrency;
  return byCurrency.sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? null;
}

/** The oldest of the rates that went into a sum. */
export function oldestRate(figures: Pick<Figure, 'rateAt'>[]): number | null {
  const dates = figures.flatMap(({ rateAt }) => rateAt ?? []);
  return dates.length > 0 ? Math.min(...dates) : null;
}
