// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { BUY, offer, productData, productPage, read } from './pages';

const price = (amount) => `<div class="product-price"><span class="price">${amount}</span></div>`;
const surePrice = (box, stated) => {
  const reading = read(productPage(box, { buy: '', head: stated ? productData(offer(stated)) : '' }));
  return reading.sure ? reading.price : null;
};

test.each([
  ['a size table', `<table><tr><td>Small</td><td class="price">$49.00</td></tr></table>`],
  ['another seller’s offer', `<div><p>Lampland</p>${price('$49.00')}${BUY}</div>`],
  ['a price history', `<div><p>Record low</p>${price('$49.00')}</div>`],
])('markup that names an amount in %s does not make it sure', (_, below) => {
  const box = `<div>$64.00</div>${BUY}${below}`;
  expect(surePrice(box, 49)).not.toBe('49 USD');
  expect(surePrice(box, 64)).toBe('64 USD');
});

test.each([
  ['a quantity', '<div>$42.00</div>', '126'],
  ['an area', '<div>$19.00 / m²</div>', '95'],
])('the total for %s is not the sure price', (_, each, total) => {
  expect(surePrice(`${each}<div><input value="3">${price(`$${total}.00`)}${BUY}</div>`)).not.toBe(`${total} USD`);
});

test('a sample is not the sure price of goods sold by length', () => {
  expect(surePrice(`<div>$18.90 / m</div><p>Sample</p>${price('$1.50')}${BUY}`)).not.toBe('1.5 USD');
});

test('a lone suggestion is not the sure price of a product that shows none', () => {
  const under = (href) => `<div><div><a href="${href}">Linen Shade</a>${price('$45.00')}${BUY}</div></div>`;
  expect(surePrice(under('/products/shade'))).toBeNull();
  expect(surePrice(under('#details'))).toBe('45 USD');
});
