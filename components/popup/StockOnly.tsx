import type { JSX } from 'preact';
import { useAction } from '@/components/shared/use-action';
import { t } from '@/lib/browser/strings';
import { alertOf } from '@/lib/comparison/product';
import type { Product } from '@/lib/core/groups';
import { isSoldOut } from '@/lib/core/stock';
import type { Watch } from '@/lib/core/watch';
import { askWatching } from '@/lib/tracking/client';

/** Lets someone who waits for a sold-out offer do without price alerts. It never replaces a rule that they have set. */
export function StockOnly({ watch, product }: { watch: Watch; product: Product }): JSX.Element | null {
  const { kind } = alertOf(product).rule;
  const [choose] = useAction((isOn: boolean) =>
    askWatching('setProductRule', { ids: [watch.id], rule: { kind: isOn ? 'stock' : 'default' }, basis: 'price' }),
  );
  if (kind !== 'stock' && !(kind === 'default' && isSoldOut(watch))) return null;
  return (
    <label class="row small">
      <input type="checkbox" checked={kind === 'stock'} onChange={(event) => choose(event.currentTarget.checked)} />
      {t('ruleStockOnly')}
    </label>
  );
}
