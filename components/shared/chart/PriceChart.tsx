import 'uplot/dist/uPlot.min.css';
import './chart.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '@/lib/browser/strings';
import { formatMoney } from '@/lib/core/money/format';
import { type Money, toNumber } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';
import { formatDateTime } from '../format';
import { plot, seriesToken } from './plot';
import { currentCurrency, entryAt, soldOutSpans, stepsOf } from './steps';

export interface ChartSeries {
  label: string;
  /** Oldest first. */
  history: Observation[];
}

interface PriceChartProps {
  /** The first series sets the currency and the sold-out spans. */
  series: ChartSeries[];
  target?: Money | null | undefined;
  /** The time at the left edge. Without it the whole history shows. */
  from?: number | undefined;
  height?: number;
}

/** When any series changed, oldest first. */
function changeTimes(series: ChartSeries[], from = 0): number[] {
  const times = new Set(series.flatMap(({ history }) => history.map((entry) => entry.firstAt)));
  return [...times].filter((at) => at >= from).sort((a, b) => a - b);
}

function describe(entry: Observation | undefined): string {
  const price = entry?.price && formatMoney(entry.price);
  return [price, entry?.availability === 'OutOfStock' && t('uiSoldOut')].filter(Boolean).join(', ') || '–';
}

/** A step chart of sure prices. The pointer or the arrow keys read out the price at a time. */
export function PriceChart({ series, target, from, height = 240 }: PriceChartProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const stepper = useRef<HTMLInputElement>(null);
  const chart = useRef<ReturnType<typeof plot>>(null);
  const [cursor, setCursor] = useState<number | null>(null);

  const main = series[0]?.history ?? [];
  const currency = currentCurrency(main);
  const soldOut = useMemo(() => soldOutSpans(main), [main]);
  const shownTarget = target?.currency === currency ? target : null;
  const targetValue = shownTarget ? toNumber(shownTarget) : null;
  const times = useMemo(() => changeTimes(series, from), [series, from]);

  useLayoutEffect(() => {
    const element = host.current;
    if (!element) return;
    const lines = series.map(({ history }) => stepsOf(history, currency));
    const draw = (): void => {
      chart.current?.destroy();
      chart.current = plot(element, {
        lines,
        soldOut,
        target: targetValue,
        currency,
        from,
        height,
        onCursor(at) {
          // A new reading redraws the chart with no pointer, which must not take the keyboard's place away.
          if (at !== null || document.activeElement !== stepper.current) setCursor(at);
        },
      });
    };
    draw();
    const resizes = new ResizeObserver(() => chart.current?.setSize({ width: element.clientWidth, height }));
    const theme = matchMedia('(prefers-color-scheme: dark)');
    resizes.observe(element);
    theme.addEventListener('change', draw);
    return () => {
      resizes.disconnect();
      theme.removeEventListener('change', draw);
      chart.current?.destroy();
      chart.current = null;
    };
  }, [series, targetValue, from, height]);

  const moveTo = (at: number | undefined): void => {
    if (at === undefined) return;
    chart.current?.setCursor({ left: chart.current.valToPos(at, 'x'), top: 0 }, false);
    setCursor(at);
  };

  return (
    <figure class="chart">
      <div class="chart-plot" style={{ height: `${height}px` }}>
        <div ref={host} role="img" aria-label={t('chartLabel', times.length)} />
        <input
          ref={stepper}
          class="visually-hidden"
          type="range"
          aria-label={t('chartStepThrough')}
          aria-valuetext={cursor === null ? undefined : `${formatDateTime(cursor)}: ${describe(entryAt(main, cursor))}`}
          max={Math.max(times.length - 1, 0)}
          onFocus={(event) => moveTo(times[event.currentTarget.valueAsNumber])}
          onInput={(event) => moveTo(times[event.currentTarget.valueAsNumber])}
          onBlur={() => setCursor(null)}
        />
      </div>
      <figcaption class="chart-legend">
        {cursor !== null && <span>{formatDateTime(cursor)}</span>}
        {series.map(({ label, history }, index) =>
          series.length > 1 || cursor !== null ? (
            <span key={index} class="chart-key" style={{ '--key': `var(${seriesToken(index)})` }}>
              {series.length > 1 && label} {cursor !== null && <strong>{describe(entryAt(history, cursor))}</strong>}
            </span>
          ) : null,
        )}
        {cursor === null && shownTarget && (
          <span class="chart-key chart-key-target">{t('chartTarget', formatMoney(shownTarget))}</span>
        )}
        {cursor === null && soldOut.length > 0 && <span class="chart-key chart-key-sold-out">{t('uiSoldOut')}</span>}
      </figcaption>
    </figure>
  );
}
