import uPlot from 'uplot';
import { DAY, HOUR, MINUTE } from '@/lib/core/time';
import { alignSteps, type Span, type Steps } from './steps';

export interface PlotInput {
  lines: Steps[];
  soldOut: Span[];
  target: number | null;
  currency: string | null;
  from: number | undefined;
  height: number;
  onCursor(at: number | null): void;
}

const SERIES_COLOURS = 5;

export function seriesToken(index: number): string {
  return `--series-${(index % SERIES_COLOURS) + 1}`;
}

/** A canvas knows no custom properties, so a token is resolved through an element. */
export function colourOf(host: HTMLElement, token: string): string {
  host.style.color = `var(${token})`;
  return getComputedStyle(host).color;
}

function timeFormat(date: Date, step: number): Intl.DateTimeFormatOptions {
  if (step >= 28 * DAY) return date.getMonth() === 0 ? { year: 'numeric' } : { month: 'short' };
  if (step >= DAY) return { month: 'short', day: 'numeric' };
  if (step > DAY / 8) return { weekday: 'short', hour: 'numeric' };
  return { timeStyle: step < MINUTE ? 'medium' : 'short' };
}

function timeLabels(times: number[], step: number): string[] {
  return times.map((time) => new Date(time).toLocaleString(undefined, timeFormat(new Date(time), step)));
}

function priceLabels(prices: number[], currency: string | null): string[] {
  const digits = prices.every(Number.isInteger) ? 0 : 2;
  const format = new Intl.NumberFormat(undefined, {
    ...(currency && { style: 'currency', currency, currencyDisplay: 'narrowSymbol' }),
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return prices.map(format.format);
}

/** The axis ends at the last reading, and a single one gets the day before it. Margins keep a step at either end in sight. */
function timeRange(first: number, to: number): Span {
  const from = first < to ? first : to - DAY;
  const margin = (to - from) * 0.02;
  return [from - margin, to + margin];
}

/** Half of it may reach past the axis. A short axis has the widest labels, with seconds: "10:42:15 PM". */
function roomForLastLabel([from, to]: Span): number {
  return to - from < HOUR ? 36 : 20;
}

function priceRange(low: number | null, high: number | null, target: number | null): uPlot.Range.MinMax {
  const prices = [low, high, target].filter((price) => price !== null);
  if (prices.length === 0) return [0, 1];
  const [min, max] = [Math.min(...prices), Math.max(...prices)];
  const margin = Math.max((max - min) * 0.15, max * 0.02);
  return [Math.max(0, min - margin), max + margin];
}

function newestPoint(prices: ArrayLike<number | null | undefined>): number[] {
  const index = Array.from(prices).findLastIndex((price) => typeof price === 'number');
  return index < 0 ? [] : [index];
}

function shadeSpans(plot: uPlot, spans: Span[], colour: string): void {
  const { ctx, bbox } = plot;
  ctx.fillStyle = colour;
  for (const [from, to] of spans) {
    const left = Math.max(plot.valToPos(from, 'x', true), bbox.left);
    const right = plot.valToPos(to, 'x', true);
    if (right >= left) ctx.fillRect(left, bbox.top, Math.max(right - left, 3), bbox.height);
  }
}

function drawTarget(plot: uPlot, target: number, colour: string): void {
  const { ctx, bbox } = plot;
  const y = plot.valToPos(target, 'y', true);
  ctx.save();
  ctx.strokeStyle = colour;
  ctx.lineWidth = devicePixelRatio;
  ctx.setLineDash([4 * devicePixelRatio, 4 * devicePixelRatio]);
  ctx.stroke(new Path2D(`M${bbox.left} ${y}h${bbox.width}`));
  ctx.restore();
}

/** Draws the chart into `host`, in the colours of the current theme. */
export function plot(host: HTMLElement, input: PlotInput): uPlot {
  const { lines, soldOut, target, currency, from, height, onCursor } = input;
  const [muted, grid, shade] = [colourOf(host, '--muted'), colourOf(host, '--line'), colourOf(host, '--bad-soft')];
  const axis = { stroke: muted, font: `11px ${getComputedStyle(host).fontFamily}`, ticks: { show: false } };

  const data = alignSteps(lines);
  const times = timeRange(from ?? data[0][0] ?? 0, data[0].at(-1) ?? 0);
  const options: uPlot.Options = {
    width: host.clientWidth,
    height,
    ms: 1,
    padding: [8, roomForLastLabel(times), 0, 0],
    legend: { show: false },
    cursor: { y: false, points: { show: false }, drag: { x: false, y: false } },
    scales: {
      x: { range: () => times },
      y: { range: (_, low, high) => priceRange(low, high, target) },
    },
    axes: [
      {
        ...axis,
        size: 22,
        space: 80,
        grid: { show: false },
        values: (_, ticks, _axis, _space, step) => timeLabels(ticks, step),
      },
      {
        ...axis,
        space: height / 6.5,
        grid: { stroke: grid, width: 1 },
        values: (_, prices) => priceLabels(prices, currency),
        size: (_, labels) => 10 + 7 * Math.max(0, ...(labels ?? []).map((label) => label.length)),
      },
    ],
    series: [
      {},
      ...lines.map((_, index): uPlot.Series => {
        const colour = colourOf(host, seriesToken(index));
        return {
          stroke: colour,
          width: 2,
          paths: uPlot.paths.stepped?.({ align: 1, alignGaps: 1 }),
          points: { show: true, size: 7, fill: colour, filter: (self, series) => newestPoint(self.data[series] ?? []) },
        };
      }),
    ],
    hooks: {
      drawClear: [(self) => shadeSpans(self, soldOut, shade)],
      draw: [(self) => target !== null && drawTarget(self, target, muted)],
      setCursor: [(self) => onCursor((self.cursor.left ?? -1) < 0 ? null : self.posToVal(self.cursor.left ?? 0, 'x'))],
    },
  };
  return new uPlot(options, data, host);
}
