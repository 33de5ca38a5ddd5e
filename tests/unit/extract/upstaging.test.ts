// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { readProduct } from '@/lib/extract/product';
import { BUY, offer, productData, productPage, read, URL } from './pages';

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

test.each([
  ['a bundle below the buy button', `${price('$64.00')}${BUY}<div><p>With a shade</p>${price('$59.00')}${BUY}</div>`],
  ['a price after a trade-in', `<p>$24.00 with trade-in</p><p>$64.00 without trade-in</p>${BUY}`],
  ['a conversion', `<p>$64.00</p><p class="price">(approx. €58.90)</p>${BUY}`],
  ['the range of all options', `${price('$18.00 – $115.00')}<form><p>Size: large</p>${price('$64.00')}${BUY}</form>`],
])('the price comes before %s', (_, box) => {
  expect(read(productPage(box, { buy: '' })).price).toBe('64 USD');
});

test.each([
  [
    'a member’s price',
    '<div><span class="price">$85.00</span> <span>Member price</span></div><div>Non-members $100.00</div>',
  ],
  ['a price per kilo', `${price('$85.00/kg')}<p>Pack: $127.50</p>`],
])('%s is not sure beside the plain one, even with markup', (_, box) => {
  expect(surePrice(box + BUY, 85)).not.toBe('85 USD');
});

test('the price under a brand’s link stays a rival to a later amount', () => {
  const box = `<div><div><a href="/brands/lumen">Lumen Lighting</a>${price('$64.00')}</div></div>${price('$59.00')}${BUY}`;
  expect(surePrice(box)).not.toBe('59 USD');
});

test('a buy button between two prices puts the first ahead, but does not make it sure', () => {
  const box = `<p>$15.00</p>${BUY}<div class="product-info">${price('$64.00')}<p>In stock</p>${BUY}</div>`;
  expect(surePrice(box)).not.toBe('15 USD');
});

test('a price that follows a chosen subscription says so', () => {
  const ways = `<label><input type="radio" name="way" checked> Subscribe and save $25.50</label>
    <label><input type="radio" name="way"> One-time purchase $30.00</label>`;
  expect(readProduct(productPage(price('$25.50') + ways), URL).reading.price.roles[0]).toBe('member');
});

test('without layout, markup that names a later amount does not make it sure', () => {
  const page = productPage(`<div>$35.80</div>${price('$1.79 each')}`, { head: productData(offer(1.79)) });
  page.body.checkVisibility = () => false;
  expect(read(page)).toMatchObject({ price: '1.79 USD', sure: false });
});

test('a lone suggestion is not the sure price of a product that shows none', () => {
  const under = (href) => `<div><div><a href="${href}">Linen Shade</a>${price('$45.00')}${BUY}</div></div>`;
  expect(surePrice(under('/products/shade'))).toBeNull();
  expect(
    surePrice(`<div><p>We recommend instead:</p><a href="/shade">Linen Shade</a>${price('$45.00')}${BUY}</div>`),
  ).toBeNull();
  const repeated = `${under('/products/shade')}${price('$45.00')}`;
  expect(surePrice(repeated)).toBeNull();
  expect(surePrice(under('#details'))).toBe('45 USD');
});
