// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest';
import { readShopData } from '@/lib/extract/sources/embedded/embedded';
import { ADDRESS, lamp, metas, offer, pageWith, pricesOf, script, valuesOf } from '../pages';

const inAttribute = (data) => JSON.stringify(data).replaceAll('"', '&quot;');
const code = (text) => script(text, 'text/javascript');

describe('Shopify', () => {
  const variants = [
    { id: 11, public_title: 'Small', price: 200000, compare_at_price: null, available: false, sku: 'AL' },
    { id: 12, public_title: 'Medium', price: 250000, compare_at_price: 300000, available: true, sku: 'AL' },
    { id: 13, public_title: 'Large', price: 300000, compare_at_price: null, available: true, sku: 'AL' },
  ];
  const shop = `<div class="shopify-section"></div>${code('Shopify.currency = {"active":"JPY","rate":"1.0"};')}`;
  const theme = (handle = 'arc-lamp', title = 'Arc Lamp') => script({ handle, title, variants }, 'application/json');
  const meta = code(
    `var meta = ${JSON.stringify({
      product: {
        variants: variants.map(({ id, price, public_title }) => ({
          id,
          price,
          public_title,
          name: `Arc Lamp - ${public_title}`,
        })),
      },
    })};for (var attr in meta) {}`,
  );

  it('shows the first available variant, in hundredths even for yen', () => {
    const markup = readShopData(pageWith(shop + theme('bulb', 'Bulb').replaceAll('0000', '') + theme()));
    expect([pricesOf(markup), markup.variantId]).toEqual([['2500 JPY embedded'], '12']);
    expect(valuesOf(markup)).toMatchObject({ variant: 'Medium', listPrice: '3000 JPY', availability: 'InStock' });
  });

  it("gives the variant's price where the markup has only the product's", () => {
    const body = shop + meta + script(lamp({ sku: 'AL', offers: offer(2000, { availability: 'OutOfStock' }) }));
    const markup = readShopData(
      pageWith(body, { url: `${ADDRESS}?variant=13`, head: metas({ 'og:price:amount': '2,000' }) }),
    );
    expect(pricesOf(markup)).toEqual(['3000 JPY embedded']);
    expect(valuesOf(markup)).toEqual({ name: 'Arc Lamp', variant: 'Large' });
  });

  it('trusts the cart form in a tab, and the address in a fetched page', () => {
    const read = (hasLayout) => {
      const page = pageWith(`${shop}${meta}<input type="hidden" name="id" value="13">`, {
        url: `${ADDRESS}?variant=11`,
      });
      return readShopData(Object.defineProperty(page, 'hasLayout', { value: hasLayout })).variantId;
    };
    expect([read(true), read(false)]).toEqual(['13', '11']);
  });

  it('finds a variant by its id, or says that it is gone', () => {
    const page = pageWith(shop + theme());
    expect(valuesOf(readShopData(page, '11'))).toMatchObject({ variant: 'Small', availability: 'OutOfStock' });
    expect(readShopData(page, '99')).toMatchObject({ variantId: null, prices: [] });
  });

  it('ignores the data of the product that was open before', () => {
    const page = pageWith(shop + theme() + meta, { url: 'https://shop.test/products/desk', heading: 'Oak Desk' });
    expect(readShopData(page).prices).toEqual([]);
  });
});

describe('WooCommerce', () => {
  const variations = [
    {
      variation_id: 7,
      attributes: { attribute_pa_size: 'large' },
      display_price: 14,
      display_regular_price: 18,
      is_in_stock: true,
    },
    {
      variation_id: 8,
      attributes: { attribute_pa_size: 'small' },
      display_price: 10,
      display_regular_price: 10,
      is_in_stock: false,
    },
  ];
  const form = (data) => `<form class="variations_form" data-product_variations="${inAttribute(data)}">
    <select name="attribute_pa_size"><option value="">Choose</option><option value="large">L</option></select></form>`;
  const markup = script(lamp({ offers: offer(10) }));

  it('is a range until an option is chosen', () => {
    const page = pageWith(markup + form(variations));
    expect(pricesOf(readShopData(page))).toEqual(['from 10 EUR embedded', 'from 10 EUR json-ld']);
    page.document.querySelector('select').selectedIndex = 1;
    expect([pricesOf(readShopData(page)), readShopData(page).variantId]).toEqual([['14 EUR embedded'], '7']);
  });

  it('takes the variation from the address', () => {
    const page = pageWith(markup + form(variations), { url: `${ADDRESS}?attribute_pa_size=small` });
    expect(valuesOf(readShopData(page))).toMatchObject({ variant: 'small', availability: 'OutOfStock' });
  });

  it.each([form(false), `<section class="related">${form(variations)}</section>`])(
    'leaves the markup alone',
    (html) => {
      expect(pricesOf(readShopData(pageWith(markup + html)))).toEqual(['10 EUR json-ld']);
    },
  );
});

it('reads the chosen options of a Magento product', () => {
  const spConfig = {
    attributes: {
      93: {
        options: [
          { id: '50', label: 'Blue' },
          { id: '51', label: 'Red' },
        ],
      },
    },
    index: { 701: { 93: '50' }, 702: { 93: '51' } },
    optionPrices: {
      701: { finalPrice: { amount: 20 } },
      702: { finalPrice: { amount: 24.5 }, oldPrice: { amount: 30 } },
    },
  };
  const html = `<form id="product_addtocart_form"><select class="super-attribute-select"></select></form>
    ${script({ '#product_addtocart_form': { configurable: { spConfig } } }, 'text/x-magento-init')}`;
  const markup = readShopData(pageWith(html, { url: `${ADDRESS}#93=51` }));
  expect([pricesOf(markup), markup.variantId, valuesOf(markup).variant]).toEqual([
    ['24.5 null embedded'],
    '702',
    'Red',
  ]);
});

it("reads PrestaShop's current combination", () => {
  const data = {
    name: 'Arc Lamp',
    price_amount: 28.68,
    price_without_reduction: 35,
    reference: 'AL',
    attributes: { 1: { name: 'S' } },
  };
  const markup = readShopData(pageWith(`<div id="product-details" data-product="${inAttribute(data)}"></div>`));
  expect(pricesOf(markup)).toEqual(['28.68 null embedded']);
  expect(valuesOf(markup)).toEqual({ name: 'Arc Lamp', listPrice: '35 null', sku: 'AL', variant: 'S' });
});

it.each([
  [true, '48'],
  [false, '60'],
])("takes Squarespace's sale price only on sale (%s)", (onSale, price) => {
  const variant = {
    onSale,
    price: { decimalValue: '60.00', currencyCode: 'AUD' },
    salePrice: { decimalValue: '48.00' },
  };
  const html = `<script data-name="static-context">Static.SQUARESPACE_CONTEXT = ${JSON.stringify({ product: { variants: [variant] } })};</script>`;
  expect(pricesOf(readShopData(pageWith('', { head: html })))).toEqual([`${price} AUD embedded`]);
});
