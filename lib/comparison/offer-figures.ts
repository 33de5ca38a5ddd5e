import { t } from '@/lib/browser/strings';
import { formatMoney } from '@/lib/core/money/format';
import type { Money } from '@/lib/core/money/money';
import type { Unit } from '@/lib/core/pack';
import type { Terms } from '@/lib/core/terms';
import type { Watch } from '@/lib/core/watch';
import { measure } from './compare';
import { packOf, unitFor } from './packs/units';
import { priceOf } from './prices';
import { convert, type Figure } from './rates';
import { shippingFor } from './shipping';

/** The last sure price per unit, in the shop's currency. A "from" price may be another size's, so it has none. */
export function unitPriceOf(watch: Watch, terms: Terms, wanted?: Unit | null): { figure: Figure; basis: Unit } | null {
  const [price, pack] = [priceOf(watch), packOf(watch)];
  if (!price || !pack || watch.summary.lastSure?.isRange) return null;
  const basis = wanted ?? unitFor(pack, terms.units);
  const figure = measure(watch, price, { basis, currency: price.currency }, terms);
  return figure ? { figure, basis } : wanted ? unitPriceOf(watch, terms) : null;
}

/** Null where it is in the home currency already, or there is no rate. */
export function atHome(amount: Money | null, terms: Terms): Figure | null {
  return amount && terms.homeCurrency && amount.currency !== terms.homeCurrency
    ? convert(amount, terms.homeCurrency, terms)
    : null;
}

/** What it costs to have this offer sent alone. */
export function shippingOfOffer(watch: Watch, terms: Terms): Money | null {
  const price = priceOf(watch);
  return price && shippingFor(watch.shop, price, terms);
}

export function describeShipping(shipping: Money | null): string {
  if (!shipping) return t('shippingUnknown');
  return shipping.units === 0 ? t('shippingFree') : t('shippingPlus', formatMoney(shipping));
}
