import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Amount } from '@/components/shared/Amount';
import { Change } from '@/components/shared/Change';
import { FirstPrice } from '@/components/shared/chart/FirstPrice';
import { hasMoved } from '@/components/shared/chart/has-history';
import { PriceNotes } from '@/components/shared/comparison/PriceNotes';
import { ShrinkNotice } from '@/components/shared/comparison/ShrinkNotice';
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
import { isSoldOut, stockOfWatch } from '@/lib/core/stock';
import { CurrentPrice } from '../CurrentPrice';
import { PriceAge } from '../PriceAge';
import type { Shown } from './shown';

export function PriceSummary({ watch, terms, history }: Shown & { history: Observation[] }): JSX.Element {
  const { typical, verdict, unseenListPrice } = useMemo(() => insightOf(history), [history]);
  const { lastSure, first, lowest, highest } = watch.summary;
  if (!lastSure) {
    return (
      <EmptyState icon="clock" title={t(isSoldOut(watch) ? 'uiSoldOut' : 'watchNoPrice')}>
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
            <Stock availability={stockOfWatch(watch)} />
          </p>
          <PriceNotes offer={watch} terms={terms} />
          <p class="muted small">
            <PriceAge watch={watch} />
            {lastSure.source && ` · ${formatSource(lastSure.source)}`}
          </p>
        </div>
        {hasMoved(watch.summary) && (
          <Stats
            figures={[
              [t('uiSinceWatching'), sameMoney(first, lastSure.price) ? null : change],
              [t('uiLowest'), amount(lowest)],
              [t('productTypical'), amount(typical)],
              [t('uiHighest'), amount(highest)],
            ]}
          />
        )}
      </div>
      <ShrinkNotice watch={watch} />
      {!hasMoved(watch.summary) && verdict?.kind !== 'steady' ? (
        <FirstPrice watch={watch} />
      ) : (
        judged && <Notice tone={judged.tone}>{judged.text}</Notice>
      )}
      {unseenListPrice && <Notice icon="eye">{t('verdictUnseenListPrice', formatMoney(unseenListPrice))}</Notice>}
    </>
  );
}
