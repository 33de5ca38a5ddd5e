// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import { elementAt } from '@/lib/extract/dom/path';
import { readMarkup } from '@/lib/extract/sources/schema-org/product';
import { lamp, metas, offer, pageWith, pricesOf, script, valuesOf } from '../pages';

const scope = (type, inner, attributes = '') =>
  `<div itemscope itemtype="https://schema.org/${type}" ${attributes}>${inner}</div>`;
const product = (inner, attributes) => scope('Product', `<b itemprop="name">Arc Lamp</b>${inner}`, attributes);
const offers = (inner) => scope('Offer', `<meta itemprop="priceCurrency" content="EUR">${inner}`, 'itemprop="offers"');

it('reads microdata, and names the elements that show its values', () => {
  const page = pageWith(
    product(`<a itemprop="brand" href="/lumen">Lumen</a><img itemprop="image" src="/lamp.jpg">
      ${offers('<span itemprop="price">1.450 €</span><link itemprop="availability" href="http://schema.org/SoldOut">')}`),
  );
  const markup = readMarkup(page);
  expect(pricesOf(markup)).toEqual(['1450 EUR microdata']);
  expect(valuesOf(markup)).toEqual({
    name: 'Arc Lamp',
    brand: 'Lumen',
    image: 'https://shop.test/lamp.jpg',
    availability: 'OutOfStock',
  });
  expect(elementAt(page.document, markup.prices[0].element).textContent).toBe('1.450 €');
  expect(markup.fields.availability.element).toBeUndefined();
});

it.each(
  Object.entries({
    'a content attribute as a machine value': product(offers('<i itemprop="price" content="64.000">64</i>')),
    'the price that is not struck': product(offers('<del itemprop="price">80</del><b itemprop="price">64</b>')),
    'a price on the product itself': product('<b itemprop="price">64 €</b>'),
    'an offer that is not linked': product(scope('Offer', '<b itemprop="price">64 €</b>')),
    'an offer beside its product': product('') + scope('Offer', '<b itemprop="price">64 €</b>'),
    'a borrowed property': `${product('', 'itemref="buy"')}<p id="buy"><b itemprop="price">64 €</b></p>`,
    'a price outside any scope': '<b itemprop="price">64 €</b>',
    'past an accessory': product(
      scope(
        'Product',
        `<b itemprop="name">Arc Lamp Shade</b>${offers('<b itemprop="price">9</b>')}`,
        'itemprop="isRelatedTo"',
      ) + offers('<b itemprop="price">64</b>'),
    ),
  }),
)('reads %s', (_, html) => {
  expect(pricesOf(readMarkup(pageWith(html)))).toEqual(['64 EUR microdata']);
});

it('prefers the name in the heading to one that leaked from the breadcrumbs', () => {
  const html = scope('Product', '<a itemprop="name">Lighting</a><b itemprop="name">Arc Lamp</b>');
  expect(readMarkup(pageWith(html)).fields.name.value).toBe('Arc Lamp');
});

it.each([
  '<p property="offers" typeof="Offer">PRICE</p>',
  '<div rel="schema:offers"><p typeof="schema:Offer">PRICE</p></div>',
])('reads RDFa such as %s', (html) => {
  const price = '<b property="schema:price" content="64.00">64</b><i property="priceCurrency">EUR</i>';
  const page = pageWith(`<div typeof="Product"><b property="name">Arc Lamp</b>${html.replace('PRICE', price)}</div>`);
  expect(pricesOf(readMarkup(page))).toEqual(['64 EUR rdfa']);
});

it('reads Open Graph, whose price may be display text', () => {
  const head = metas({
    'og:type': 'product',
    'og:title': 'Arc Lamp | Lamps',
    'og:site_name': 'Lamps',
    'og:price:amount': '1.450',
    'og:price:currency': 'EUR',
  });
  const markup = readMarkup(pageWith('', { head }));
  expect(pricesOf(markup)).toEqual(['1450 EUR open-graph']);
  expect(markup).toMatchObject({ types: ['og:product'], fields: { name: { value: 'Arc Lamp', markup: 'og:title' } } });
});

it("takes Open Graph's sale price as the price", () => {
  const head = metas({ 'product:price:amount': 80, 'product:sale_price:amount': 64, 'product:price:currency': 'EUR' });
  const markup = readMarkup(pageWith('', { head }));
  expect([pricesOf(markup), valuesOf(markup).listPrice]).toEqual([['64 EUR open-graph'], '80 EUR']);
});

it('merges the sources field by field, and keeps the price of each', () => {
  const body =
    script(lamp({ offers: offer(19.9) })) +
    product(`<i itemprop="sku">AL-2</i>${offers('<b itemprop="price">19.90</b>')}`);
  const markup = readMarkup(pageWith(body, { head: metas({ 'product:availability': 'in stock' }) }));
  expect(pricesOf(markup)).toEqual(['19.9 EUR json-ld', '19.9 EUR microdata']);
  expect(markup.otherPrices).toEqual([]);
  expect(markup.fields).toMatchObject({
    name: { source: 'json-ld' },
    sku: { value: 'AL-2', source: 'microdata' },
    availability: { value: 'InStock', source: 'open-graph' },
  });
});
