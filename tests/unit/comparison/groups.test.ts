import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cheapest, fairYardstick } from '@/lib/comparison/compare';
import { pricesAt } from '@/lib/comparison/prices';
import { suggestFor, suggestSets } from '@/lib/comparison/suggestions';
import { productsOf } from '@/lib/core/groups';
import { newWatch } from '@/lib/core/new-watch';
import { NO_TERMS } from '@/lib/core/terms';
import { DAY } from '@/lib/core/time';
import {
  dismissSuggestions,
  linkWatches,
  listProducts,
  productWith,
  restoreLinks,
  unlinkWatch,
} from '@/lib/storage/groups';
import { healthOf } from '@/lib/tracking/health';
import { eur, readingOf, START, watching } from '../tracking/scene';

const gtin = '4006381333931';
const at = (shop, price, options) => watching(price, { url: `https://${shop}/arc`, ...options });
const shopsOf = (offers) =>
  offers
    .map(({ shop }) => shop)
    .sort()
    .join('');
const shopsWith = async ({ id }) => shopsOf(await productWith(id));

test('a GTIN, or a brand and MPN, makes a product however it is written', async () => {
  const a = await at('a', 50, { gtin: '036000291452' });
  await at('b', 50, { gtin: '0036000291452', brand: 'Lumo', mpn: 'AL-20' });
  await at('c', 50, { brand: 'LUMO', mpn: 'al20' });
  await at('d', 50, { brand: 'Other', mpn: 'AL-20' });
  expect(await shopsWith(a)).toBe('abc');
});

const mpn = { brand: 'Lumo', mpn: 'AL' };

test.each([
  ['two GTINs under one MPN', { gtin, ...mpn }, { gtin: '036000291452', ...mpn }],
  ['placeholders', { gtin: '00000000', brand: 'Lumo', mpn: 'N/A' }, { gtin: '00000000', brand: 'Lumo', mpn: 'N/A' }],
  ['two options under one GTIN', { gtin, variant: 'S' }, { gtin, variant: 'XL' }],
  ['waist and length swapped', { ...mpn, variant: '32 / 34' }, { ...mpn, variant: '34 / 32' }],
  ['two sizes in the names', { ...mpn, name: 'Pan 16cm' }, { ...mpn, name: 'Pan, 30 cm' }],
  ['an option and another size in a name', { ...mpn, variant: '16 cm' }, { ...mpn, name: 'Pan 30 cm' }],
])('%s make no product', async (_, first, second) => {
  const a = await at('a', 50, first);
  await at('b', 50, second);
  expect(await shopsWith(a)).toBe('a');
});

const pan = (shop, variant, createdAt = 0) =>
  newWatch(`https://${shop}/pan`, createdAt, { ...mpn, pageName: 'Pan', variant, variantId: variant });
const sorted = (watches) =>
  productsOf(watches)
    .map((product) =>
      product
        .map(({ shop, variant }) => `${shop} ${variant}`)
        .sort()
        .join(),
    )
    .sort();

test('a shop that names no size bridges none, and one that names it joins that size', () => {
  const offers = [pan('a', '16 cm'), pan('a', '30 cm'), pan('b', null), pan('c', 'Steel, 30cm')];
  expect(sorted(offers)).toEqual(['a 16 cm', 'a 30 cm,c Steel, 30cm', 'b null']);
});

test('no product holds two sizes, and the order of watching does not matter', () => {
  const offers = fc.uniqueArray(fc.tuple(fc.constantFrom(...'abcd'), fc.constantFrom('16 cm', '30 cm', 'L', null)), {
    selector: String,
  });
  const property = fc.property(offers, (pairs) => {
    const watches = pairs.map(([shop, variant], index) => pan(shop, variant, index));
    for (const product of productsOf(watches))
      expect(new Set(product.flatMap(({ variant }) => variant ?? [])).size).toBeLessThan(2);
    expect(sorted(watches.toReversed())).toEqual(sorted(watches));
  });
  fc.assert(property, { seed: 16, numRuns: 200 });
});

test('similar names are only suggested, until the user links or dismisses them', async () => {
  const a = await at('a', 50, { name: 'Lumo Arc 20 Floor Lamp, Brass' });
  const b = await at('b', 50, { name: 'LUMO arc 20 floor lamp brass – free delivery' });
  const c = await at('c', 50, { name: 'Lumo Arc 20 Floor Lamp' });
  await at('d', 50, { name: 'Lumo Arc 30 Floor Lamp, Brass' });
  await at('e', 50, { name: 'Lumo Oak Tray' });
  const suggested = async () => suggestSets(await listProducts()).map((set) => shopsOf(set.flat()));
  expect([await shopsWith(a), await suggested()]).toEqual(['a', ['abc']]);
  expect(shopsOf(suggestFor(await productWith(a.id), await listProducts()).flat())).toBe('bc');

  const before = await linkWatches([[a.id, b.id]]);
  await dismissSuggestions([[b.id, c.id]]);
  expect([await shopsWith(a), await suggested()]).toEqual(['ab', []]);
  await restoreLinks(before);
  expect(await shopsWith(a)).toBe('a');
});

test('an unlinked watch stays out through later readings, and the rest stay together', async () => {
  const a = await at('a', 50, { gtin });
  const b = await at('b', 50, { gtin, ...mpn });
  await at('c', 50, mpn);
  await unlinkWatch(b.id);
  await b.prices(49);
  expect([await shopsWith(a), await shopsWith(b)]).toEqual(['ac', 'b']);
});

function best(product, terms = {}, now = START + DAY) {
  const [known, prices] = [{ ...NO_TERMS, ...terms }, pricesAt(now)];
  const yardstick = fairYardstick(product, known, prices);
  const found = cheapest(product, yardstick, known, prices);
  return found && `${found.watch.shop} by ${yardstick.basis}`;
}

test('the cheapest offer is fresh, sure, in stock and new', async () => {
  const a = await at('a', 50, { gtin });
  await at('b', 45, { gtin });
  const passedOver = [{ availability: 'OutOfStock' }, { sure: false }, { condition: 'used' }, { isRange: true }];
  for (const [index, options] of passedOver.entries()) await at(`other${index}`, 10, { gtin, ...options });
  const product = await productWith(a.id);
  expect([product.length, best(product), best(product, {}, START + 4 * DAY)]).toEqual([6, 'b by price', null]);
});

test('across currencies, none is the cheapest without a rate', async () => {
  const a = await at('a', 138.9, { gtin });
  await at('b', 102.99, { gtin, currency: 'GBP' });
  const product = await productWith(a.id);
  const worth = (rate) => ({ typedRates: [{ from: 'GBP', to: 'EUR', rate, at: 1 }] });
  expect([best(product), best(product, worth(1.2)), best(product, worth(1.4))]).toEqual([
    null,
    'b by price',
    'a by price',
  ]);
});

test('shipping counts once every shop’s is known', async () => {
  const a = await at('a', 50, { gtin });
  await at('b', 48, { gtin });
  const product = await productWith(a.id);
  const shipping = [
    { shop: 'b', fee: eur(5), freeFrom: null },
    { shop: 'a', fee: eur(9), freeFrom: eur(50) },
  ];
  expect([best(product, { shipping: shipping.slice(0, 1) }), best(product, { shipping })]).toEqual([
    'b by price',
    'a by delivered',
  ]);
});

test('linked packs of different sizes compare by unit', async () => {
  const [a, b] = [await at('a', 2, { name: 'Rice 500 g' }), await at('b', 3, { name: 'Rice 1 kg' })];
  await linkWatches([[a.id, b.id]]);
  expect(best(await productWith(a.id))).toBe('b by kg');
});

test('three days without a sure reading need attention', async () => {
  const lamp = await watching(50);
  const watch = await lamp.check(readingOf(50, { sure: false }));
  const attention = (days) => healthOf(watch, START + days * DAY).needsAttention;
  expect([attention(2.9), attention(3.1)]).toEqual([false, true]);
});
