// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest';
import { readMarkup } from '@/lib/extract/sources/schema-org/product';
import { readProperties } from '@/lib/extract/sources/schema-org/properties';
import { ADDRESS, lamp, offer, pageWith, pricesOf, script, shown, valuesOf } from '../pages';

const read = (...blocks) => readMarkup(pageWith(blocks.map((block) => script(block)).join('')));
const specified = (...priceSpecification) => read(lamp({ offers: { priceCurrency: 'EUR', priceSpecification } }));

describe('shapes', () => {
  it.each(
    Object.entries({
      'a bare object': [lamp()],
      'an array': [[{ '@type': 'WebSite' }, lamp()]],
      'a graph': [{ '@graph': [{ '@type': 'WebSite' }, lamp()] }],
      'a main entity': [{ '@type': 'ItemPage', mainEntity: lamp() }],
      'an element of a list': [{ '@type': 'ItemList', itemListElement: [{ item: lamp({ url: ADDRESS }) }] }],
      'several types': [lamp({ '@type': ['Thing', 'https://schema.org/Product'] })],
      'a reference across blocks': [lamp({ offers: { '@id': '#o' } }), offer(64, { '@id': '#o' })],
      'a reference as text': [{ '@graph': [lamp({ offers: '#o' }), offer(64, { '@id': '#o' })] }],
      'prefixed keys in any case': [{ '@type': 'product', 'schema:name': 'Arc Lamp', Offers: offer({ '@value': 64 }) }],
      'an offer of an item': [offer(64, { itemOffered: { '@type': 'Product', name: 'Arc Lamp' } })],
      'a book': [lamp({ '@type': 'Book' })],
    }),
  )('reads %s', (_, blocks) => {
    const markup = read(...blocks);
    expect(pricesOf(markup)).toEqual(['64 EUR json-ld']);
    expect(markup.fields.name?.value).toBe('Arc Lamp');
  });
});

describe('broken blocks', () => {
  const valid = JSON.stringify(lamp({ description: 'Tall' }), null, 1);

  it.each(
    Object.entries({
      'a trailing comma': valid.replace('"Tall"', '"Tall",'),
      'a raw line break': valid.replace('Tall', 'Tall\nand\tthin'),
      'a CDATA wrapper': `/*<![CDATA[*/${valid}/*]]>*/`,
      'a comment wrapper': `<!-- ${valid} -->`,
      'escaped quotes': valid.replaceAll('"', '&quot;'),
      'inch marks': valid.replace('Tall', 'Tall (70") and (2.5" wide)'),
      'a missing comma': valid.replace('"Arc Lamp",', '"Arc Lamp"'),
      'a missing value': valid.replace('"Tall"', ''),
      'a final semicolon': `${valid};`,
      'a byte order mark and CRLF': `\ufeff${valid.replace('Tall', 'Tall\n').replaceAll('\n', '\r\n')}`,
      'two objects in a row': `{"@type":"WebSite"}\n${valid}`,
    }),
  )('repairs %s', (_, block) => {
    expect(pricesOf(read(block))).toEqual(['64 EUR json-ld']);
  });

  it('reads the blocks beside one that is past repair', () => {
    expect(pricesOf(read('{"a":}}}{{::', '', lamp()))).toEqual(['64 EUR json-ld']);
  });

  it.each(['"12', '12', '12,99}}', '1 299}}'])('takes no price from the fragment %s', (end) => {
    expect(read(`{"@type":"Product","name":"Arc Lamp","offers":{"price":${end}`).prices).toEqual([]);
  });
});

describe('prices', () => {
  it('takes the untyped specification as the price, even after the list price', () => {
    const markup = specified({ price: 50, priceType: 'https://schema.org/ListPrice' }, { price: 35 });
    expect(pricesOf(markup)).toEqual(['35 EUR json-ld']);
    expect(valuesOf(markup).listPrice).toBe('50 EUR');
  });

  it.each([
    { validForMemberTier: { '@id': '#gold' } },
    { eligibleQuantity: { minValue: 10 } },
    { billingDuration: 12 },
    { '@type': 'DeliveryChargeSpecification' },
    { referenceQuantity: { value: 100, unitCode: 'GRM' } },
  ])('passes over a specification with %j', (condition) => {
    expect(pricesOf(specified({ price: 5, ...condition }, { price: 35 }))).toEqual(['35 EUR json-ld']);
  });

  it('gives a unit price, worked out where the specification prices the pack', () => {
    const unitOf = (referenceQuantity) => specified({ price: 8, referenceQuantity }).fields.unitPrice.value;
    const kilo = unitOf({ value: 1, unitCode: 'KGM' });
    const pack = unitOf({ value: 200, unitCode: 'MLT', valueReference: { value: 100, unitCode: 'MLT' } });
    expect([kilo, pack].map(({ amount, per }) => `${shown(amount)}/${per}`)).toEqual(['8 EUR/kg', '4 EUR/100 ml']);
  });

  it.each([
    [{ '@type': 'AggregateOffer', lowPrice: 20, highPrice: 30 }, 'from 20 EUR json-ld'],
    [{ '@type': 'AggregateOffer', lowPrice: 20, highPrice: '20.00' }, '20 EUR json-ld'],
    [{ '@type': 'AggregateOffer', lowPrice: 20, highPrice: 30, offers: [{ price: 25 }] }, '25 EUR json-ld'],
    [{ minPrice: 20, maxPrice: 30 }, 'from 20 EUR json-ld'],
    [{ price: { value: 20 } }, '20 EUR json-ld'],
    [{ price: '1.299,50' }, '1299.5 EUR json-ld'],
    [{ price: 20, priceCurrency: undefined }, '20 null json-ld'],
  ])('reads %j as %s', (offers, price) => {
    expect(pricesOf(read(lamp({ offers: { priceCurrency: 'EUR', ...offers } })))).toEqual([price]);
  });

  it('takes neither a zero nor the cost of shipping for a price', () => {
    const shippingDetails = { shippingRate: { '@type': 'MonetaryAmount', value: 5, price: 5 } };
    expect(read(lamp({ offers: offer('0.00', { shippingDetails }) })).prices).toEqual([]);
  });
});

describe('fields', () => {
  it.each([
    ['%3Cp%3ECaf%C3%A9%20lamp%2C%2050%25%20brass+oak%3C%2Fp%3E', 'Café lamp, 50% brass+oak'],
    ['Cut%20short%C3', 'Cut short\ufffd'],
    ['Save 10%20 times a year', 'Save 10%20 times a year'],
  ])('decodes a description only if it is percent-encoded: %s', (description, text) => {
    expect(valuesOf(read(lamp({ description }))).description).toBe(text);
  });

  it('reads each one as plain text, with its place', () => {
    const markup = read(
      lamp({
        name: 'Arc Lamp &amp;amp; Sha<wbr/>de <3',
        description: '&lt;p&gt;Tall&nbsp;lamp&lt;/p&gt;<style>p{}</style><ul><li>Caf&#233;</li><li>Brass</li></ul>',
        image: ['javascript:alert(1)', { '@type': 'ImageObject', url: '/lamp.jpg' }],
        brand: { '@type': 'Brand', name: 'Lumen' },
        sku: 4012,
        gtin13: '4006381 333931',
        mpn: 'AL-2',
        color: 'Brass',
        aggregateRating: { ratingValue: '4,5', reviewCount: '1,204' },
        offers: offer(64, { availability: 'InStock', itemCondition: 'https://schema.org/RefurbishedCondition' }),
      }),
    );
    expect(valuesOf(markup)).toEqual({
      name: 'Arc Lamp & Shade <3',
      description: 'Tall lamp Café Brass',
      image: 'https://shop.test/lamp.jpg',
      brand: 'Lumen',
      sku: '4012',
      gtin: '4006381333931',
      mpn: 'AL-2',
      variant: 'Brass',
      rating: { score: 4.5, best: 5, count: 1204 },
      availability: 'InStock',
      condition: 'refurbished',
    });
    expect(markup.prices[0].markup).toBe('Product.offers.price');
    expect(markup.fields.brand).toMatchObject({ source: 'json-ld', markup: 'Product.brand.name' });
  });

  it.each([
    ['http://schema.org/InStock', 'InStock'],
    ['https://schema.org/outofstock/', 'OutOfStock'],
    ['SOLD_OUT', 'OutOfStock'],
    [{ '@id': 'schema:PreOrder' }, 'PreOrder'],
    ['Ask us', undefined],
  ])('reads availability %j', (availability, expected) => {
    expect(valuesOf(read(lamp({ offers: offer(64, { availability }) }))).availability).toBe(expected);
  });

  it('leaves out fillers', () => {
    const fillers = { sku: 'null', gtin: '00000000', brand: '', aggregateRating: { ratingValue: 0 } };
    expect(valuesOf(read(lamp(fillers)))).toEqual({ name: 'Arc Lamp' });
  });

  it("does not take a post's id for a SKU", () => {
    const page = pageWith(script(lamp({ sku: 812 })));
    page.document.body.className = 'single-product postid-812';
    expect(readMarkup(page).fields.sku).toBeUndefined();
  });

  it("finds the user's own fields among the properties", () => {
    const additionalProperty = [{ name: 'Bulb socket', value: 'E27' }];
    const page = pageWith(script(lamp({ color: 'Brass', weight: { value: 2, unitText: 'kg' }, additionalProperty })));
    const fields = readProperties(page, ['Colour', 'weight', 'bulb socket', 'Wattage']);
    expect(valuesOf({ fields })).toEqual({ Colour: 'Brass', weight: '2 kg', 'bulb socket': 'E27' });
  });
});
