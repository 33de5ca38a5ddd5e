import type { JSX } from 'preact';
import { atHome, describeShipping, shippingOfOffer, unitPriceOf } from '@/lib/comparison/offer-figures';
import { priceOf } from '@/lib/comparison/prices';
import { describeRateDate } from '@/lib/comparison/wording';
import type { Terms } from '@/lib/core/terms';
import type { Watch } from '@/lib/core/watch';
import { FigureAmount } from './FigureAmount';

/** What the price comes to: per unit, in the home currency, and with shipping. The page may show a unit price itself. */
export function PriceNotes({
  offer,
  terms,
  showsUnitPrice,
}: {
  offer: Watch;
  terms: Terms;
  showsUnitPrice?: boolean;
}): JSX.Element | null {
  const unit = showsUnitPrice ? null : unitPriceOf(offer, terms);
  const [home, shipping] = [atHome(priceOf(offer), terms), shippingOfOffer(offer, terms)];
  if (!unit && !home && !shipping) return null;
  return (
    <p class="row wrap small price-notes">
      {unit && <FigureAmount {...unit} />}
      {shipping && <span>{describeShipping(shipping)}</span>}
      {home && (
        <span>
          <FigureAmount figure={home} /> <span class="muted">{describeRateDate(home.rateAt ?? 0)}</span>
        </span>
      )}
    </p>
  );
}
