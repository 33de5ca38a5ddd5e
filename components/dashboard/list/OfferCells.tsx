import type { ComponentChildren, JSX } from 'preact';
import type { Product } from '@/lib/core/groups';
import { stockOfWatch } from '@/lib/core/stock';
import type { Watch } from '@/lib/core/watch';
import { Availability } from '../Availability';
import { Price, Target, UnitPrice } from './cells';
import type { Setting } from './query';
import type { Row } from './rows';
import { Sparkline } from './Sparkline';

interface OfferCellsProps extends Setting {
  row: Row;
  watch: Watch;
  /** Whose target to show, if any. */
  targeted: Product | null;
  /** The last cell. */
  children: ComponentChildren;
}

/** The cells after the name, which a product's row and its offers' rows share. */
export function OfferCells({ row, watch, targeted, children, ...setting }: OfferCellsProps): JSX.Element {
  return (
    <>
      <td class="cell-price">
        <Price watch={watch} isCompared={row.product.length > 1} {...setting} />
      </td>
      <td class="cell-unit">
        <UnitPrice watch={watch} unit={row.unitPrice?.basis} {...setting} />
      </td>
      <td class="cell-trend">{watch.summary.recent.length > 1 && <Sparkline prices={watch.summary.recent} />}</td>
      <td class="cell-stock">
        <Availability value={stockOfWatch(watch)} />
      </td>
      <td class="cell-target">{targeted && <Target product={targeted} {...setting} />}</td>
      <td class="cell-check">{children}</td>
    </>
  );
}
