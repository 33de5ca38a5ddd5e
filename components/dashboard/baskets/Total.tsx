import type { JSX } from 'preact';
import { FigureAmount } from '@/components/shared/comparison/FigureAmount';
import { t } from '@/lib/browser/strings';
import type { Bill } from '@/lib/comparison/basket/parcel';

/** A bill's total, which says so where shipping is still to be added. */
export function Total({ bill }: { bill: Bill }): JSX.Element {
  return (
    <span class="basket-total">
      <strong>
        <FigureAmount figure={bill} />
      </strong>
      {bill.unshipped.length > 0 && <span class="muted small"> {t('basketPlusShipping')}</span>}
    </span>
  );
}
