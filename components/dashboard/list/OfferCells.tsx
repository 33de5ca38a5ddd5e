import type { ComponentChildren, JSX } from 'preact';
import type { Product } from '@/lib/core/groups';
import { stockOfWatch } from '@/lib/core/stock';
import type { Watch } from '@/lib/core/watch';
import { Availability } from '../Availability';
import { Price, Target, UnitPrice } from './cells';
import type { ListContext } from './query';
import type { Row } from './rows';
import { Sparkline } from './Sparkline';

interface OfferCellsProps extends ListContext {
  row: Row;
  watch: Watch;
  /** Whose target to show, if any. */
  targeted: Product | null;
  /** The last cell. */
  children: ComponentChildren;
}

/** The cells after the name, which a product's row and its offers' rows share. */
export function OfferCells({ row, watch, targeted, children, ...context }: OfferCellsProps): JSX.Element {
  return (
    <>
      <td class="cell-price">
        <Price watch={watch} isCompared={row.product.length > 1} {...context} />
      </td>
      <td class="cell-unit">
        <UnitPrice watch={watch} unit={row.unitPrice?.basis} {...context} />
      </td>
      <td class="cell-trend">{watch.summary.recent.length > 1 && <Sparkline prices={watch.summary.recent} />}</td>
      <td class="cell-stock">
        <Availability value={stockOfWatch(watch)} />
      </td>
      <td class="cell-target">{targeted && <Target product={targeted} {...context} />}</td>
      <td class="cell-check">{children}</td>
    </>
  );
}
