// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest';
import { readMarkup } from '@/lib/extract/sources/schema-org/product';
import { ADDRESS, lamp, metas, offer, pageWith, pricesOf, script, shown, valuesOf } from '../pages';

const SIZES = [
  ['Small', 20],
  ['Medium', 25],
  ['Large', 30],
];
const threeOffers = (more = () => ({})) =>
  script(
    lamp({
      offers: SIZES.map(([name, price], index) =>
        offer(price, { name, sku: `AL-${name[0]}`, url: `${ADDRESS}?variant=${index + 1}`, ...more(name) }),
      ),
    }),
  );
const sizeMenu = '<select><option>Small</option><option>Medium</option><option>Large – €30</option></select>';
const at = (query) => ({ url: ADDRESS + query });

describe('the selected variant', () => {
  it.each(['?variant=2', '?sku=AL-M', '?size=medium', '#AL-M'])('is named by the address %s', (query) => {
    const markup = readMarkup(pageWith(threeOffers() + sizeMenu, at(query)));
    expect(pricesOf(markup)).toEqual(['25 EUR json-ld']);
    expect(markup).toMatchObject({ variantId: '2', isGuess: false });
    expect(markup.otherPrices.map(shown)).toEqual(['20 EUR', '30 EUR']);
    expect(valuesOf(markup)).toEqual({ name: 'Arc Lamp', variant: 'Medium', sku: 'AL-M' });
  });

  it.each([
    ['attribute_pa_quantity', '3'],
    ['options[Sorte]', '3'],
    ['sort_by', null],
  ])('tells a product option from other menus by its name: %s', (name, variantId) => {
    const page = pageWith(threeOffers() + sizeMenu.replace('<select', `<select name="${name}"`));
    page.document.querySelector('select').selectedIndex = 2;
    expect(readMarkup(page).variantId).toBe(variantId);
  });

  it("is not named by an advertisement's parameter", () => {
    expect(readMarkup(pageWith(threeOffers(), at('?gad_source=2'))).variantId).toBeNull();
  });

  it('follows a menu that the user changed, whatever the address says', () => {
    const page = pageWith(threeOffers() + sizeMenu, at('?variant=2'));
    page.document.querySelector('select').selectedIndex = 2;
    expect(readMarkup(page)).toMatchObject({ variantId: '3', prices: [{ value: { units: 30 } }] });
  });

  it.each([
    '<label><input type="radio" name="size" value="x" checked> Large</label>',
    '<button role="radio" aria-checked="true">Large</button>',
    '<input type="hidden" name="id" value="3">',
  ])('follows %s', (control) => {
    expect(readMarkup(pageWith(threeOffers() + control)).variantId).toBe('3');
  });

  it('is not named by a quantity', () => {
    const page = pageWith(`${threeOffers()}<select name="quantity"><option>2</option></select>`, at('?qty=3'));
    expect(readMarkup(page).variantId).toBeNull();
  });

  it('needs all of its options in a group that refers to itself across blocks', () => {
    const variants = ['Red', 'Blue'].flatMap((color, extra) =>
      SIZES.map(([size, price]) =>
        lamp({
          '@id': `#${color}${size}`,
          sku: color + size,
          color,
          size,
          isVariantOf: { '@id': '#g' },
          offers: offer(price + extra),
        }),
      ),
    );
    const hasVariant = variants.map((variant) => ({ '@id': variant['@id'] }));
    const group = { '@type': 'ProductGroup', '@id': '#g', name: 'Arc Lamp', brand: 'Lumen', hasVariant };
    const markup = readMarkup(pageWith(script(variants) + script(group), at('?color=Blue&size=Large')));
    expect(pricesOf(markup)).toEqual(['31 EUR json-ld']);
    expect(markup).toMatchObject({ variantId: 'BlueLarge', productCount: 1 });
    expect(valuesOf(markup)).toMatchObject({ variant: 'Blue / Large', brand: 'Lumen' });
  });

  it('has its own name where each variant is a product', () => {
    const products = SIZES.map(([size, price], index) =>
      lamp({ name: `Arc Lamp ${size}`, sku: 'AL', offers: offer(price, { url: `${ADDRESS}?variant=${index + 1}` }) }),
    );
    expect(readMarkup(pageWith(script(products), at('?variant=3'))).fields.name.value).toBe('Arc Lamp Large');
  });

  it("takes neither price nor stock from a source that speaks of the product's default", () => {
    const head = metas({ 'og:price:amount': 20, 'og:availability': 'instock' });
    const markup = readMarkup(pageWith(threeOffers(), { ...at('?variant=2'), head }));
    expect([pricesOf(markup), markup.fields.availability]).toEqual([['25 EUR json-ld'], undefined]);
  });

  it("has no price where the only offer is another variant's", () => {
    const only = script(lamp({ offers: offer(20, { url: `${ADDRESS}?variant=1` }) }));
    expect(readMarkup(pageWith(only, at('?variant=2'))).prices).toEqual([]);
  });
});

describe('with no variant selected', () => {
  it('guesses the first new offer in stock, and claims neither its name nor its codes', () => {
    const terms = { Small: { availability: 'OutOfStock' }, Medium: { itemCondition: 'UsedCondition' } };
    const markup = readMarkup(pageWith(threeOffers((size) => terms[size])));
    expect(pricesOf(markup)).toEqual(['30 EUR json-ld']);
    expect(markup).toMatchObject({ isGuess: true, variantId: null });
    expect(valuesOf(markup)).toEqual({ name: 'Arc Lamp' });
  });

  it("is not sold out for the sake of a menu's first option", () => {
    const offers = threeOffers((size) => ({ availability: size === 'Small' ? 'OutOfStock' : 'InStock' }));
    expect(valuesOf(readMarkup(pageWith(offers + sizeMenu))).availability).toBe('InStock');
  });

  it('prefers the offer that another source agrees with', () => {
    const markup = readMarkup(pageWith(threeOffers(), { head: metas({ 'og:price:amount': 25 }) }));
    expect(pricesOf(markup)).toEqual(['25 EUR json-ld', '25 EUR open-graph']);
  });

  it('gives the offer at an amount that the page shows', () => {
    const markup = readMarkup(pageWith(threeOffers()));
    expect(markup.offerAt(markup.otherPrices[0])).toMatchObject({ variantId: '2', isGuess: false });
  });

  it('sees one offer in two copies of it', () => {
    const markup = readMarkup(
      pageWith(script([lamp(), lamp({ sku: 'AL', offers: offer(64, { availability: 'InStock' }) })])),
    );
    expect(markup).toMatchObject({ variantId: null, isGuess: false, otherPrices: [] });
    expect(valuesOf(markup)).toMatchObject({ sku: 'AL', availability: 'InStock' });
  });
});

describe('a watched variant', () => {
  it('is read whichever one the page has selected', () => {
    const markup = readMarkup(pageWith(threeOffers() + sizeMenu, at('?variant=1')), '3');
    expect([pricesOf(markup), markup.variantId]).toEqual([['30 EUR json-ld'], '3']);
  });

  it("is missing, and gets no other's price, once the shop drops it", () => {
    expect(readMarkup(pageWith(threeOffers()), '9')).toMatchObject({
      variantId: null,
      prices: [],
    });
  });

  it.each([undefined, 'AL'])('is found again by its options where every SKU is %s', (sku) => {
    const html = threeOffers(() => ({ sku, url: undefined }));
    const { variantId } = readMarkup(pageWith(html, at('?size=Large')));
    expect(pricesOf(readMarkup(pageWith(html + sizeMenu), variantId))).toEqual(['30 EUR json-ld']);
    const atOnePrice = threeOffers(() => ({ sku, url: undefined, price: 15 }));
    expect(valuesOf(readMarkup(pageWith(atOnePrice), variantId)).variant).toBe('Large');
  });
});
