import type { Sourced } from '@/lib/core/reading';
import type { Availability } from '@/lib/core/values';
import { pathOf } from '../dom/path';
import type { Evidence } from '../evidence';
import { type Pointers, pointedValue } from '../pointers';
import { type Features, score } from '../rank/score';
import WEIGHTS from '../rank/weights.json';
import { stockIn } from './stock';

/** Evidence that the offer is sold out. */
export function soldOutFeatures({ markup, stock, ranking }: Evidence): Features {
  const stated = markup.fields.availability?.value;
  return {
    ...stock.features,
    always: true,
    markupSaysOut: stated === 'OutOfStock',
    markupSaysIn: stated === 'InStock',
    noPrice: ranking[0].value === null,
  };
}

export function decideAvailability(evidence: Evidence, pointers: Pointers): Sourced<Availability> | undefined {
  const { page, markup, stock } = evidence;
  const stated = markup.fields.availability;
  const pointed = stated ? undefined : pointedValue(pointers, 'availability', (element) => stockIn(page, element));
  const isSoldOut = score(soldOutFeatures(evidence), WEIGHTS.soldOut) > 0;
  const value = isSoldOut ? 'OutOfStock' : 'InStock';
  const sign = isSoldOut ? stock.soldOut : stock.inStock;
  if (pointed && (pointed.source === 'template' || !sign)) return pointed;
  if (!sign || stated?.value === value) return stated;
  return { value, source: 'visible', element: pathOf(sign.box.element) };
}
