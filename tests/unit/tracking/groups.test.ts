import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { cheapest } from '@/lib/comparison/cheapest';
import { suggestLinks } from '@/lib/comparison/suggestions';
import { DAY } from '@/lib/core/time';
import { groupOf, linkWatches, unlinkWatch, watchedElsewhere } from '@/lib/storage/groups';
import { listWatches } from '@/lib/storage/watches';
import { healthOf } from '@/lib/tracking/health';
import { readingOf, START, watching } from './scene';

const gtin = '4006381333931';
const at = (shop, price, options) => watching(price, { url: `https://${shop}/arc`, ...options });
const shopsWith = async ({ id }) =>
  (await groupOf(id))
    .map(({ shop }) => shop)
    .sort()
    .join('');

test('a GTIN, or a brand and MPN, makes a group however it is written', async () => {
  const a = await at('a', 50, { gtin: '036000291452' });
  await at('b', 50, { gtin: '0036000291452', brand: 'Lumo', mpn: 'AL-20' });
  await at('c', 50, { brand: 'LUMO', mpn: 'al20' });
  await at('d', 50, { brand: 'Other', mpn: 'AL-20' });
  expect(await shopsWith(a)).toBe('abc');
});

test.each([
  ['two GTINs under one MPN', { gtin, brand: 'Lumo', mpn: 'AL' }, { gtin: '036000291452', brand: 'Lumo', mpn: 'AL' }],
  ['placeholders', { gtin: '00000000', brand: 'Lumo', mpn: 'N/A' }, { gtin: '00000000', brand: 'Lumo', mpn: 'N/A' }],
])('%s make no group', async (_, first, second) => {
  const a = await at('a', 50, first);
  await at('b', 50, second);
  expect(await shopsWith(a)).toBe('a');
});

test('a similar name is only suggested, until the user links it', async () => {
  const a = await at('a', 50, { name: 'Lumo Arc Floor Lamp, Brass' });
  const b = await at('b', 50, { name: 'LUMO arc floor lamp brass – free delivery' });
  await at('c', 50, { name: 'Lumo Oak Tray' });
  const suggested = async () => suggestLinks(await groupOf(a.id), await listWatches()).map(({ shop }) => shop);
  expect([await shopsWith(a), await suggested()]).toEqual(['a', ['b']]);
  await linkWatches(a.id, b.id);
  expect([await shopsWith(a), await suggested()]).toEqual(['ab', []]);
});

test('an unlinked watch stays out through later readings, and the rest stay together', async () => {
  const a = await at('a', 50, { gtin });
  const b = await at('b', 50, { gtin, brand: 'Lumo', mpn: 'AL' });
  await at('c', 50, { brand: 'Lumo', mpn: 'AL' });
  await unlinkWatch(b.id);
  await b.prices(49);
  expect([await shopsWith(a), await shopsWith(b)]).toEqual(['ac', 'b']);
});

test('a page that is not watched finds its product at other shops', async () => {
  await at('a', 50, { gtin });
  expect(await watchedElsewhere(readingOf(55, { url: 'https://z/arc', gtin }))).toMatchObject([{ shop: 'a' }]);
});

test('the cheapest offer is fresh, sure, in stock, and of the same condition and currency', async () => {
  const a = await at('a', 50, { gtin });
  await at('b', 45, { gtin });
  const passedOver = [
    { availability: 'OutOfStock' },
    { sure: false },
    { condition: 'used' },
    { currency: 'GBP' },
    { isRange: true },
  ];
  for (const [index, options] of passedOver.entries()) await at(`other${index}`, 10, { gtin, ...options });
  const group = await groupOf(a.id);
  expect([group.length, cheapest(group, START + DAY).shop, cheapest(group, START + 4 * DAY)]).toEqual([7, 'b', null]);
});

test('three days without a sure reading need attention', async () => {
  const lamp = await watching(50);
  const watch = await lamp.check(readingOf(50, { sure: false }));
  const attention = (days) => healthOf(watch, START + days * DAY).needsAttention;
  expect([attention(2.9), attention(3.1)]).toEqual([false, true]);
});
