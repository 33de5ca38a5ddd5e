import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import { formatMoney } from '@/lib/core/money/format';
import type { Money } from '@/lib/core/money/money';
import type { Period } from '@/lib/core/values';

interface AmountProps {
  value: Money;
  isRange?: boolean | undefined;
  period?: Period | null | undefined;
}

/** A price. The low end of a range is marked "from", and one that recurs says how often. */
export function Amount({ value, isRange, period }: AmountProps): JSX.Element {
  return (
    <span class="amount">
      {isRange && <span class="amount-note">{t('uiFrom')} </span>}
      {formatMoney(value)}
      {period && <span class="amount-note"> {t(`period_${period}`)}</span>}
    </span>
  );
}
