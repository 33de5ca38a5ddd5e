// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { pathOf } from '@/lib/extract/dom/path';
import { readProduct } from '@/lib/extract/product';
import { offer, productData, productPage, read, URL } from '../extract/pages';

/** What a later page reads, once the user has pointed at an element of the first. */
function afterPick(first, selector, later) {
  const page = productPage(first);
  const { pick, reading } = readProduct(page, URL, {
    pointing: { field: 'price', path: pathOf(page.querySelector(selector)) },
  });
  const { price, pick: state } = read(productPage(later), {
    hints: { picks: [{ variantId: reading.variantId, pick }] },
  });
  return [price, state];
}

test('a pick in a buy box is not tied to the words around it', () => {
  const box = (price, note) => `
    <div class="block"><p class="now"><b class="sum">${price}</b></p><i class="note">${note}</i></div>
    <div class="block"><ul class="ways"><li class="way">Delivery <u>$4.00</u></li></ul></div>`;
  const [monday, friday] = [box('$64.00', 'Arrives on Monday'), box('$49.00', 'Arrives on Friday')];
  expect(afterPick(monday, '.sum', friday)).toEqual(['49 USD', 'used']);
});

test('a pick in one of several like rows stays with that row, also as the last one left', () => {
  const fare = (name, price) => `<div class="fare"><i class="name">${name}</i><b class="sum">${price}</b></div>`;
  const first = fare('Flex', '$90.00') + fare('Light', '$60.00');
  expect(afterPick(first, '.sum', fare('Light', '$60.00') + fare('Flex', '$80.00'))).toEqual(['80 USD', 'used']);
  expect(afterPick(first, '.sum', fare('Flex', '$80.00'))).toEqual(['80 USD', 'used']);
  expect(afterPick(first, '.sum', fare('Light', '$60.00'))).toEqual([null, 'missing']);
});

test('a pick of a price that is also written for screen readers outlasts a badge before it', () => {
  const twice = (price) =>
    `<span class="to-pay"><span class="spoken">${price}</span><span aria-hidden="true">${price}</span></span>`;
  const box = (inner) => `<div id="core">${inner}</div><p>Used from ${twice('$30.00')}</p>`;
  const later = box(`<span>-20%</span>${twice('$48.00')}`);
  expect(afterPick(box(twice('$60.00')), '[aria-hidden]', later)).toEqual(['48 USD', 'used']);
});

test('a pick holds for a variant that only its price tells from the others', () => {
  const box = (large) =>
    `${productData([offer(20, { sku: 'S', name: 'Small' }), offer(large, { sku: 'L', name: 'Large' })])}<p class="price">$${large}.00</p>`;
  expect(afterPick(box(35), '.price', box(30))).toEqual(['30 USD', 'used']);
});
