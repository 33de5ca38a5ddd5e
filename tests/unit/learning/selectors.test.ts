// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import { openPage } from '@/lib/extract/dom/page';
import { selectorsFor } from '@/lib/extract/sources/selectors/describe';
import { describeLayout } from '@/lib/extract/sources/selectors/layout';
import { locate } from '@/lib/extract/sources/selectors/locate';
import { isWritten } from '@/lib/extract/sources/selectors/names';
import { matchesOf } from '@/lib/extract/sources/selectors/selector';
import { fitsOf } from '@/lib/extract/sources/selectors/templates';

const pageOf = (body) =>
  openPage(new DOMParser().parseFromString(`<body>${body}</body>`, 'text/html'), 'https://lamps.test/a');

/** Learns the element marked `title="it"` on one page, and gives the text that is found on another. */
function carry(taught, other, field = 'price') {
  const page = pageOf(taught);
  return (
    locate(pageOf(other), selectorsFor(page, page.document.querySelector('[title=it]'), field), field)?.element
      .textContent ?? null
  );
}

it('tells written names from generated ones', () => {
  const written = ['price', 'priceblock_ourprice', 'product__price--sale', 'productTitle', 'a-price', 'h2', 'col-md-6'];
  const generated = [
    'css-1q2w3e',
    'sc-bdVaJa',
    'product-price-48213',
    '_3xk9f',
    'x7Kq2',
    'jsx-20481',
    'kXbQzR',
    ':r1:',
  ];
  expect(written.filter(isWritten)).toEqual(written);
  expect(generated.filter(isWritten)).toEqual([]);
});

it('makes several selectors, each of which matches one element and holds no generated name', () => {
  const page = pageOf(
    '<main><div id="buy-box" class="css-9x8y7z"><b id="price-48213" class="amount kXbQzR">$5</b></div></main>',
  );
  const element = page.document.querySelector('b');
  const selectors = selectorsFor(page, element, 'price');
  expect(selectors.length).toBeGreaterThan(2);
  for (const selector of selectors) expect(matchesOf(page.document, selector)).toEqual([element]);
  expect(selectors.join()).not.toMatch(/48213|9x8y7z|kXbQzR/);
});

it('outlasts a new build, a banner and a second match elsewhere', () => {
  const taught = '<div class="buy"><b title="it" class="Price_current__x7Kq2">$5</b></div>';
  const other =
    '<p><b class="Price_current__9Zp1a">$50</b></p><div class="buy"><i>New</i><b class="Price_current__9Zp1a">$6</b></div>';
  expect(carry(taught, other)).toBe('$6');
});

it('finds nothing after a redesign, not whatever took the place', () => {
  expect(
    carry('<div class="buy"><b title="it" class="price">$5</b></div>', '<div class="box"><b class="fee">$2</b></div>'),
  ).toBeNull();
});

it('falls back on position where nothing has a name', () => {
  expect(carry('<div><p>$1</p><p title="it">$5</p></div>', '<div><p>$2</p><p>$6</p></div>')).toBe('$6');
});

it('follows a label through a table of details, and never takes another row for it', () => {
  const table = (...rows) =>
    `<dl class="specs">${rows.map(([label, value, mark = '']) => `<dt>${label}</dt><dd ${mark}>${value}</dd>`).join('')}</dl>`;
  const taught = table(['Height', '2 m'], ['Material', 'Oak', 'title="it"']);
  expect(carry(taught, table(['Material:', 'Ash'], ['Colour', 'Red']), 'Material')).toBe('Ash');
  expect(carry(taught, table(['Height', '1 m'], ['Colour', 'Red']), 'Material')).toBeNull();
});

it("reads the block around the price when a sale replaces the price's own element", () => {
  const taught = pageOf('<div class="price-list"><b class="regular">$50.00</b></div>');
  const [template] = describeLayout(taught, { price: taught.document.querySelector('b') }, 'markup');
  const sale = pageOf('<div class="price-list"><del>$50.00</del> <ins>$35.00</ins></div>');
  expect(fitsOf(sale, [template])[0].amount.element.textContent).toBe('$35.00');
});

it('reaches into an open shadow root', () => {
  const page = pageOf('<buy-box></buy-box>');
  const root = page.document.querySelector('buy-box').attachShadow({ mode: 'open' });
  root.innerHTML = '<b class="price">$5</b>';
  expect(locate(page, selectorsFor(page, root.firstChild, 'price')).element).toBe(root.firstChild);
});

it('passes over a selector that is no selector', () => {
  expect(locate(pageOf('<b>$5</b>'), ['<<[', 'b'])?.element.textContent).toBe('$5');
});
