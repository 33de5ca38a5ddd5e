import './shipping.css';
import type { JSX } from 'preact';
import { useTerms } from '@/components/shared/comparison/use-terms';
import { Field } from '@/components/shared/Field';
import { Pending } from '@/components/shared/Pending';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { priceOf } from '@/lib/comparison/prices';
import { commonCurrency } from '@/lib/comparison/rates';
import { shippingOf } from '@/lib/comparison/shipping';
import { formatMoney } from '@/lib/core/money/format';
import type { Shipping } from '@/lib/core/shipping';
import { NO_TERMS, type Terms } from '@/lib/core/terms';
import type { Watch } from '@/lib/core/watch';
import { listWatches } from '@/lib/storage/watches';
import { askWatching } from '@/lib/tracking/client';
import { Panel } from '../Panel';
import { usePaging } from '../use-paging';
import { CurrencyPanel } from './CurrencyPanel';
import { ShippingButton } from './ShippingDialog';

function describeTerms({ fee, freeFrom }: Shipping): string {
  if (fee?.units === 0) return t('shippingFree');
  if (!freeFrom) return fee ? formatMoney(fee) : t('shippingUnknown');
  return fee
    ? t('shippingFeeUntil', formatMoney(fee), formatMoney(freeFrom))
    : t('shippingUnknownUntil', formatMoney(freeFrom));
}

function ShopsPanel({ watches, terms }: { watches: Watch[]; terms: Terms }): JSX.Element {
  const [shops, more] = usePaging([...Map.groupBy(watches, ({ shop }) => shop)].sort(([a], [b]) => a.localeCompare(b)));
  return (
    <Panel title={t('shippingTitle')} intro={t(shops.length > 0 ? 'shippingIntro' : 'shippingNoShops')}>
      <ul class="plain-list divided shop-terms">
        {shops.map(([shop, own]) => {
          const currency = commonCurrency(
            own.flatMap((watch) => priceOf(watch) ?? []),
            NO_TERMS,
          );
          const isFromPage = terms.shipping.some((each) => each.shop === shop && each.source === 'page');
          return (
            <li key={shop} class="row wrap">
              <span class="grow truncate">{shop}</span>
              {isFromPage && <span class="muted small">{t('shippingFromPage')}</span>}
              <ShippingButton shop={shop} currency={currency} terms={terms}>
                {describeTerms(shippingOf(shop, currency, terms))}
              </ShippingButton>
            </li>
          );
        })}
      </ul>
      {more}
    </Panel>
  );
}

function UnitsPanel({ units }: Terms): JSX.Element {
  const [save] = useAction((chosen: string) => askWatching('saveTerms', { units: chosen as Terms['units'] }));
  return (
    <Panel title={t('unitsTitle')}>
      <Field label={t('unitsLabel')}>
        <select value={units} onChange={(event) => save(event.currentTarget.value)}>
          <option value="pack">{t('unitsAsPack')}</option>
          <option value="metric">{t('unitsMetric')}</option>
          <option value="us">{t('unitsUs')}</option>
        </select>
      </Field>
    </Panel>
  );
}

export function ShippingView(): JSX.Element {
  const { value: terms, error: termsError } = useTerms();
  const { value: watches, error } = useLive(listWatches, []);
  if (!terms || !watches) return <Pending error={error ?? termsError} />;
  const currencies = [...new Set(watches.flatMap((watch) => priceOf(watch)?.currency ?? []))].sort();
  return (
    <>
      <CurrencyPanel terms={terms} currencies={currencies} />
      <ShopsPanel watches={watches} terms={terms} />
      <UnitsPanel {...terms} />
    </>
  );
}
