import type { ComparisonBackup } from '@/lib/core/comparison-backup';
import { baskets, listBaskets, terms } from './comparison';

export async function readComparison(): Promise<ComparisonBackup> {
  return { terms: await terms.get(), baskets: await listBaskets() };
}

function withMissing<Item>(own: Item[], incoming: Item[], keyOf: (item: Item) => string): Item[] {
  const known = new Set(own.map(keyOf));
  return [...own, ...incoming.filter((item) => !known.has(keyOf(item)))];
}

/** What is here stays, but shipping that the user typed comes before what a page said. */
export async function mergeComparison(incoming: ComparisonBackup): Promise<void> {
  const theirs = incoming.terms;
  await baskets.update(({ all }) => ({ all: withMissing(all, incoming.baskets, ({ id }) => id) }));
  await terms.update((own) => {
    const typed = [own, theirs].map(({ shipping }) => shipping.filter(({ source }) => source === 'user'));
    return {
      homeCurrency: own.homeCurrency ?? theirs.homeCurrency,
      dailyRates: own.dailyRates ?? theirs.dailyRates,
      typedRates: withMissing(own.typedRates, theirs.typedRates, ({ from, to }) => [from, to].sort().join()),
      shipping: [...typed, own.shipping, theirs.shipping].reduce((all, more) =>
        withMissing(all, more, ({ shop }) => shop),
      ),
      units: own.units === 'pack' ? theirs.units : own.units,
    };
  });
}
