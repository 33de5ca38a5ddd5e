import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import { changeBetween, formatPercent } from '@/lib/core/money/change';
import { formatMoney } from '@/lib/core/money/format';
import type { Money } from '@/lib/core/money/money';
import { Badge } from './Badge';

interface ChangeProps {
  from: Money | null | undefined;
  to: Money | null | undefined;
}

/** How far a price has moved. Shows nothing where it has not, or where the two cannot be compared. */
export function Change({ from, to }: ChangeProps): JSX.Element | null {
  const change = changeBetween(from, to);
  if (!change || !from) return null;
  const fell = change < 0;
  return (
    <Badge tone={fell ? 'good' : 'bad'} icon={fell ? 'down' : 'up'} title={t('uiChangeFrom', formatMoney(from))}>
      <span class="visually-hidden">{t(fell ? 'uiDown' : 'uiUp')} </span>
      {formatPercent(Math.abs(change))}
    </Badge>
  );
}
