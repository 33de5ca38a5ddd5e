// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { readProduct } from '@/lib/extract/product';
import { PRIORS } from '@/lib/extract/rank/scorer';
import FITTED from '@/lib/extract/rank/weights.json';
import { offer, productData, productPage, read, URL } from './pages';

const stating = (price, more) => ({ head: productData(offer(price, more)) });

test('markup whose price is not drawn yet is not read as cents of a delivery charge, and is not sure', () => {
  const page = productPage('<p class="price"></p><p>Delivery $20</p>', stating(2000));
  expect(read(page)).toMatchObject({ price: '2000 USD', sure: false });
  expect(readProduct(page, URL).trace.doubt).toBe('markupAlone');
});

test('rescaled markup does not make sure what the page leaves open', () => {
  const box = '<div><p>$35</p><p>or</p></div><div><p>$20</p></div>';
  expect(read(productPage(box, stating(20))).sure).toBe(true);
  expect(read(productPage(box, stating(2000))).sure).toBe(false);
});

test.each([
  ['£1.459 a litre', 'GBP', '1.459 GBP'],
  ['1,459 € / l', 'EUR', '1.459 EUR'],
  ['1.459 €', 'EUR', '1459 EUR'],
])('markup 1.459 beside “%s”', (shown, priceCurrency, price) => {
  expect(read(productPage(`<p class="price">${shown}</p>`, stating('1.459', { priceCurrency }))).price).toBe(price);
});

test.each(['hidden tablet:block', 'hidden min-[600px]:flex', 'd-none d-lg-block'])(
  'class “%s” hides nothing',
  (names) => {
    const box = `<div class="${names}"><span>$64.00</span></div><p>or $16.00 today</p>`;
    expect(read(productPage(box)).price).toBe('64 USD');
  },
);

test('a variant that is not on show is unsure where the user picked its price, or the page adds tax', () => {
  const variants = [offer(100, { sku: 'S' }), offer(110, { sku: 'L' })];
  const wanted = { variantId: 'L', options: [] };
  const showing = (amount, hints) =>
    read(productPage(`<p class="price">$${amount}</p>`, { head: productData(variants) }), {
      url: `${URL}?sku=S`,
      hints,
    });
  const picks = [{ variantId: 'L', pick: { locators: ['.price'] } }];
  expect(showing(100, { wanted })).toMatchObject({ price: '110 USD', sure: true });
  expect(showing(100, { wanted, picks }).sure).toBe(false);
  expect(showing(120, { wanted }).sure).toBe(false);
});

test('a “from” price is not sure while an exact one stands beside it', () => {
  const from = '<p>From <span>$913.00</span></p>';
  expect(read(productPage(from)).sure).toBe(true);
  const { price, sure } = read(productPage(`${from}<p>Other text</p><button>Buy new <span>$1046.00</span></button>`));
  expect(sure && price).not.toBe('913 USD');
});

test('the trace says what spoke for and against each amount', () => {
  const box = '<p class="price">$64.00</p><p>or 4 payments of $16.00</p>';
  const [chosen, instalment] = readProduct(productPage(box, stating(64)), URL).trace.candidates;
  expect(chosen).toMatchObject({ value: { units: 64 }, pros: expect.arrayContaining(['markup', 'calledPrice']) });
  expect(instalment).toMatchObject({ value: { units: 16 }, cons: expect.arrayContaining(['instalment']) });
});

test('every fitted weight is a declared feature’s', () => {
  expect(Object.keys(FITTED).filter((name) => !PRIORS.has(name))).toEqual([]);
});

test.each([
  ['numbers apart by commas', '<b>123</b><b>,</b>'.repeat(10_000)],
  ['a very long class name', `<p class="${'a'.repeat(300_000)}">$5.00</p>`],
])('a page with %s is read', (_, more) => {
  expect(read(productPage('<p class="price">$64.00</p>', { below: more })).price).toBe('64 USD');
});

test.each([
  ['class name', `<p>Size</p><select class="${'a'.repeat(300_000)}"><option>S</option><option>M</option></select>`],
  ['caption', `<p>Size${'*'.repeat(300_000)}x</p><select><option>S</option><option>M</option></select>`],
  [
    'style',
    `<p>Size</p><div><button class="${'a'.repeat(300_000)}">S</button><button>M</button><button>L</button></div>`,
  ],
])('a page whose options have a very long %s is read', (_, options) => {
  expect(read(productPage(`<p class="price">$64.00</p>${options}`)).price).toBe('64 USD');
});
