import type { JSX } from 'preact';
import { Amount } from '@/components/shared/Amount';
import { Badge } from '@/components/shared/Badge';
import { nameWithOption } from '@/components/shared/wording/offer';
import { counted, t } from '@/lib/browser/strings';
import type { Parcel } from '@/lib/comparison/basket/parcel';
import type { Plan } from '@/lib/comparison/basket/plan';
import { describeShipping } from '@/lib/comparison/offer-figures';
import { shippingOf } from '@/lib/comparison/shipping';
import { formatFigure } from '@/lib/comparison/wording';
import { formatMoney } from '@/lib/core/money/format';
import { add, subtract } from '@/lib/core/money/money';
import type { Terms } from '@/lib/core/terms';
import { RateNote } from '../RateNote';
import { ShippingButton } from '../shipping/ShippingDialog';
import { Total } from './Total';

function ParcelTable({
  parcel: { shop, items, goods, shipping },
  terms,
}: {
  parcel: Parcel;
  terms: Terms;
}): JSX.Element {
  const { freeFrom } = shippingOf(shop, goods.currency, terms);
  return (
    <section class="parcel" aria-label={shop}>
      <div class="row spread">
        <h3 class="truncate">{shop}</h3>
        <strong>
          <Amount value={shipping ? add(goods, shipping) : goods} />
        </strong>
      </div>
      <ul class="plain-list">
        {items.map(({ watch, packs, spend }) => (
          <li key={watch.id} class="row">
            <span class="muted parcel-count">{packs} ×</span>
            <a class="grow truncate name-link" dir="auto" href={watch.url} target="_blank" rel="noreferrer">
              {nameWithOption(watch)}
            </a>
            <Amount value={spend} />
          </li>
        ))}
      </ul>
      <div class="row wrap parcel-shipping">
        {freeFrom && shipping?.units !== 0 && (
          <span class="muted small">{t('basketToFree', formatMoney(subtract(freeFrom, goods)))}</span>
        )}
        <ShippingButton shop={shop} currency={goods.currency} terms={terms}>
          {describeShipping(shipping)}
        </ShippingButton>
      </div>
    </section>
  );
}

/** What to buy where. */
export function SplitPanel({ plan: { split, singles }, terms }: { plan: Plan; terms: Terms }): JSX.Element {
  const [single] = singles;
  const sizeOf = (parcels: Parcel[]): number => parcels.flatMap(({ items }) => items).length;
  const isRival =
    single &&
    sizeOf(single.parcels) === sizeOf(split.parcels) &&
    single.unshipped.length + split.unshipped.length === 0;
  const saving = isRival ? subtract(single.amount, split.amount) : null;
  return (
    <section class="card stack split">
      <header>
        <h2>{counted(split.unshipped.length > 0 ? 'basketSplitUnshipped' : 'basketSplit', split.parcels.length)}</h2>
        <p class="row wrap">
          <span class="price-now">
            <Total bill={split} />
          </span>
          {!!saving?.units && (
            <Badge tone="good">
              {t('basketSaving', formatFigure({ amount: saving, rateAt: split.rateAt ?? single?.rateAt ?? null }))}
            </Badge>
          )}
        </p>
        <RateNote figures={[split]} />
      </header>
      {split.parcels.map((parcel) => (
        <ParcelTable key={parcel.shop + parcel.goods.currency} parcel={parcel} terms={terms} />
      ))}
    </section>
  );
}
