// @vitest-environment happy-dom
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readingSchema } from '@/lib/core/reading';
import { readEntities } from '@/lib/extract/entities/read';
import { readShopData, searchState } from '@/lib/extract/sources/embedded/embedded';
import { parseLoosely } from '@/lib/extract/sources/schema-org/loose-json';
import { ADDRESS, lamp, offer, pageWith, pricesOf, script } from '../pages';

// FUZZ_RUNS=20000 makes a longer hunt, from a new seed.
const runs = Number(process.env.FUZZ_RUNS);
const settings = runs ? { numRuns: runs } : { numRuns: 150, seed: 2027 };

/** Runs every parser on a page. What they give must be fit to store. */
function readAll(html) {
  const page = pageWith(html);
  readEntities(page.document);
  const [markup, state] = [readShopData(page), searchState(page)];
  for (const { fields, prices } of [markup, state]) {
    readingSchema.shape.fields.parse(JSON.parse(JSON.stringify(fields)));
    readingSchema.shape.rivals.parse(prices);
    for (const { value } of prices) expect(value.units).toBeGreaterThan(0);
  }
  return markup;
}

const words = (text) => fc.constantFrom(...text.split(' '));
const key = words(
  '@type @id @graph @value @list name url offers price lowPrice highPrice priceCurrency priceSpecification priceType ' +
    'referenceQuantity valueReference unitCode value hasVariant isVariantOf itemOffered mainEntity itemListElement item ' +
    'image brand sku gtin availability aggregateRating ratingValue bestRating ratingCount description startDate ' +
    'prepTime openingHours address variants title handle product attributes constructor __proto__',
);
const type = words('Product ProductGroup Offer AggregateOffer ItemList Recipe Event Bakery');
const word = fc.oneof(
  type,
  words(`#a #b 19.99 1e400 -5 EUR KGM InStock PT1H Mo-Fr arc-lamp &amp; <b> \ud800 http://[ ${ADDRESS}`),
  fc.constant('Arc Lamp'),
);
const { data } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 5 },
    word,
    fc.double(),
    fc.string(),
    fc.constant(null),
    tie('data'),
    fc.array(tie('value'), { maxLength: 3 }),
  ),
  data: fc
    .tuple(type, fc.dictionary(key, tie('value'), { maxKeys: 6 }))
    .map(([kind, members]) => ({ '@type': kind, name: 'Arc Lamp', price: 5, ...members })),
}));

const EMBEDDINGS = [
  (text) => script(text),
  (text) => `<i class="shopify-section"></i>${script(text, 'application/json')}<script>var meta = ${text}</script>`,
  (text) => `<form class="variations_form" data-product_variations="[${text.replaceAll('"', '&quot;')}]"></form>`,
  (text) => `<script>dataLayer.push(${text})</script>`,
  (text) => `<script>window.__NUXT__=(function(a){return ${text}}(1))</script>`,
  (text) => script(`[["Reactive",1],${text},"Lamp price"]`, 'application/json'),
];
const embedding = fc.constantFrom(...EMBEDDINGS);

describe('no crash and no unfit value', { timeout: runs ? 0 : 60_000 }, () => {
  it('on any data', () => {
    fc.assert(
      fc.property(data, embedding, (value, embed) => void readAll(embed(JSON.stringify(value)))),
      settings,
    );
  });

  it('on damaged text', () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), words('" \' \\ { } [ ] ( , : // /* \n &quot; ]]>')), {
      maxLength: 5,
    });
    const damage = (text, [at, length, insert]) =>
      text.slice(0, at % text.length) + insert + text.slice((at % text.length) + length);
    fc.assert(
      fc.property(
        data,
        edits,
        embedding,
        (value, all, embed) => void readAll(embed(all.reduce(damage, JSON.stringify(value, null, 1)))),
      ),
      settings,
    );
  });

  it('on any microdata and RDFa', () => {
    const attribute = fc.oneof(
      fc.tuple(words('itemprop property rel'), key),
      fc.tuple(words('itemtype typeof'), type),
      fc.tuple(words('id itemref'), words('a b')),
      fc.tuple(words('content href'), word),
    );
    const tag = fc
      .array(attribute, { maxLength: 4 })
      .map((all) => `<div ${all.map(([name, value]) => `${name}="${value}"`).join(' ')}>`);
    const parts = fc.array(fc.oneof(tag, tag, word, fc.constant('</div>')), { maxLength: 30, size: 'max' });
    fc.assert(
      fc.property(parts, (all) => void readAll(all.join(''))),
      settings,
    );
  });
});

it('parses valid JSON loosely to the same value', () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'grapheme' }), fc.nat(2), (value, indent) => {
      const text = JSON.stringify({ value }, (key, member) => (key === '__proto__' ? undefined : member), indent);
      expect(parseLoosely(`${text}; more({})`, 0)).toEqual({ value: JSON.parse(text), end: text.length });
    }),
    settings,
  );
});

it('reads the same price from any layout of the same JSON', () => {
  const wrap = fc.constantFrom(
    (x) => x,
    (x) => [x],
    (x) => ({ '@graph': [x] }),
    (x) => ({ '@type': 'WebPage', mainEntity: x }),
  );
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e9 }), fc.boolean(), wrap, fc.nat(4), (cents, asText, wrapped, indent) => {
      const price = asText ? (cents / 100).toFixed(2) : cents / 100;
      const text = JSON.stringify(wrapped(lamp({ offers: offer(price) })), null, indent);
      expect(pricesOf(readAll(script(text)))).toEqual([`${cents / 100} EUR json-ld`]);
    }),
    settings,
  );
});

describe('hostile sizes leave the product readable', { timeout: 60_000 }, () => {
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

  it.each(
    Object.entries({
      'deep arrays': script('['.repeat(50_000) + ']'.repeat(50_000)),
      'deep objects': script(`${'{"about":'.repeat(50_000)}1${'}'.repeat(50_000)}`),
      'deep broken text': script(`${'{"a":['.repeat(15_000)}}`),
      'a huge broken block': script(`[${'{"a":1,},'.repeat(200_000)}]`),
      'a line of quotes': script(`{\n"name": "${'" '.repeat(40_000)}\n}`),
      'things that all refer to each other': script(
        many(200, (id) => ({ '@id': `#${id}`, about: many(200, (to) => ({ '@id': `#${to}` })) })),
      ),
      'products that share many offers': script([
        { '@id': '#all', offers: many(3000, () => offer(64)) },
        ...many(3000, () => lamp({ offers: { '@id': '#all' } })),
      ]),
      'products that share a large group': script([
        { '@id': '#g', hasVariant: many(3000, () => lamp()) },
        ...many(3000, () => lamp({ isVariantOf: { '@id': '#g' } })),
      ]),
      'unclosed tags in a description': script(lamp({ description: '<a <style'.repeat(100_000) })),
      'unclosed literals': `<script>price;${'dataLayer.push({"a":['.repeat(20_000)}</script>`,
    }),
  )('%s', (_, html) => {
    expect(pricesOf(readAll(script(lamp()) + html))).toEqual(['64 EUR json-ld']);
  });
});
