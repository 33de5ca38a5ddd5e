import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Amount } from '@/components/shared/Amount';
import { Change } from '@/components/shared/Change';
import { EmptyState } from '@/components/shared/EmptyState';
import { formatSource } from '@/components/shared/format';
import { Notice } from '@/components/shared/Notice';
import { Stats } from '@/components/shared/Stats';
import { Stock } from '@/components/shared/Stock';
import { describeVerdict } from '@/components/shared/wording/verdict';
import { t } from '@/lib/browser/strings';
import { insightOf } from '@/lib/comparison/insight';
import { formatMoney } from '@/lib/core/money/format';
import { type Money, sameMoney } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';
import type { Watch } from '@/lib/core/watch';
import { CurrentPrice } from '../CurrentPrice';
import { PriceAge } from '../PriceAge';

export function PriceSummary({ watch, history }: { watch: Watch; history: Observation[] }): JSX.Element {
  const { typical, verdict, unseenListPrice } = useMemo(() => insightOf(history), [history]);
  const { latest, lastSure, first, lowest, highest } = watch.summary;
  if (!lastSure) {
    const isSoldOut = latest?.availability === 'OutOfStock';
    return (
      <EmptyState icon="clock" title={t(isSoldOut ? 'uiSoldOut' : 'watchNoPrice')}>
        {t('productNoPriceDetail')}
      </EmptyState>
    );
  }

  const amount = (value: Money | null): JSX.Element | null =>
    value && <Amount value={value} isRange={lastSure.isRange} />;
  const change = <Change from={first} to={lastSure.price} />;
  const judged = verdict && describeVerdict(verdict);
  return (
    <>
      <div class="price-summary">
        <div>
          <h2 class="visually-hidden">{t('watchlistPrice')}</h2>
          <p class="row wrap">
            <span class="price-now">
              <CurrentPrice watch={watch} />
            </span>
            {lastSure.listPrice && <span class="muted">{t('productWas', formatMoney(lastSure.listPrice))}</span>}
            <Stock availability={latest?.availability} />
          </p>
          <p class="muted small">
            <PriceAge watch={watch} />
            {lastSure.source && ` · ${formatSource(lastSure.source)}`}
          </p>
        </div>
        <Stats
          figures={[
            [t('uiSinceWatching'), sameMoney(first, lastSure.price) ? null : change],
            [t('uiLowest'), amount(lowest)],
            [t('productTypical'), amount(typical)],
            [t('uiHighest'), amount(highest)],
          ]}
        />
      </div>
      {judged && <Notice tone={judged.tone}>{judged.text}</Notice>}
      {unseenListPrice && <Notice icon="eye">{t('verdictUnseenListPrice', formatMoney(unseenListPrice))}</Notice>}
    </>
  );
}
