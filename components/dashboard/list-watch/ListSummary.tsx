import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Amount } from '@/components/shared/Amount';
import { type ChartSeries, PriceChart } from '@/components/shared/chart/PriceChart';
import { LoadError } from '@/components/shared/LoadError';
import { Stats } from '@/components/shared/Stats';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { plainEntry } from '@/lib/core/entries';
import type { KnownRow, Level, RowChange } from '@/lib/core/list-watch/row';
import type { LastRun } from '@/lib/core/list-watch/watch';
import { DAY } from '@/lib/core/time';
import { levelsOf } from '@/lib/storage/list-watches';

const RECENT = 7 * DAY;

function seriesOf(label: string, levels: Level[], figure: 'lowest' | 'median', until: number): ChartSeries {
  const history = levels.map((level, index) => plainEntry(level.at, levels[index + 1]?.at ?? until, level[figure]));
  return { label, history };
}

interface ListSummaryProps {
  id: string;
  lastRun: LastRun;
  rows: KnownRow[];
  changes: RowChange[];
}

export function ListSummary({ id, lastRun, rows, changes }: ListSummaryProps): JSX.Element {
  const { at, order, lowest, median, ending } = lastRun;
  const { value: levels = [], error } = useLive(() => levelsOf(id), [id]);
  const series = useMemo(
    () => [seriesOf(t('uiLowest'), levels, 'lowest', at), seriesOf(t('listWatchMedian'), levels, 'median', at)],
    [levels.length, at],
  );
  const recent = changes.filter((change) => Date.now() - change.at < RECENT).length;
  const currency = lowest?.currency;
  const isMixed = rows.some(({ state, price }) => state === 'listed' && price && price.currency !== currency);
  return (
    <section class="card stack list-summary">
      <Stats
        figures={[
          [t('listWatchRowsNow'), order.length.toLocaleString()],
          [t('uiLowest'), lowest && <Amount value={lowest} />],
          [t('listWatchMedian'), median && <Amount value={median} />],
          [t('listWatchRecent'), recent.toLocaleString()],
        ]}
      />
      {levels.some((level) => level.lowest) && <PriceChart series={series} />}
      {!!error && <LoadError error={error} />}
      {currency && isMixed && <p class="muted small">{t('listWatchOtherCurrencies', currency)}</p>}
      {ending !== 'end' && (
        <p class="muted small">{t(ending === 'limit' ? 'listWatchCutByLimit' : 'listWatchCutByShop')}</p>
      )}
    </section>
  );
}
