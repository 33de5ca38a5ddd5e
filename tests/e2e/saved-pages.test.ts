import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ROOT } from '@/scripts/browser/module';
import { savedPages } from '@/scripts/corpus/folder';
import { visitPages } from '@/scripts/corpus/load';
import { predictorIn } from '@/scripts/corpus/prediction';
import { asName, asNumber } from '@/scripts/evaluate/normalize';

const pages = savedPages(join(ROOT, 'tests/pages'));
const KINDS = { shop: 'listing', botwall: 'blocked' };
/** "Rs." is the sign of several rupees, and nothing on the page names a country. */
const UNKNOWN_CURRENCY = ['en-kurta-mrp-bank-offer'];

let readings = {};
beforeAll(async () => {
  const read = async (tab, { id, url }) => [id, await (await predictorIn(tab, false)).predict(url, false)];
  readings = Object.fromEntries(await visitPages(pages, read));
});

test.each(pages.filter(({ labels }) => !labels.kind))('$id', ({ id, labels }) => {
  const { kind, name, price, currency, availability } = readings[id];
  expect(kind).toBe('product');
  expect(labels.name.map(asName)).toContain(asName(name));
  const isRight = price ? labels.price.map(asNumber).includes(asNumber(price)) : labels.price.length === 0;
  expect({ price, isRight }).toMatchObject({ isRight: true });
  if (price && labels.currency) expect(currency).toBe(UNKNOWN_CURRENCY.includes(id) ? null : labels.currency);
  if (labels.availability) expect(availability === 'OutOfStock').toBe(labels.availability === 'OutOfStock');
});

test.each(pages.filter(({ labels }) => labels.kind))('$id is no product', ({ id, labels }) => {
  const { kind } = readings[id];
  if (labels.kind in KINDS) expect(kind).toBe(KINDS[labels.kind]);
  else expect(['other', 'listing']).toContain(kind);
});

test('nine in ten priced pages are sure', () => {
  const priced = pages.filter(({ labels }) => labels.price?.length);
  expect(priced.filter(({ id }) => readings[id].sure).length / priced.length).toBeGreaterThanOrEqual(0.9);
});
