// @vitest-environment happy-dom
import { beforeAll, expect, test } from 'vitest';
import { previewOf } from '@/components/picker/targets';
import { openPage } from '@/lib/extract/dom/page';
import { cards, productPage, URL } from '../extract/pages';
import { speakEnglish } from '../strings';

beforeAll(speakEnglish);

function canPick(below, selector) {
  const document = productPage('<p class="price">$61.00</p>', { below });
  return previewOf(openPage(document, URL), { element: document.querySelector(selector) }, 'price').canPick;
}

test('a seller’s price can be picked beside the seller’s icon', () => {
  const row = (name, order) =>
    `<tr><td><a href="/out/${name}"><img src="/${name}.png" width="16" height="16">${name} Electronics</a></td><td><b id="${name}">$6${order}.00</b></td></tr>`;
  expect(canPick(`<table>${['Volta', 'Ampere', 'Ohm', 'Watt'].map(row).join('')}</table>`, '#Ampere')).toBe(true);
});

test('a suggested product’s cannot, though its picture is only a background', () => {
  const suggested = cards('$11.00', '$12.00', '$13.00', '$14.00').replaceAll(
    /<img[^>]*>/g,
    '<div style="background-image:url(/a.jpg)"></div>',
  );
  expect(canPick(`<h2>You may also like</h2>${suggested}`, '.item .price')).toBe(false);
});
