import type { JSX } from 'preact';
import { Badge } from '@/components/shared/Badge';
import { FigureAmount } from '@/components/shared/comparison/FigureAmount';
import { counted, t } from '@/lib/browser/strings';
import type { Parcel } from '@/lib/comparison/basket/parcel';
import type { Plan } from '@/lib/comparison/basket/plan';
import { describeShipping } from '@/lib/comparison/offer-figures';
import { leadOf } from '@/lib/comparison/product';
import { formatMoney } from '@/lib/core/money/format';
import type { Terms } from '@/lib/core/terms';
import { Panel } from '../Panel';
import { RateNote } from '../RateNote';
import { ShippingButton } from '../shipping/ShippingDialog';

/** What the basket would cost at each shop alone. */
export function SinglesPanel({
  plan: { split, singles, unconverted },
  terms,
}: {
  plan: Plan;
  terms: Terms;
}): JSX.Element {
  const lines = split.parcels.flatMap(({ items }) => items.map(({ line }) => line));
  const whole = singles.filter(({ parcels }) => parcels[0]?.items.length === lines.length);
  const isDecided = unconverted.length === 0 && whole.every(({ unshipped }) => unshipped.length === 0);
  return (
    <Panel title={t('basketSingles')} intro={whole.length === 0 ? t('basketNoSingle') : undefined}>
      <ul class="plain-list divided singles">
        {singles.map((bill) => {
          const { shop, items, goods, shipping } = bill.parcels[0] as Parcel;
          const lacked = lines.filter((line) => !items.some((item) => item.line === line));
          return (
            <li key={shop + goods.currency}>
              <div class="row">
                <span class="truncate">{shop}</span>
                {isDecided && bill === whole[0] && <Badge tone="good">{t('groupCheapest')}</Badge>}
                <strong class={lacked.length > 0 ? 'muted' : undefined}>
                  <FigureAmount figure={bill} />
                </strong>
              </div>
              <div class="row wrap spread">
                <span class="muted small" title={lacked.map(({ product }) => leadOf(product).name).join('\n')}>
                  {lacked.length > 0 ? counted('basketLacks', lacked.length) : t('basketHasAll')}
                </span>
                <ShippingButton shop={shop} currency={goods.currency} terms={terms}>
                  {shipping?.units ? t('basketShippingIncluded', formatMoney(shipping)) : describeShipping(shipping)}
                </ShippingButton>
              </div>
            </li>
          );
        })}
      </ul>
      <RateNote figures={singles} />
    </Panel>
  );
}
