import type { JSX } from 'preact';
import type { Figure } from '@/lib/comparison/rates';
import { describeRateDate, formatOnBasis } from '@/lib/comparison/wording';
import type { Basis } from '@/lib/core/product-state';

/** An amount that was worked out. A converted one is marked, and names the date of its rate. */
export function FigureAmount({ figure, basis = 'price' }: { figure: Figure; basis?: Basis }): JSX.Element {
  return (
    <span class="amount" title={figure.rateAt === null ? undefined : describeRateDate(figure.rateAt)}>
      {formatOnBasis(figure, basis)}
    </span>
  );
}
