import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { PriceChart } from '@/components/shared/chart/PriceChart';
import { LoadError } from '@/components/shared/LoadError';
import { useLive } from '@/components/shared/use-live';
import { describeOffer } from '@/components/shared/wording/offer';
import { type MessageKey, t } from '@/lib/browser/strings';
import { priceOf } from '@/lib/comparison/prices';
import { targetFor } from '@/lib/comparison/target';
import type { Product } from '@/lib/core/groups';
import type { Observation } from '@/lib/core/observation';
import { DAY } from '@/lib/core/time';
import type { Watch } from '@/lib/core/watch';
import { historyOf } from '@/lib/storage/history';

const RANGES: { label: MessageKey; span: number }[] = [
  { label: 'productRangeWeek', span: 7 * DAY },
  { label: 'productRangeMonth', span: 30 * DAY },
  { label: 'productRangeQuarter', span: 91 * DAY },
  { label: 'productRangeYear', span: 365 * DAY },
];

interface HistoryChartProps {
  watch: Watch;
  history: Observation[];
  /** Each offer in the same currency gets a line. */
  product: Product;
}

export function HistoryChart({ watch, history, product }: HistoryChartProps): JSX.Element {
  const [span, setSpan] = useState<number | null>(null);
  const comparable = product.filter(
    (other) => other !== watch && priceOf(other)?.currency === priceOf(watch)?.currency,
  );
  const { value: otherSeries, error } = useLive(
    () =>
      Promise.all(
        comparable.map(async (other) => ({ label: describeOffer(other), history: await historyOf(other.id) })),
      ),
    [comparable.map((other) => other.id).join()],
  );
  const series = useMemo(
    () => [{ label: describeOffer(watch), history }, ...(otherSeries ?? [])],
    [history, otherSeries],
  );

  // Ranges end at the last reading, so that none is empty for a watch that has been paused.
  const end = Math.max(...series.map((line) => line.history.at(-1)?.lastAt ?? 0));
  const start = Math.min(...series.map((line) => line.history[0]?.firstAt ?? end));
  const ranges = [
    ...RANGES.filter((range) => range.span < end - start),
    { label: 'productRangeAll' as const, span: null },
  ];

  return (
    <>
      {ranges.length > 1 && (
        <fieldset class="row wrap chips ranges" aria-label={t('productRange')}>
          {ranges.map((range) => (
            <Button key={range.label} small aria-pressed={range.span === span} onClick={() => setSpan(range.span)}>
              {t(range.label)}
            </Button>
          ))}
        </fieldset>
      )}
      <PriceChart
        series={series}
        target={targetFor(watch, product)}
        from={span ? end - span : undefined}
        height={280}
      />
      {!!error && <LoadError error={error} />}
    </>
  );
}
