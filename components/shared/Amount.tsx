import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import { formatMoney } from '@/lib/core/money/format';
import type { Money } from '@/lib/core/money/money';

/** A price. The low end of a range is marked "from". */
export function Amount({ value, isRange }: { value: Money; isRange?: boolean | undefined }): JSX.Element {
  return (
    <span class="amount">
      {isRange && <span class="amount-from">{t('uiFrom')} </span>}
      {formatMoney(value)}
    </span>
  );
}
