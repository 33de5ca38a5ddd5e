import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import { changeBetween, formatPercent } from '@/lib/core/money/change';
import { sameMoney } from '@/lib/core/money/money';
import type { Watch } from '@/lib/core/watch';
import { formatDate } from '../format';

/** All that there is to say of a price that has not moved yet: since when, and what the shop claims for it. */
export function FirstPrice({ watch: { createdAt, summary, choice } }: { watch: Watch }): JSX.Element {
  const change = changeBetween(summary.lastSure?.listPrice, summary.lastSure?.price);
  const showsOther = summary.latest?.price && !sameMoney(summary.latest.price, summary.lastSure?.price ?? null);
  const isInDoubt = showsOther || choice === 'unknown';
  return (
    <p class="muted small">
      {t(isInDoubt ? 'firstPriceInDoubt' : 'firstPrice', formatDate(createdAt))}{' '}
      {!!change && t('firstPriceClaim', formatPercent(-change))}
    </p>
  );
}
