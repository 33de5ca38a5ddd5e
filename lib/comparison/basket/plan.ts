import { meetsTarget } from '@/lib/alerts/rules';
import { minorDigits } from '@/lib/core/money/currency';
import { compareAmounts, type Money, toNumber } from '@/lib/core/money/money';
import type { Terms } from '@/lib/core/terms';
import type { PriceList } from '../prices';
import { commonCurrency, convert, type Figure } from '../rates';
import { shippingOf } from '../shipping';
import type { Carrier } from './order';
import { type Bill, billOf, type Item, itemsOf, type Line, sellerOf } from './parcel';
import { cheapestSplit } from './split';

export interface Plan {
  /** The cheapest way to buy every line that has a price. */
  split: Bill;
  isExact: boolean;
  /** A split that may be cheaper, but at shops whose shipping is unknown. */
  unproven: Bill | null;
  /** What each shop alone would cost: those that have the most first, then those with known shipping, then the cheapest. */
  singles: Bill[];
  /** The lines that no shop has a usable price for. */
  missing: Line[];
  /** The currencies of offers that were left out for want of a rate. */
  unconverted: (string | null)[];
}

interface Planning {
  terms: Terms;
  prices: PriceList;
  /** The currency of the total. Without one, the offers decide. */
  currency?: string | null | undefined;
  steps?: number;
}

const inMinorUnits = (amount: Money): number => Math.round(toNumber(amount) * 10 ** minorDigits(amount.currency));

/** Whether the total covers the whole basket, shipping and all. */
export function isWhole({ split, missing }: Plan): boolean {
  return split.parcels.length > 0 && missing.length === 0 && split.unshipped.length === 0;
}

function cheapestAtEachSeller(items: Item[]): Map<string, Item> {
  const dearestFirst = items.toSorted((a, b) => toNumber(b.spend) - toNumber(a.spend));
  return new Map(dearestFirst.map((item) => [sellerOf(item), item]));
}

function bySingleMerit(a: Bill, b: Bill): number {
  const sizeOf = ({ parcels }: Bill): number => parcels[0]?.items.length ?? 0;
  return sizeOf(b) - sizeOf(a) || a.unshipped.length - b.unshipped.length || compareAmounts(a.amount, b.amount);
}

export function planBasket(lines: Line[], { terms, prices, currency: wanted, steps }: Planning): Plan {
  const offered = lines.map((line) => itemsOf(line, prices));
  const spends = offered.flat().map(({ spend }) => spend);
  const currency = wanted ?? commonCurrency(spends, terms);
  const hasRate = (amount: Money): boolean => convert(amount, currency, terms) !== null;
  const costOf = (amount: Money): number => inMinorUnits((convert(amount, currency, terms) as Figure).amount);

  const usable = offered.map((items) => cheapestAtEachSeller(items.filter(({ spend }) => hasRate(spend))));
  const rows = usable.filter((row) => row.size > 0);
  const items = rows.flatMap((row) => [...row.values()]);
  const sellers = [...Map.groupBy(items, sellerOf)];
  const quotes = rows.map((row) =>
    sellers.map(([seller]) => {
      const spend = row.get(seller)?.spend;
      return spend ? { cost: costOf(spend), spend: inMinorUnits(spend) } : null;
    }),
  );

  const splitWith = (unknownFee: number): Pick<Plan, 'split' | 'isExact'> => {
    const shops = sellers.map(([, [item]]): Carrier => {
      const { fee, freeFrom } = shippingOf((item as Item).watch.shop, (item as Item).spend.currency, terms);
      return { fee: fee ? costOf(fee) : unknownFee, freeFrom: freeFrom && inMinorUnits(freeFrom) };
    });
    const { choice, isExact } = cheapestSplit({ quotes, shops }, steps);
    const chosen = choice.map((shop, line) => rows[line]?.get(sellers[shop]?.[0] ?? '') as Item);
    return { split: billOf(chosen, currency, terms), isExact };
  };
  // Unknown shipping is not free: a split that needs none of it comes first, whatever it costs.
  const hopeful = splitWith(0);
  const prohibitive = 1e6 + 10 * items.reduce((sum, { spend }) => sum + costOf(spend), 0);
  const careful = hopeful.split.unshipped.length > 0 ? splitWith(prohibitive) : hopeful;
  const best = careful.split.unshipped.length === 0 ? careful : hopeful;

  return {
    ...best,
    unproven: compareAmounts(hopeful.split.amount, best.split.amount) < 0 ? hopeful.split : null,
    singles: sellers.map(([, own]) => billOf(own, currency, terms)).sort(bySingleMerit),
    missing: lines.filter((_, index) => usable[index]?.size === 0),
    unconverted: [...new Set(spends.filter((spend) => !hasRate(spend)).map((spend) => spend.currency))],
  };
}

export function meetsBasketTarget(plan: Plan, target: Money | null): boolean {
  return target !== null && isWhole(plan) && meetsTarget({ kind: 'target', target }, plan.split.amount);
}
