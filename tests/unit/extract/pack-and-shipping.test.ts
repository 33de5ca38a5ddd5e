// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { packIn } from '@/lib/comparison/packs/read';
import { toDecimal } from '@/lib/core/money/money';
import { readProduct } from '@/lib/extract/product';
import { offer, productData, productPage, URL } from './pages';

const readWith = (terms, box = '') =>
  readProduct(productPage(`<p class="price">$8.00</p>${box}`, { head: productData(offer('8.00', terms)) }), URL)
    .reading;

const rate = (value, currency = 'USD') => ({ '@type': 'MonetaryAmount', value, currency });
const to = (addressCountry, shippingRate, more) => ({
  '@type': 'OfferShippingDetails',
  shippingRate,
  shippingDestination: { '@type': 'DefinedRegion', addressCountry },
  ...more,
});

test.each([
  ['a rate', to('US', rate(4.95)), ['4.95', null]],
  ['the cheapest of two speeds', [to('US', rate(12)), to('US', rate('0'))], ['0', null]],
  ['a threshold', to('US', { shippingRate: rate(5), freeShippingThreshold: rate(49) }), ['5', '49']],
  ['one rate for two countries', [to('US', rate(5)), to('CA', rate(5))], ['5', null]],
  ['a rate for each country', [to('US', rate(0)), to('CA', rate(15))], undefined],
  ['another currency', to('US', rate(5, 'CAD')), undefined],
  ['no rate', to('US', { '@type': 'MonetaryAmount', currency: 'USD' }), undefined],
  ['a place that it does not ship to', to('US', rate(0), { doesNotShip: true }), undefined],
])('shipping details with %s', (_, shippingDetails, expected) => {
  const shipping = readWith({ shippingDetails }).fields.shipping?.value;
  expect(shipping && [shipping.fee, shipping.freeFrom].map((sum) => sum && toDecimal(sum))).toEqual(expected);
});

const millilitres = (value, more) => ({ '@type': 'QuantitativeValue', value, unitCode: 'MLT', ...more });
const priceSpecification = { price: 8, referenceQuantity: millilitres(200, { valueReference: millilitres(100) }) };

test.each([
  ['markup', { priceSpecification }, '', [0.2, 'l', '200 ml']],
  ['a labelled line', {}, '<p>Net weight: 750 g</p>', [0.75, 'kg', '750 g']],
  ['a label and its cell', {}, '<dl><dt>Inhalt:</dt><dd>0,5 Liter</dd></dl>', [0.5, 'l', '0,5 Liter']],
])('a pack size comes from %s', (_, terms, box, expected) => {
  expect(Object.values(packIn(readWith(terms, box)))).toEqual(expected);
});
