import type { JSX } from 'preact';
import { formatDate } from '@/components/shared/format';
import { Notice } from '@/components/shared/Notice';
import { counted, t } from '@/lib/browser/strings';
import { purchaseOf } from '@/lib/comparison/product';
import type { Product } from '@/lib/core/groups';
import { formatMoney } from '@/lib/core/money/format';
import { add } from '@/lib/core/money/money';
import type { Purchase } from '@/lib/core/product-state';

export function describePurchase({ at, shop, paid, saved }: Purchase): string {
  const bought = t('boughtFor', formatMoney(paid), shop, formatDate(at));
  return saved && saved.units > 0 ? `${bought} ${t('boughtSaved', formatMoney(saved))}` : bought;
}

/** What waiting has saved in all, less what it has cost, in each currency. */
export function SavingsNotice({ products }: { products: Product[] }): JSX.Element | null {
  const savings = products.flatMap((product) => purchaseOf(product)?.saved ?? []);
  const sums = [...Map.groupBy(savings, ({ currency }) => currency).values()].map((own) => own.reduce(add));
  const gains = sums.filter(({ units }) => units > 0).map((sum) => formatMoney(sum));
  return gains.length > 0 ? (
    <Notice tone="good">{counted('boughtSavedInAll', products.length, gains.join(' + '))}</Notice>
  ) : null;
}
