import type { KnownRow, Level } from '@/lib/core/list-watch/row';
import { compareAmounts, type Money } from '@/lib/core/money/money';

/** The lowest and the middle price of what can be bought, in the currency that most rows have. Both are some row's price. */
export function levelOf(rows: KnownRow[]): Pick<Level, 'lowest' | 'median'> {
  const byCurrency = new Map<string | null, Money[]>();
  for (const { price, lacksPrice, isSoldOut, isOdd, history } of rows) {
    if (!price || lacksPrice || isSoldOut || isOdd || history.at(-1)?.mismatch === 'placeholder') continue;
    const prices = byCurrency.get(price.currency) ?? [];
    prices.push(price);
    byCurrency.set(price.currency, prices);
  }
  const [usual = []] = [...byCurrency.values()].sort((a, b) => b.length - a.length);
  usual.sort(compareAmounts);
  return { lowest: usual[0] ?? null, median: usual[(usual.length - 1) >> 1] ?? null };
}
