import plotStyles from 'uplot/dist/uPlot.min.css?inline';
import { colourOf, plot } from '@/components/shared/chart/plot';
import { currentCurrency, entryAt, soldOutSpans, stepsOf } from '@/components/shared/chart/steps';
import { formatDate } from '@/components/shared/format';
import { t } from '@/lib/browser/strings';
import type { ChartData } from '@/lib/browsing/chip';
import { formatMoney } from '@/lib/core/money/format';
import type { Money } from '@/lib/core/money/money';
import { memory } from './memory';

const CHART_HEIGHT = 150;
const FIGURES_HEIGHT = 46;

type Figure = [label: string, amount: Money | null | undefined];

const written = (amount: Figure[1]): string => (amount ? formatMoney(amount) : '–');

/** On a canvas, because a page's script can search the text of even a closed shadow tree. */
function paint(canvas: HTMLCanvasElement, width: number, figures: Figure[]): void {
  Object.assign(canvas, { width: width * devicePixelRatio, height: FIGURES_HEIGHT * devicePixelRatio });
  Object.assign(canvas.style, { width: `${width}px`, height: `${FIGURES_HEIGHT}px` });
  canvas.ariaLabel = figures.map(([label, amount]) => `${label} ${written(amount)}`).join(', ');
  const context = canvas.getContext('2d');
  if (!context) return;
  context.scale(devicePixelRatio, devicePixelRatio);
  const column = width / figures.length;
  const write = (text: string, index: number, top: number, font: string, token: string): void => {
    context.font = `${font} ${getComputedStyle(canvas).fontFamily}`;
    context.fillStyle = colourOf(canvas, token);
    context.fillText(text, index * column, top, column - 8);
  };
  figures.forEach(([label, amount], index) => {
    write(label, index, 14, '12px', '--muted');
    write(written(amount), index, 34, '600 16px', '--text');
  });
}

/** Fills the chip's panel. No price or date becomes text in the page's document. */
export function drawChart({ history, summary }: ChartData): void {
  const panel = memory.pricemarkChip?.panel;
  if (!panel) return;
  const style = Object.assign(document.createElement('style'), { textContent: plotStyles });
  const heading = Object.assign(document.createElement('h2'), { textContent: t('chipTitle') });
  const figures = Object.assign(document.createElement('canvas'), { role: 'img' });
  const chart = Object.assign(document.createElement('div'), {
    role: 'img',
    ariaLabel: t('chartLabel', history.length),
  });
  panel.replaceChildren(style, heading, figures, chart);

  const show = (at: number | null): void =>
    paint(figures, chart.clientWidth, [
      at === null ? [t('chipLatest'), summary.lastSure?.price] : [formatDate(at), entryAt(history, at)?.price],
      [t('uiLowest'), summary.lowest],
      [t('uiHighest'), summary.highest],
    ]);
  show(null);
  const currency = currentCurrency(history);
  const lines = [stepsOf(history, currency)];
  const drawn = plot(chart, {
    lines,
    soldOut: soldOutSpans(history),
    target: null,
    currency,
    from: undefined,
    height: CHART_HEIGHT,
    onCursor: show,
  });
  panel.addEventListener('beforetoggle', () => drawn.destroy(), { once: true });
}
