import type { JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import { formatPercent } from '@/lib/core/money/change';
import { minorDigits } from '@/lib/core/money/currency';
import { formatMoney } from '@/lib/core/money/format';
import { type Money, nearest, toNumber } from '@/lib/core/money/money';
import { Button } from '../Button';

const CUTS = [0.05, 0.1];

/** One-click targets a little under today's price. */
export function QuickTargets({
  price,
  onChoose,
}: {
  price: Money | null;
  onChoose(target: Money): void;
}): JSX.Element | null {
  if (!price || price.units === 0) return null;
  const scale = Math.max(price.scale, minorDigits(price.currency));
  return (
    <>
      {CUTS.map((cut) => {
        const target = nearest(toNumber(price) * (1 - cut), scale, price.currency);
        return (
          <Button key={cut} small title={t('targetQuick', formatMoney(target))} onClick={() => onChoose(target)}>
            {formatPercent(-cut)}
          </Button>
        );
      })}
    </>
  );
}
