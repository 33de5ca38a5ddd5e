import { expect, test } from 'vitest';
import { convert, parseDailyRates } from '@/lib/comparison/rates';
import { shippingAfter, shippingFor } from '@/lib/comparison/shipping';
import { parseMachineAmount as amount } from '@/lib/core/money/parse';
import { NO_TERMS } from '@/lib/core/terms';
import { ecbFile } from '@/tests/shop/ecb';

const file = ecbFile('2026-03-02', { USD: '1.25', GBP: '0.8', JPY: '160.5' });
const at = Date.UTC(2026, 2, 2, 12);
const terms = { ...NO_TERMS, homeCurrency: 'EUR', dailyRates: parseDailyRates(file) };
const eur = (value) => amount(value, 'EUR');

test('the ECB’s file gives rates between any two of its currencies, with their date', () => {
  expect(convert(amount(100, 'GBP'), 'USD', terms)).toEqual({ amount: amount(156.25, 'USD'), rateAt: at });
  expect(convert(eur(9.99), 'JPY', terms).amount).toEqual(amount(1603, 'JPY'));
  expect([convert(amount(1, 'ARS'), 'EUR', terms), convert(amount(1, null), 'EUR', terms)]).toEqual([null, null]);
  expect(parseDailyRates(file.replaceAll("'", '"'))).toEqual(terms.dailyRates);
});

test.each([
  ['an error page', '<html>Service unavailable</html>'],
  ['a file that is cut short', file.slice(0, file.indexOf('JPY'))],
  ['a rate of zero', ecbFile('2026-03-02', { USD: '0' })],
  ['no date', ecbFile('', { USD: '1.2' })],
])('%s gives no rates', (_, text) => expect(parseDailyRates(text)).toBeNull());

test('a typed rate comes first, works both ways, and joins the ECB’s', () => {
  const typedRates = [
    { from: 'GBP', to: 'EUR', rate: 2, at: 5 },
    { from: 'ARS', to: 'EUR', rate: 0.001, at: 7 },
  ];
  const own = { ...terms, typedRates };
  expect(convert(eur(10), 'GBP', own)).toEqual({ amount: amount(5, 'GBP'), rateAt: 5 });
  expect(convert(amount(8000, 'ARS'), 'USD', own)).toEqual({ amount: amount(10, 'USD'), rateAt: 7 });
});

test('shipping is free from its sum on, and unknown for another shop or currency', () => {
  const shipped = { ...NO_TERMS, shipping: [{ shop: 'a', fee: eur(4.95), freeFrom: eur(50) }] };
  const fees = [
    ['a', eur(49.99)],
    ['a', eur(50)],
    ['b', eur(50)],
    ['a', amount(50, 'GBP')],
  ];
  expect(fees.map(([shop, sum]) => shippingFor(shop, sum, shipped))).toEqual([eur(4.95), eur(0), null, null]);
});

test('free shipping on a dear product says nothing of a cheap one', () => {
  const free = { fee: eur(0), freeFrom: null };
  const first = shippingAfter({ fee: null, freeFrom: null }, free, eur(300));
  expect(first).toEqual({ fee: null, freeFrom: eur(300) });
  const second = shippingAfter(shippingAfter(first, free, eur(80)), { fee: eur(5), freeFrom: null }, eur(20));
  expect(second).toEqual({ fee: eur(5), freeFrom: eur(80) });
  expect(shippingAfter(second, { fee: eur(5), freeFrom: null }, eur(90)).freeFrom).toBeNull();
});
