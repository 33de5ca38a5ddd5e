import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Amount } from '@/components/shared/Amount';
import { Change } from '@/components/shared/Change';
import { FirstPrice } from '@/components/shared/chart/FirstPrice';
import { hasHistory, hasMoved } from '@/components/shared/chart/has-history';
import { PriceChart } from '@/components/shared/chart/PriceChart';
import { LoadError } from '@/components/shared/LoadError';
import { Stats } from '@/components/shared/Stats';
import { useLive } from '@/components/shared/use-live';
import { describeVerdict } from '@/components/shared/wording/verdict';
import { t } from '@/lib/browser/strings';
import { insightOf } from '@/lib/comparison/insight';
import { targetFor } from '@/lib/comparison/target';
import type { Product } from '@/lib/core/groups';
import { changeBetween } from '@/lib/core/money/change';
import { formatMoney } from '@/lib/core/money/format';
import type { Money } from '@/lib/core/money/money';
import type { Watch } from '@/lib/core/watch';
import { historyOf } from '@/lib/storage/history';

const CHART_HEIGHT = 104;

/** Whether today's price is a good one: the verdict, the chart, and its lowest and highest. */
export function History({ watch, product }: { watch: Watch; product: Product }): JSX.Element | null {
  const { value: history = [], error } = useLive(() => historyOf(watch.id), [watch.id]);
  const series = useMemo(() => [{ label: watch.shop, history }], [history]);
  const { first, lowest, highest, lastSure } = watch.summary;
  if (error) return <LoadError error={error} />;
  if (!lowest || !highest) return null;
  if (!hasHistory(watch)) return <FirstPrice watch={watch} />;

  const { verdict, unseenListPrice } = insightOf(history);
  const judged = verdict && verdict.kind !== 'too-early' ? describeVerdict(verdict) : null;
  const amount = (value: Money): JSX.Element => <Amount value={value} isRange={lastSure?.isRange} />;
  const change = <Change from={first} to={lastSure?.price} />;
  return (
    <div class="history">
      {judged && <p class={`verdict tone-${judged.tone}`}>{judged.text}</p>}
      {unseenListPrice && <p class="muted small">{t('verdictUnseenListPrice', formatMoney(unseenListPrice))}</p>}
      <PriceChart series={series} target={targetFor(watch, product)} height={CHART_HEIGHT} />
      {hasMoved(watch.summary) && (
        <Stats
          figures={[
            [t('uiLowest'), amount(lowest)],
            [t('uiHighest'), amount(highest)],
            [t('uiSinceWatching'), changeBetween(first, lastSure?.price) ? change : t('popupNoChange')],
          ]}
        />
      )}
    </div>
  );
}
