// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest';
import { chosenIn, describeOptions } from '@/lib/core/chosen-options';
import { jsonLd, offer, productData, productPage, read, URL } from './pages';

const price = (amount) => `<p class="price">$${amount}.00</p>`;
const menu = (name, options, more = '') =>
  `<label for="${name}">${name}</label><select id="${name}" ${more}>${options.map((option) => `<option ${option}</option>`).join('')}</select>`;
const attribute = (data) => JSON.stringify(data).replaceAll('"', '&quot;');
const stock = (isIn) => ({ availability: isIn ? 'InStock' : 'OutOfStock' });
const group = (variants) =>
  jsonLd({
    '@type': 'ProductGroup',
    name: 'Arc Lamp',
    hasVariant: variants.map(([size, amount, isIn = true, more]) => ({
      '@type': 'Product',
      sku: `AL-${size}`,
      size,
      offers: offer(amount, stock(isIn)),
      ...more,
    })),
  });

/** "L: 30 USD InStock", with a question mark after an unsure price. */
function gist(box, chosen, { variantId = null, url = URL, ...more } = {}) {
  const options = Object.entries(chosen ?? {}).map(([group, label]) => ({ group, label }));
  const reading = read(productPage(box, more), { url, hints: chosen ? { wanted: { variantId, options } } : {} });
  const amount = `${reading.isRange ? 'from ' : ''}${reading.price}${reading.price && !reading.sure ? '?' : ''}`;
  return `${describeOptions(chosenIn(reading.options))}: ${amount} ${reading.stock}`;
}

describe('a wanted option that is not on show', () => {
  const sizes = menu('Size', ['>S', '>L']);

  it('is read from published variants, by its label', () => {
    expect(
      gist(
        price(20) +
          sizes +
          group([
            ['S', 20],
            ['L', 30],
          ]),
        { Size: 'L' },
      ),
    ).toBe('L: 30 USD InStock');
  });

  it('is unsure where the page does not bear out the published prices', () => {
    expect(
      gist(
        price(24) +
          sizes +
          group([
            ['S', 20],
            ['L', 30],
          ]),
        { Size: 'L' },
      ),
    ).toBe('L: 30 USD? InStock');
  });

  it('is never given the price of the one on show', () => {
    expect(gist(price(20) + sizes + productData(offer(20)), { Size: 'L' })).toBe('S: 20 USD InStock');
  });

  it.each([
    ['is disabled', menu('Size', ['>S', 'disabled>L'])],
    ['has vanished', menu('Size', ['>S', '>M'])],
    [
      'is disabled, whatever the markup says',
      menu('Size', ['>S', 'disabled>L']) +
        group([
          ['S', 20],
          ['L', 30],
        ]),
    ],
  ])('is sold out where it %s', (_, box) => {
    expect(gist(price(20) + box, { Size: 'L' })).toBe('L: null OutOfStock');
  });

  it('is sold out among controls that are all disabled, unless they only wait for a script', () => {
    const box = `${price(20)}<p>Size</p><div><button disabled>S</button><button disabled>L</button></div>`;
    expect(gist(box, { Size: 'L' }, { buy: '<button disabled>Sold out</button>' })).toBe('L: null OutOfStock');
    expect(gist(box, { Size: 'L' })).toBe(': 20 USD InStock');
  });

  it('is not sold out for being so in another colour', () => {
    const box = price(20) + menu('Colour', ['>Red', '>Blue']) + menu('Size', ['>S', 'disabled>L']);
    expect(gist(box, { Colour: 'Blue', Size: 'L' })).toBe('Red / S: 20 USD InStock');
  });

  it('keeps its labels where a fetched page has no controls', () => {
    const box =
      price(20) +
      group([
        ['S', 20],
        ['L', 30],
      ]);
    expect(gist(box, { Taille: 'Large' }, { variantId: 'AL-L' })).toBe('Large: 30 USD InStock');
  });
});

it('names a published variant without the properties that all share', () => {
  const shared = { color: 'Black', material: 'UPPER100%LL' };
  const box =
    price(30) +
    group([
      ['35', 20, true, shared],
      ['36', 30, true, shared],
    ]);
  expect(gist(box, null, { url: `${URL}?sku=AL-36` })).toBe('Black / 36: 30 USD InStock');
});

it('does not name a product after all the sizes that it comes in', () => {
  const { fields } = read(productPage(price(20) + productData(offer(20), { size: ['5', '6', '7'] })));
  expect(fields.variant).toBeUndefined();
});

it('reads swatches that say their group, their value and their state only to a screen reader', () => {
  const swatch = (label) =>
    `<li><a href="?c=${label.length}" aria-label="Color, ${label}"><img src="/c.jpg" alt=""></a></li>`;
  const swatches = ['Cream', 'Sage, selected', 'Coral red'].map(swatch).join('');
  expect(gist(`${price(45)}<div><span>Color</span></div><ul>${swatches}</ul>`)).toBe('Sage: 45 USD InStock');
});

describe('WooCommerce', () => {
  const range = `<p class="price">$35.00 – $60.00</p>${productData({ '@type': 'AggregateOffer', lowPrice: 35, highPrice: 60, priceCurrency: 'USD' })}`;
  const form = (data, chosen, inside = '') =>
    `<form class="variations_form" data-product_variations="${attribute(data)}">${menu('Size', ['value="">Choose', `value="l" ${chosen ? 'selected' : ''}>Large`, 'value="s">Small'], 'name="attribute_pa_size"')}${inside}</form>`;

  it('gives a variation its currency and its back-order', () => {
    const variation = (variation_id, slug, display_price, availability_html) => ({
      variation_id,
      attributes: { attribute_pa_size: slug },
      display_price,
      is_in_stock: true,
      availability_html,
    });
    const variations = [variation(7, 's', 35, ''), variation(8, 'l', 60, '<p class="stock available-on-backorder">')];
    expect(gist(range + form(variations), { Size: 'Large' }, { variantId: '8' })).toBe('Large: 60 USD BackOrder');
    const inAustralia = range.replace('USD', 'AUD') + form(variations, true);
    expect(gist(inAustralia)).toBe('Large: 60 AUD BackOrder');
    expect(gist(inAustralia, { Size: 'Small' }, { variantId: '7' })).toBe('Small: 35 AUD InStock');
  });

  it('reads a variation that was fetched on demand, under the range', () => {
    const shown =
      '<div class="woocommerce-variation-price"><span class="price"><span class="amount">$52.00</span></span></div><input type="hidden" name="variation_id" value="8">';
    expect(gist(range + form(false, true, shown))).toBe('Large: 52 USD InStock');
    expect(gist(range + form(false, true))).toBe('Large: from 35 USD InStock');
  });

  it('is a "from" price until a size is chosen, though the page shows only the lowest', () => {
    expect(gist(range.replace(' – $60.00', '') + form(false))).toBe(': from 35 USD InStock');
  });

  it('reads the options block', () => {
    const prices = (price) => ({ price, currency_code: 'USD', currency_minor_unit: 2 });
    const listed = (id, value) => ({ id, attributes: [{ name: 'Size', value }] });
    const products = { 5: { prices: prices('3500'), variations: [listed(7, 'Small'), listed(8, 'Large')] } };
    const productVariations = {
      7: { id: 7, prices: prices('3500'), is_in_stock: true },
      8: { id: 8, prices: prices('6000'), is_in_stock: false },
    };
    const state = { state: { 'woocommerce/products': { productId: 5, products, productVariations } } };
    const box = `${range}<span>Size</span><div role="radiogroup"><button role="radio">Small</button><button role="radio">Large</button></div>
      <script type="application/json" id="wp-script-module-data-@wordpress/interactivity">${JSON.stringify(state)}</script>`;
    expect([gist(box, { Size: 'Small' }), gist(box, { Size: 'Large' })]).toEqual([
      'Small: 35 USD InStock',
      'Large: 60 USD OutOfStock',
    ]);
  });
});

it('takes a Magento variant’s stock from the salable list', () => {
  const config = {
    attributes: {
      93: {
        label: 'Color',
        options: [
          { id: '1', label: 'Red', products: ['11'] },
          { id: '2', label: 'Blue', products: ['12'] },
        ],
      },
    },
    optionPrices: { 11: { finalPrice: { amount: 20 } }, 12: { finalPrice: { amount: 25 } } },
    index: { 11: { 93: '1' }, 12: { 93: '2' } },
    salable: { 93: { 1: ['11'] } },
  };
  const box = `${price(20)}<form id="product_addtocart_form"><div class="swatch-opt"></div></form><script type="text/x-magento-init">{"jsonConfig": ${JSON.stringify(config)}}</script>`;
  expect([gist(box, { Color: 'Red' }), gist(box, { Color: 'Blue' })]).toEqual([
    'Red: 20 USD InStock',
    'Blue: 25 USD OutOfStock',
  ]);
});

it('takes no listed Shopify variant for one past the 250th', () => {
  const variants = Array.from({ length: 250 }, (_, index) => ({
    id: index + 1,
    price: 2000,
    compare_at_price: null,
    available: true,
    public_title: `No. ${index}`,
  }));
  const data = `<script type="application/json">${JSON.stringify({ title: 'Arc Lamp', handle: 'arc-lamp', variants })}</script>`;
  expect(read(productPage(price(90) + data), { url: `${URL}?variant=300` })).toMatchObject({
    price: '90 USD',
    variantId: null,
  });
});

it('a size is sold out where a tab shows a notice in place of all sizes, but not a fetched page', () => {
  const page = productPage(`${price(20)}<p>Sold out</p>`, { buy: '' });
  const hints = { wanted: { variantId: null, options: [{ group: 'Size', label: 'L' }] } };
  document.body.innerHTML = page.body.innerHTML;
  expect(read(document, { hints })).toMatchObject({ stock: 'OutOfStock', fields: { variant: { value: 'L' } } });
  Object.defineProperty(page, 'defaultView', { value: null });
  expect(read(page, { hints }).fields.variant).toBeUndefined();
});
