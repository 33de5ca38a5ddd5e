// @vitest-environment happy-dom
import { describe, expect, test } from 'vitest';
import { pathOf } from '@/lib/extract/dom/path';
import { cards, offer, parse, productData, productPage, read } from './pages';

const TWO_PRICES =
  '<div><p class="price" id="first">$20</p><p>or</p></div><div><p class="price" id="second">$35</p></div>';
const ONE_PRICE = '<p class="price" id="first">$20</p><p>Shipping <span id="second">$35</span></p>';

const picked = (selector) => ({ hints: { picks: [{ variantId: null, pick: { locators: [selector] } }] } });
const templated = (selector) => ({
  hints: { templates: [{ id: 't', shop: 'shop.example', trusted: true, learnedAt: 0, fields: { price: [selector] } }] },
});
const line = (page, selector) => ({
  path: pathOf(page.querySelector(selector)),
  text: page.querySelector(selector).textContent,
});
const modelled = (page, selector, isModelProven = false) => ({
  hints: { answer: { name: line(page, 'h1'), ...(selector && { price: line(page, selector) }) }, isModelProven },
});

describe('the user’s pick', () => {
  test('beats markup that the page bears out', () => {
    const page = productPage(TWO_PRICES, { head: productData(offer(20)) });
    expect(read(page, picked('#second'))).toMatchObject({ price: '35 USD', source: 'pick', sure: true, pick: 'used' });
  });

  test('yields once its element is struck', () => {
    const page = productPage('<p class="price"><del><span id="first">$50</span></del> $35</p>');
    expect(read(page, picked('#first'))).toMatchObject({
      price: '35 USD',
      source: 'visible',
      sure: true,
      pick: 'yielded',
    });
  });

  test('is missing once its element is gone', () => {
    expect(read(productPage(ONE_PRICE), picked('#sale'))).toMatchObject({
      price: '20 USD',
      source: 'visible',
      pick: 'missing',
    });
  });

  test('of another variant does not apply', () => {
    const hints = { picks: [{ variantId: '7', pick: { locators: ['#second'] } }] };
    expect(read(productPage(ONE_PRICE), { hints })).toMatchObject({ price: '20 USD', pick: null });
  });
});

describe('the shop’s template', () => {
  test('settles what the page leaves open', () => {
    expect(read(productPage(TWO_PRICES), templated('#second'))).toMatchObject({
      price: '35 USD',
      source: 'template',
      sure: true,
    });
  });

  test('comes after markup', () => {
    const page = productPage(ONE_PRICE, { head: productData(offer(20)) });
    expect(read(page, templated('#second'))).toMatchObject({ price: '20 USD', source: 'json-ld', sure: true });
  });

  test('does not make a delivery charge the price', () => {
    expect(read(productPage(ONE_PRICE), templated('#second'))).toMatchObject({ price: '20 USD', sure: true });
  });
});

describe('the model', () => {
  test('is not sure on its own word', () => {
    const page = productPage(TWO_PRICES);
    expect(read(page, modelled(page, '#second'))).toMatchObject({
      price: '35 USD',
      source: 'model',
      sure: false,
      rivals: ['20 USD'],
    });
  });

  test('never demotes a sure reading', () => {
    const page = productPage(ONE_PRICE);
    expect(read(page, modelled(page, '#second'))).toMatchObject({ price: '20 USD', source: 'visible', sure: true });
  });

  test.each([
    ['struck', '<del id="x">$99</del>', ''],
    ['hidden', '<p id="x" hidden>$99</p>', ''],
    ['in another product’s card', '', cards('<b id="x">$99</b>', '$98')],
  ])('is ignored where its element is %s', (_, box, below) => {
    const page = productPage(TWO_PRICES + box, { below });
    expect(read(page, modelled(page, '#x')).source).toBe('visible');
  });
});

describe('a proven model', () => {
  test('outweighs the visible page, and the disagreement is unsure', () => {
    const page = productPage(ONE_PRICE);
    expect(read(page, modelled(page, '#second', true))).toMatchObject({
      price: '35 USD',
      sure: false,
      rivals: ['20 USD'],
    });
  });

  test('does not outweigh markup that the page bears out', () => {
    const page = productPage(TWO_PRICES, { head: productData(offer(20)) });
    expect(read(page, modelled(page, '#second', true))).toMatchObject({ price: '20 USD', sure: true });
  });

  test('may find the name and the price in one line, as a small ad writes them', () => {
    const page = parse('<title>Arc Lamp</title><h1>$60 · Arc Lamp</h1><p>Works well. Collect it in town.</p>');
    expect(read(page, modelled(page, 'h1', true))).toMatchObject({ kind: 'product', price: '60 USD', source: 'model' });
    expect(read(page, modelled(page, 'h1')).source).not.toBe('model');
  });

  test('leaves no sure price where it sees none', () => {
    const page = productPage(ONE_PRICE);
    expect(read(page, modelled(page, null, true)).sure).toBe(false);
  });
});

test.each([
  ['<p>Type LAMP15 at the till</p><p>$64.00</p>', false],
  ['<s>$64.00</s>', true],
  ['', true],
])('a template’s price under the markup’s, followed by “%s”, is sure: %s', (rest, sure) => {
  const page = productPage(`<p class="price big" id="first">$54.00</p>${rest}`, { head: productData(offer(64)) });
  expect(read(page, templated('#first'))).toMatchObject({ price: '54 USD', sure });
});
