import type { JSX } from 'preact';
import { type Figure, oldestRate } from '@/lib/comparison/rates';
import { describeRateDate } from '@/lib/comparison/wording';

/** Says what "≈" means, where any of these figures was converted. */
export function RateNote({ figures }: { figures: Figure[] }): JSX.Element | null {
  const at = oldestRate(figures);
  return at === null ? null : <p class="muted small">≈ {describeRateDate(at)}</p>;
}
