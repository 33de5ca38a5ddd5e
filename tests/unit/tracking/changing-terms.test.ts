// @vitest-environment happy-dom
// A lower price that comes with a fee, for used goods, or on another condition.
import { expect, test } from 'vitest';
import { alertsOver, BUY, markup, offer, price } from './buy-boxes';

const [DROP, GUESS] = ['drop 70', 'maybe-changed null'];

test.each([
  ['FREE delivery Thursday', '€39.99 delivery January 22', GUESS],
  ['Shipping: <b>€5.00</b>', 'Shipping: <b>€35.00</b>', GUESS],
  ['Made in our workshop', '€39.99 delivery', GUESS],
  ['Livraison gratuite', 'Frais de port : 34,90 € — chez vous jeudi', GUESS],
  ['Versandkostenfrei', 'zzgl. 34,90 € Versandkosten', GUESS],
  ['FREE delivery <b>Friday</b> on orders over €35.00', '€31.00 delivery', GUESS],
  ['dont 1,20 € d’éco-participation', 'dont 1,20 € d’éco-participation</p><p>Livraison : 30,00 €', GUESS],
  ['Free shipping', 'Shipping: €35.00. Free returns', GUESS],
  ['FREE delivery</p><p>Express delivery: €45.00', 'Delivery: €32.00', GUESS],
  ['Delivery: €4.95', 'Delivery: €4.95</p><p>Next-day delivery: €37.95', DROP],
  ['Made in our workshop', '<b>Free</b> shipping from <b>€50.00</b>', DROP],
  ['FREE delivery Thursday', '€9.99 delivery January 22', DROP],
  ['€39.99 delivery', '€39.99 delivery', DROP],
  ['FREE delivery Thursday', 'Free delivery on orders over €80.00', DROP],
  ['FREE delivery Thursday', 'Spend €80.00 for free delivery', DROP],
  ['Livraison gratuite', 'Livraison offerte dès 80,00 €', DROP],
  ['Livraison gratuite', '2x <b>35,00 €</b> (sans frais)', DROP],
])('a price falls by 30 as “%s” under it becomes “%s”', async (before, after, alert) => {
  const boxes = [`${price(100)}<p>${before}</p>${BUY}`, `${price(70)}<p>${after}</p>${BUY}`];
  expect(await alertsOver(...boxes)).toEqual([alert]);
});

test('the fee on show counts, where the product data says that shipping is always free', async () => {
  const shippingDetails = { '@type': 'OfferShippingDetails', shippingRate: { value: 0, currency: 'EUR' } };
  const sent = (amount, line) =>
    `${markup({ offers: offer(amount, { shippingDetails }) })}${price(amount)}${line}${BUY}`;
  expect(await alertsOver(sent(100, ''), sent(70, '<p>€39.99 delivery</p>'))).toEqual([GUESS]);
});

test('the fee in the product data counts, beside another that is on show all along', async () => {
  const sent = (amount, value) => {
    const shippingDetails = { '@type': 'OfferShippingDetails', shippingRate: { value, currency: 'EUR' } };
    return `${markup({ offers: offer(amount, { shippingDetails }) })}${price(amount)}<p>zzgl. 0,25 € Pfand</p>${BUY}`;
  };
  expect(await alertsOver(sent(100, 0), sent(70, 35))).toEqual([GUESS]);
});

const FEATURES = `<ul>${'<li>Solid brass</li>'.repeat(12)}</ul>`;
const twice = (amount, before = '', after = '') =>
  `${price(amount)}${FEATURES}<div>${before}${price(amount)}${after}${BUY}</div>`;

test.each([
  ['<b>Buy used:</b>', '', GUESS],
  ['', '<p>€39.99 delivery</p>', GUESS],
  ['<b>Buy new:</b>', '<p>FREE delivery</p>', DROP],
  ['<b>New (2) from</b>', '<p>Other sellers</p>', DROP],
])('a lower price stands again in the buy box, between “%s” and “%s”', async (before, after, alert) => {
  expect(await alertsOver(twice(100), twice(70, before, after))).toEqual([alert]);
});

const worded = (amount, words) => `<p><span class="price">€${amount}.00</span> ${words}</p>${BUY}`;

test.each([
  ['', 'no Pix', GUESS],
  ['', 'bei Vorkasse', GUESS],
  ['no Pix', 'no Pix', DROP],
])('a price with the words “%s” gives way to a lower one with “%s”', async (before, after, alert) => {
  expect(await alertsOver(worded(100, before), worded(70, after))).toEqual([alert]);
});
