import type { NewAlert } from '@/lib/alerts/raise';
import { counted, t } from '@/lib/browser/strings';
import type { Basket } from '@/lib/core/basket';
import type { Product } from '@/lib/core/groups';
import { compareAmounts } from '@/lib/core/money/money';
import { isSoldOut } from '@/lib/core/stock';
import { priceOf } from '../prices';
import { leadOf } from '../product';
import { describeRateDate, formatFigure, formatOnBasis } from '../wording';
import type { BasketNews } from './judge-basket';
import type { Pending, ProductNews } from './judge-product';
import type { OfferNews } from './tell';

/** The alert names the shop's own price. What it comes to with shipping, per unit or converted follows in words. */
export function productAlert(product: Product, news: ProductNews, pending: Pending): OfferNews {
  const { kind, watch, best, yardstick, isLowest } = news;
  const price = watch.summary.latest?.sure && !isSoldOut(watch) ? watch.summary.latest.price : null;
  const isPlain =
    yardstick.basis === 'price' &&
    product.every((offer) => !priceOf(offer) || priceOf(offer)?.currency === yardstick.currency);
  const previous = isPlain ? news.previous : best && pending.get(watch.id)?.was;
  const lines = best && [
    (yardstick.basis !== 'price' || best.rateAt !== null) &&
      t('compareAlertComesTo', formatOnBasis(best, yardstick.basis)),
    best.rateAt !== null && describeRateDate(best.rateAt),
    product.length > 1 && t('compareAlertBestOf', product.length),
  ];
  return {
    kind,
    name: leadOf(product).name,
    price,
    previous: price && previous && compareAmounts(price, previous) !== 0 ? previous : null,
    isLowest,
    lines: (lines ?? []).filter((line) => line !== false),
  };
}

export function basketAlert({ id, name }: Basket, { bill, previous }: BasketNews, at: number): NewAlert {
  const { amount, rateAt, parcels } = bill;
  const shops = counted('basketAlertShops', parcels.length, parcels.map(({ shop }) => shop).join(', '));
  const common = { kind: 'basket' as const, name, at, route: `#/baskets/${id}` };
  if (rateAt === null) return { ...common, price: amount, previous, lines: [shops] };
  return { ...common, lines: [t('compareAlertComesTo', formatFigure(bill)), describeRateDate(rateAt), shops] };
}
