import type { JSX } from 'preact';
import { Notice } from '@/components/shared/Notice';
import { counted } from '@/lib/browser/strings';
import { purchaseOf } from '@/lib/comparison/product';
import type { Product } from '@/lib/core/groups';
import { formatMoney } from '@/lib/core/money/format';
import { add } from '@/lib/core/money/money';

/** What waiting has saved in all, less what it has cost, in each currency. */
export function SavingsNotice({ products }: { products: Product[] }): JSX.Element | null {
  const savings = products.flatMap((product) => purchaseOf(product)?.saved ?? []);
  const sums = [...Map.groupBy(savings, ({ currency }) => currency).values()].map((own) => own.reduce(add));
  const gains = sums.filter(({ units }) => units > 0).map((sum) => formatMoney(sum));
  return gains.length > 0 ? (
    <Notice tone="good">{counted('boughtSavedInAll', products.length, gains.join(' + '))}</Notice>
  ) : null;
}
