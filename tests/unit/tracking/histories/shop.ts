import fc from 'fast-check';
import { groupOf, readingOf } from '../scene';

const SIZES = ['S', 'M', 'L'];
const RATES = { USD: 1, EUR: 0.92 };
/** What the HTML adds to a price that a script corrects. No real price ends so. */
const MARKUP_CENTS = 777;

const size = fc.nat(SIZES.length - 1);
const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, fields]) => ({ weight, arbitrary: fc.record(fields) })));
const is = fc.constant;
const among = fc.constantFrom;

/** Times are multiples of five hours, so that the minute before a second reading never decides whether a day has passed. */
const event = weighted(
  [8, { type: is('price'), size, factor: among(0.3, 0.8, 0.95, 0.95, 0.99, 1.05, 1.05, 1.25, 3), hours: among(0, 10) }],
  [
    3,
    {
      type: is('stock'),
      size,
      stock: among('InStock', 'InStock', 'OutOfStock', 'withdrawn', 'PreOrder', 'InStoreOnly'),
    },
  ],
  [1, { type: is('currency'), currency: among('USD', 'EUR') }],
  [2, { type: is('trouble'), trouble: among(null, null, null, 403, 404, 500) }],
  [6, { type: is('wait'), hours: among(10, 10, 25, 200), mishap: among(null, null, 'slow script', 'wild price') }],
  [2, { type: is('wait'), hours: is(10), mishap: is('only the HTML falls') }],
  [3, { type: is('look'), via: among('click', 'visit'), size }],
  [1, { type: is('old tab'), via: among('click', 'visit'), which: fc.nat(5) }],
  [1, { type: is('clock'), hours: among(-75, -20, 1000) }],
  [1, { type: is('permission'), allowed: among(true, true, false) }],
);

export const stories = fc.record({
  /** `data`: the HTML holds each size. `controls`: only a tab reaches one. `script`: a script corrects the price. */
  build: among('plain', 'data', 'controls', 'script'),
  watched: size,
  /** How much more the user's own tab showed at Watch than any other does. */
  surcharge: among(0, 0, 0, 100, 1500),
  rule: weighted(
    [3, { kind: is('default') }],
    [1, { kind: is('percent'), percent: among(5, 20) }],
    [3, { kind: is('target'), cents: among(9000, 9600, 10_500), currency: is('USD') }],
    [2, { kind: among('lowest', 'any', 'stock') }],
  ),
  events: fc.array(event, { minLength: 8, size: 'max', maxLength: 20 }),
});

/** A product whose sizes have prices and stock of their own. It loads with the first one chosen. */
export function shopOf(build) {
  const hasSizes = build === 'data' || build === 'controls';
  const shop = {
    currency: 'USD',
    trouble: null,
    sizes: SIZES.map((_, index) => ({ cents: 10_000 + 500 * (index - 1), stock: 'InStock' })),
    sizeFor: (wanted) => (hasSizes ? wanted : 1),
    offer(index) {
      const { cents, stock } = shop.sizes[index];
      const shown = Math.round((cents * RATES[shop.currency]) / 10) * 10;
      const isWithdrawn = stock === 'withdrawn';
      return { cents: isWithdrawn ? null : shown, currency: shop.currency, stock: isWithdrawn ? 'OutOfStock' : stock };
    },
    page(index, { loadedAt, cents = shop.offer(index).cents } = {}) {
      const { currency, stock } = shop.offer(index);
      return readingOf(cents === null ? null : cents / 100, {
        currency,
        availability: stock,
        groups: hasSizes ? [groupOf('Size', SIZES, SIZES[index])] : [],
        inTab: loadedAt && { loadedAt, wasTouched: hasSizes && index > 0 },
      });
    },
    /** What a fetch for this size gets. */
    html(index) {
      const { cents } = shop.offer(index);
      if (build === 'script') return shop.page(index, { cents: cents && cents + MARKUP_CENTS });
      return shop.page(build === 'controls' ? 0 : index);
    },
  };
  return shop;
}
