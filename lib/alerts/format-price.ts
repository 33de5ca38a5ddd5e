import { t } from '@/lib/browser/strings';
import { formatMoney } from '@/lib/core/money/format';
import type { Money } from '@/lib/core/money/money';
import type { Period } from '@/lib/core/values';

/** "£8.00", or "£8.00 a month". */
export function formatPrice(price: Money, period: Period | null | undefined): string {
  return period ? `${formatMoney(price)} ${t(`period_${period}`)}` : formatMoney(price);
}
