// @vitest-environment happy-dom
import { describe, expect, test } from 'vitest';
import { cards, jsonLd, offer, parse, productData, productPage, read, URL } from './pages';

const price = (text) => `<p class="price">${text}</p>`;
const sure = (amount, source) => ({ kind: 'product', price: amount, source, sure: true });
const marked = (amount, box, options = {}) => productPage(box, { head: productData(offer(amount)), ...options });

describe('amounts as shops write them', () => {
  test.each([
    ['de', 'https://laden.de/p/1', '1.450 €', '1450 EUR'],
    ['de', 'https://laden.de/p/1', '2.140,99 €', '2140.99 EUR'],
    ['en', 'https://bazaar.in/p/1', '₹ 1,299', '1299 INR'],
    ['es', 'https://tienda.com.ar/p/1', '$2.449', '2449 ARS'],
    ['en', URL, '$42<sup>50</sup>', '42.5 USD'],
    ['en', URL, '<span>£</span><span>42</span><span>.</span><span>50</span>', '42.5 GBP'],
    ['fr', URL, '<span>1 042</span><span>€</span><sup>50</sup>', '1042.5 EUR'],
    ['fr', URL, '42€<sup>50</sup>', '42.5 EUR'],
    ['fr', URL, '<span>49</span><span>€99</span>', '49.99 EUR'],
    ['en', URL, '42.50', '42.5 ?'],
  ])('%s at %s shows %s', (lang, url, shown, amount) => {
    expect(read(productPage(price(shown), { lang }), { url })).toMatchObject({ price: amount, source: 'visible' });
  });

  test.each([
    ['75.000', '$75.00', '75 USD'],
    [5999, '$59.99', '59.99 USD'],
    ['2.449', '$2,449', '2449 USD'],
    ['18.487395', '$18.49', '18.49 USD'],
  ])('markup %s beside %s', (stated, shown, amount) => {
    expect(read(marked(stated, price(shown)))).toMatchObject({ ...sure(amount, 'json-ld'), conflict: null });
  });

  test('one sum in two kinds of markup is no conflict', () => {
    const box = `<div itemscope itemtype="https://schema.org/Product"><meta itemprop="name" content="Arc Lamp">
      <p class="price" itemprop="offers" itemscope itemtype="https://schema.org/Offer">$<span itemprop="price">19.90</span></p></div>`;
    expect(read(marked(19.9, box))).toMatchObject({ ...sure('19.9 USD', 'json-ld'), conflict: null, rivals: [] });
  });

  test('markup without a currency leaves it unknown', () => {
    const page = productPage(price('30.00'), { head: productData({ '@type': 'Offer', price: 30 }) });
    expect(read(page)).toMatchObject(sure('30 ?', 'json-ld'));
  });
});

describe('markup, checked against the page', () => {
  test('the untyped specification is the price', () => {
    const priceSpecification = [
      { price: 50, priceCurrency: 'USD', priceType: 'https://schema.org/ListPrice' },
      { price: 35, priceCurrency: 'USD' },
    ];
    const page = productPage(price('$35'), { head: productData({ '@type': 'Offer', priceSpecification }) });
    expect(read(page)).toMatchObject({ ...sure('35 USD', 'json-ld'), listPrice: '50 USD' });
  });

  test('a struck markup price is the list price', () => {
    const page = marked(40, price('<del>$40</del> <span>$28</span>'));
    expect(read(page)).toMatchObject({ ...sure('28 USD', 'visible'), listPrice: '40 USD' });
  });

  test('the shown price beats one before tax, and the conflict is kept', () => {
    expect(read(marked(20, price('$24.00')))).toMatchObject({ ...sure('24 USD', 'visible'), conflict: '20 USD' });
  });

  test.each([
    ['a trailing comma', '{"@type":"Product","name":"Arc Lamp","offers":{"price":64,"priceCurrency":"USD",},}'],
    [
      'raw line breaks',
      '{"@type":"Product","name":"Arc Lamp","description":"Tall\nand bright","offers":{"price":64,"priceCurrency":"USD"}}',
    ],
    ['entities', JSON.stringify({ '@type': 'Product', name: 'Arc Lamp', offers: offer(64) }).replaceAll('"', '&quot;')],
    [
      'a CDATA wrapper',
      `//<![CDATA[\n${JSON.stringify({ '@type': 'Product', name: 'Arc Lamp', offers: offer(64) })}\n//]]>`,
    ],
  ])('JSON-LD with %s is repaired, beside a block beyond repair', (_, block) => {
    expect(read(productPage(price('$64'), { head: jsonLd('{{{ :') + jsonLd(block) }))).toMatchObject(
      sure('64 USD', 'json-ld'),
    );
  });

  test('Open Graph fills in the stock', () => {
    const head = `${productData(offer(64))}<meta property="product:availability" content="in stock">`;
    const reading = read(productPage(price('$64'), { head, buy: '' }));
    expect(reading).toMatchObject({ ...sure('64 USD', 'json-ld'), stock: 'InStock' });
    expect(reading.fields.availability.source).toBe('open-graph');
  });

  test('a sold-out badge that only CSS hides does not outweigh the markup', () => {
    const head = productData(offer(64, { availability: 'https://schema.org/InStock' }));
    const page = productPage(`${price('$64')}<span class="badge badge--sold-out">Sold out</span>`, { head });
    expect(read(page)).toMatchObject({ ...sure('64 USD', 'json-ld'), stock: 'InStock' });
  });
});

describe('variants', () => {
  const offers = [20, 25, 30].map((amount, index) =>
    offer(amount, { sku: `AL-${index}`, url: `${URL}?variant=10${index}` }),
  );

  test('the address names the offer', () => {
    const page = productPage('', { head: productData(offers) });
    expect(read(page, { url: `${URL}?variant=101` })).toMatchObject({ price: '25 USD', variantId: '101' });
  });

  test('a watched variant is read by its id, whichever the page shows', () => {
    const page = productPage(price('$20'), { head: productData(offers) });
    expect(read(page, { hints: { wanted: { variantId: '102', options: [] } } })).toMatchObject({
      ...sure('30 USD', 'json-ld'),
      variantId: '102',
    });
  });

  test('a chosen variant beats the range that the page still shows', () => {
    const page = productPage(price('$20 – $30'), { head: productData(offers) });
    expect(read(page, { url: `${URL}?variant=101` })).toMatchObject({ ...sure('25 USD', 'json-ld'), isRange: false });
    expect(read(page)).toMatchObject({ price: '20 USD', isRange: true, variantId: null });
  });

  test('the checked option beats the one that the markup names', () => {
    const option = (amount, state) =>
      `<label><input type="radio" name="size" ${state}><b class="price">${amount}</b></label>`;
    expect(read(marked(25, option('$25', '') + option('$40', 'checked')))).toMatchObject({
      price: '40 USD',
      source: 'visible',
    });
  });

  test('a swatch with another size’s price is not the price', () => {
    const swatches =
      '<ul class="swatches"><li><label>Small <span>$300</span></label></li><li><label>Large</label></li></ul>';
    expect(read(productPage(price('$400') + swatches))).toMatchObject(sure('400 USD', 'visible'));
  });

  test('an option picked after loading beats the stale markup', () => {
    const page = marked(10, price('$10.00'));
    page.querySelector('.price').textContent = '$14.00';
    expect(read(page)).toMatchObject(sure('14 USD', 'visible'));
  });

  test('another product, reached without a reload, beats the stale markup', () => {
    const page = productPage(price('$10.00'), { head: productData(offer(10), { url: URL, sku: 'AL-1' }) });
    page.querySelector('h1').textContent = 'Oak Stool';
    page.querySelector('.price').textContent = '$89.00';
    const reading = read(page, { url: 'https://shop.example/products/oak-stool' });
    expect(reading).toMatchObject({ ...sure('89 USD', 'visible'), conflict: null });
    expect(reading.fields).toMatchObject({ name: { value: 'Oak Stool' }, sku: undefined });
  });
});

describe('amounts that are not the price', () => {
  test('other products in a carousel', () => {
    expect(read(productPage(price('$900'), { below: cards('$40', '$60') }))).toMatchObject(sure('900 USD', 'visible'));
  });

  test.each([
    ['several', cards('$12', '$15')],
    ['one', `<h2>You may also like</h2>${cards('$12')}`],
  ])('suggestions (%s) on a sold-out page', (_, below) => {
    const page = productPage('<p class="stock">Sold out</p>', { below, buy: '' });
    expect(read(page)).toMatchObject({ kind: 'product', price: null, source: null, stock: 'OutOfStock' });
  });

  test.each([
    ['an open-box offer', `${price('$600')}<p>Open-box from <b class="price">$480</b></p>`, '', '600 USD'],
    ['a coupon', `<p>Apply <span class="price">$5</span> coupon</p>${price('$80')}`, '', '80 USD'],
    ['a free-shipping banner', price('$7.49'), '<p>Free shipping on orders over $35</p>', '7.49 USD'],
    ['instalments', `<p>4 payments of <b>$25</b></p>${price('$100')}`, '', '100 USD'],
    ['a member price', `${price('Members: $45')}${price('$50')}`, '', '50 USD'],
    [
      'the lowest of 30 days',
      `${price('199 €')}<p>Prezzo più basso degli ultimi 30 giorni: <b class="price">179 €</b></p>`,
      '',
      '199 EUR',
    ],
    ['a price before tax', `${price('£50.00 ex VAT')}${price('£60.00 inc VAT')}`, '', '60 GBP'],
  ])('%s', (_, box, above, amount) => {
    expect(read(productPage(box, { above }))).toMatchObject(sure(amount, 'visible'));
  });

  test('a shipping threshold, where the price is withheld', () => {
    const page = productPage('<p>Log in to see price</p><p>Orders over $50 ship free</p>');
    expect(read(page)).toMatchObject({ kind: 'product', price: null, source: null });
  });

  test('a model code, where no option is chosen yet', () => {
    const page = productPage('<p>Model AL-2297</p><p class="price">Choose a size to see the price</p>');
    expect(read(page)).toMatchObject({ kind: 'product', price: null, source: null });
  });
});

test('a review that carries Product markup is not a product page', () => {
  const review = {
    '@type': 'Review',
    author: 'Lamp Weekly',
    itemReviewed: { '@type': 'Product', name: 'Arc Lamp', offers: offer(64) },
  };
  const body =
    '<article><h1>Arc Lamp review: tall and bright</h1><p>At $64 it costs less than most lamps of its height.</p></article>';
  const withProduct = jsonLd({ '@type': 'Article', headline: 'Arc Lamp review' }) + productData(offer(64));
  for (const head of [jsonLd(review), withProduct]) {
    const page = parse(`<title>Arc Lamp review</title>${head}${body}`);
    expect(read(page, { url: 'https://weekly.example/arc-lamp' })).toMatchObject({
      kind: 'other',
      price: null,
      source: null,
    });
  }
});
