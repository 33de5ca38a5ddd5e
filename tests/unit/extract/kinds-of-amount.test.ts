// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { readProduct } from '@/lib/extract/product';
import { cards, offer, parse, productData, productPage, read, URL } from './pages';

const price = (text) => `<p class="price">${text}</p>`;

test.each([
  ['its twin without tax, in an unknown language', `${price('81,30 € xyz')}${price('100,00 € zyx')}`, '100 EUR'],
  [
    'an auction’s starting bid',
    '<p>Starting bid: <b class="price">$10.00</b></p><p>Current bid: <b class="price">$42.00</b></p>',
    '42 USD',
  ],
  ['an instalment', `${price('12x R$ 99,90')}${price('R$ 1.198,80')}`, '1198.8 BRL'],
  ['a loyalty card’s price', `${price('£18.00 with Greenleaf')}${price('£24.00')}`, '24 GBP'],
  ['a model code', `<p>Fits the Karoo R600 stove</p>${price('R 349')}`, '349 ZAR'],
  ['a model code under a label', `<p>Model: R1280</p><p>Now R349</p>`, '349 ZAR'],
  ['part of a longer code', '<p>82R400B3RM</p><p>1.849,99 lei</p>', '1849.99 RON'],
  ['a code before a sign in an element of its own', '<div><p>Style N9259</p><p><i>$</i>7.99</p></div>', '7.99 USD'],
  ['a plan’s monthly payment', '<p><b>$37.47</b><i>/mth</i></p><p>Or buy outright for $1,349</p>', '1349 USD'],
  ['a club’s price', '<p>Club price <b>$7.49</b></p><p>Non-members <b>$8.95</b></p>', '8.95 USD'],
  ['a lease', '<p><b>68,90 €</b> <i>pro Monat im Leasing</i></p><p><b>3.499,00 €</b></p>', '3499 EUR'],
  ['what is left after a trade-in', '<p><b>$299.00</b> <i>with an old phone</i></p><p><b>$799.00</b></p>', '799 USD'],
  ['what a saving is taken from', `${price('Price: $349')}<p>Savings: $20</p><p>You pay: $329</p>`, '329 USD'],
  ['a former one whose label stands before a colon', '<p><b>Was</b>: <i>$80.00</i></p><p>$95.00</p>', '95 USD'],
  ['this month’s part', '<p>Pay $25.00 this month</p><p>$100.00</p>', '100 USD'],
  ['a multibuy', '<p>Any 2 for £6</p><p>£3.75</p>', '3.75 GBP'],
  ['a saving', `${price('$5.60 OFF')}<p>2-day delivery</p>${price('$27.39')}<p>was $32.99</p>`, '27.39 USD'],
  ['a former price that only a percentage marks', `${price('$79.99')}${price('$39.99 (-50%)')}`, '39.99 USD'],
])('the price is not %s', (_, box, right) => {
  expect(read(productPage(box)).price).toBe(right);
});

test.each([
  ['a giveaway', '<div><del>$19.99</del> <b>$0.00</b></div>'],
  [
    'a free product beside its add-ons',
    `${price('Free')}<ul><li>Soundtrack <b>$4.99</b></li><li>Expansion <b>$9.99</b></li></ul>`,
  ],
])('%s costs nothing', (_, box) => {
  expect(read(productPage(box)).price).toBe('0 USD');
});

test.each(['Xyzzy <b class="price">$99</b>', '<b class="price">$99</b> <i>xyzzy</i>'])(
  'an amount with unknown words beside a higher price is not sure: %s',
  (line) => {
    const besides = (other) => read(productPage(`<div>${line}</div><div>${other}</div>`));
    expect(besides('$4,995')).toMatchObject({ price: '99 USD', sure: false, rivals: ['4995 USD'] });
    expect(besides('<s>$125</s>')).toMatchObject({ price: '99 USD', sure: true });
  },
);

test('a lone zero is no sure price', () => {
  expect(read(productPage(price('$0.00'))).sure).toBe(false);
});

test('a subscription before the plain offer is a labelled second price', () => {
  const choice = (label, amount, checked) =>
    `<div class="way"><label><input type="radio" name="way" ${checked}>${label}</label>${price(amount)}</div>`;
  const reading = read(
    productPage(choice('Subscribe and save', '$17.00', '') + choice('Buy once', '$20.00', 'checked')),
  );
  expect(reading).toMatchObject({
    price: '20 USD',
    sure: true,
    secondPrices: [{ value: { units: 17 }, roles: expect.toSatisfy(([first]) => first === 'member') }],
  });
});

test.each([
  ['ر.ع. 5.750', 'https://shop.example/products/a', 'ar', '5.75 OMR'],
  ['د.ب 12.500', 'https://shop.example/products/a', 'ar', '12.5 BHD'],
  ['<b>۲,۴۵۰,۰۰۰</b> <i>تومان</i>', 'https://shop.example/products/a', 'fa', '2450000 ?'],
  ['349,-', 'https://shop.example.de/products/a', 'de', '349 EUR'],
  ['349,-', 'https://shop.example/products/a', 'de', '349 ?'],
  ['$20.00', 'https://shop.example.com.br/products/a', 'en', '20 ?'],
  ['$20.00', 'https://shop.example.com.au/products/a', 'en-US', '20 AUD'],
  ['199 kr', 'https://shop.example/products/a', 'sv', '199 SEK'],
])('“%s” at %s in %s is %s', (text, url, lang, right) => {
  expect(read(productPage(price(text), { lang }), { url }).price).toBe(right);
});

test.each([
  ['$20', 'en', 'Ships across Australia', '20 AUD'],
  ['$20', 'en-US', 'Auckland, New Zealand', '20 NZD'],
  ['$20', 'en', 'Ships across Australia and New Zealand', '20 ?'],
  ['$20', 'en', 'Ships to the US and Canada', '20 USD'],
  ['$20', 'en', '<select><option>USD</option><option selected>CAD</option></select>', '20 CAD'],
  ['$20', 'en', 'Made in Canada', '20 USD'],
  ['$20', 'en', 'Designed in Mexico', '20 USD'],
  ['$20', 'es', 'Medellín, Colombia', '20 COP'],
  ['$20', 'es', 'Envíos a todo el país', '20 ?'],
  ['Rs. 20', 'en', 'Lahore, Pakistan', '20 PKR'],
])('“%s” in %s above “%s” is %s', (text, lang, below, right) => {
  expect(read(productPage(price(text), { lang, below })).price).toBe(right);
});

test.each([
  ['a label in the heading', '<h1><span>Details about</span> Arc Lamp in brushed brass</h1>', ''],
  ['a price in the heading', '<h1>Arc Lamp in brushed brass <b>$20.00</b></h1>', ''],
  ['a template’s key', '<h1>Arc Lamp in brushed brass</h1>', 'product_name_4'],
  ['words for search engines', '<h1>Arc Lamp in brushed brass</h1>', 'Buy Arc Lamp in brushed brass online'],
  ['a button in the heading', '<h1>Arc Lamp in brushed brass <a>Share</a></h1>', 'Arc Lamp in brushed brass'],
  ['a gap after the brand', '<h1>Arc Lamp</h1><p>in brushed brass</p>', ''],
  ['a subtitle in the heading', '<h1>Arc Lamp in brushed brass <p>Free bulb today</p></h1>', ''],
  ['a heading that was never filled in', '<h1>{{ product.title }}</h1>', ''],
  ['a gap for an animation', '<h1><span class="js-invisible">Arc Lamp in brushed brass</span></h1>', ''],
  ['the shop’s name in the heading', '<h1>Arc Lamp in brushed brass | Lumen</h1>', ''],
  ['the markup’s abridging', '<h1>Arc Lamp in brushed brass</h1>', 'Arc Lamp'],
  ['the shop’s name', '', 'Arc Lamp in brushed brass | Lumen'],
])('the name is without %s', (_, heading, name) => {
  const data =
    name &&
    `<script type="application/ld+json">${JSON.stringify({ '@type': 'Product', name, url: '/products/arc', offers: { price: 20 } })}</script>`;
  const page = parse(
    `<title>Arc Lamp in brushed brass | Lumen</title>${data}${heading}${price('$20.00')}<button>Add to cart</button>`,
  );
  expect(read(page, { url: 'https://lumen.example/products/arc' }).fields.name.value).toBe('Arc Lamp in brushed brass');
});

test('a size that only the product data gives stays in the name', () => {
  const head = productData(offer(20), { name: 'Arc Lamp 180 cm' });
  expect(read(productPage(price('$20'), { head })).fields.name.value).toBe('Arc Lamp 180 cm');
});

test('a rival is not captioned with a button’s words or stray marks', () => {
  const box = '<div><p class="price">Boxed: $35</p></div><div><p class="price">$20</p><a>Add to cart</a></div>';
  const { price: first, rivals } = readProduct(productPage(box), URL).reading;
  expect([first, ...rivals].map(({ context }) => context).sort()).toEqual(['Boxed', undefined]);
});

test('a product that is no longer sold, above suggestions, is a product without a price', () => {
  const page = productPage('<p>This item is no longer available.</p>', { buy: '', below: cards('$89', '$120') });
  expect(read(page, { url: 'https://shop.example/arc-lamp' })).toMatchObject({ price: null, stock: 'OutOfStock' });
});

const departures = ['06:10', '07:40', '09:15', '11:05', '13:30', '17:55'].map(
  (time, n) => `<tr><td>${time}</td><td class="price">$${20 + n}.00</td></tr>`,
);

test.each([
  [
    'a category with a price filter',
    `<h1>Lamps</h1><div><div><input type="range"><p><span>$21.00</span><span>$42.00</span></p></div></div><p>Sort by</p>${cards('$21', '$25', '$30', '$42', '$44')}`,
  ],
  [
    'a category whose filter stands beside its heading',
    `<h1>Lamps</h1><aside>Price <span>$20</span> – <span>$400</span><input type="range"></aside>${cards('$21', '$25', '$30', '$42', '$44')}`,
  ],
  [
    'a review with a product’s data',
    `${productData(offer(64))}<h1>Arc Lamp review</h1><p>We lived with it for a month, and its light is as warm as any that we have seen. At $64 it is fair value.</p>`,
  ],
  ['a timetable', `<h1>Coast line</h1><table>${departures.join('')}</table>`],
  [
    'a review',
    '<h1>Arc Lamp review</h1><p>We lived with it for a month, and it sells for about $64.00 at most shops.</p><a href="https://other.example/arc">Buy now</a>',
  ],
])('%s is no product', (_, body) => {
  expect(read(parse(`<title>Lumen</title>${body}`), { url: 'https://lumen.example/lamps' }).kind).not.toBe('product');
});

test.each(['ロボットではないことを確認してください', 'Confirme que você é humano', 'Potwierdź, że nie jesteś robotem'])(
  '“%s” is a bot check',
  (words) => {
    expect(read(parse(`<title>Lumen</title><h1>${words}</h1>`)).kind).toBe('blocked');
  },
);

test('a price that is set in parts has the label that stands before its copy for screen readers', () => {
  const copies = '<span class="sr">$88.40</span><span aria-hidden="true"><sup>$</sup><b>88</b><sup>40</sup></span>';
  const box = `<p>Currently unavailable.</p><p>Save with Used - Like New</p><span class="price">${copies}</span>`;
  expect(read(productPage(box, { buy: '' }))).toMatchObject({ sure: false, stock: 'OutOfStock' });
});

test('“Free” before the product’s own button is its price, and a delivery’s is not', () => {
  const addOns = '<h2>More for it</h2><div>Admiral Pack <b>$14.99</b></div><div>Soundtrack <b>$4.99</b></div>';
  expect(read(productPage(`<div><b>Free</b><button>Install</button></div>${addOns}`)).price).toBe('0 USD');
  const delivered = '<div><i>Delivery</i><b>Free</b><button>Change</button></div><p>$64.00</p>';
  expect(read(productPage(delivered))).toMatchObject({ price: '64 USD', sure: true });
});

test.each([
  '<div><i>Returns</i><b>Free</b></div><button>Check stores</button>',
  '<i>Engraving</i><b>Free</b><button>Add to cart</button>',
])('a free service is not the price of a product that shows none: %s', (service) => {
  expect(read(productPage(service)).price).toBeNull();
});

test('an add-on that costs a third of the price is no instalment', () => {
  const { secondPrices } = read(productPage(`${price('$14.99')}<p>Soundtrack <b>$4.99</b></p>`));
  expect(secondPrices.map(({ roles }) => roles[0])).toEqual(['addOn']);
});

test.each([
  '+ $20.00 Shipping & Import Fees Deposit',
  'Standard delivery <b>$25.00</b>',
  'Up to 36 months of financing on orders from $399.00',
  'No interest if paid in 6 months on $49+',
  'Up to $30.00 cashback with monthly payments',
  '24 months more warranty (+ $15.00)',
  '<span class="plan">Protection from $8.00</span>',
])('“%s” is no price to follow instead', (line) => {
  const { sure, secondPrices } = read(productPage(`${price('$100.00')}<p>${line}</p>`));
  expect([sure, secondPrices]).toEqual([true, []]);
});

test.each(['or 4 payments of $25.00', '3x $33.33', 'From $9.00 a month'])('“%s” is an instalment', (line) => {
  expect(read(productPage(`${price('$100.00')}<p>${line}</p>`)).secondPrices).toMatchObject([
    { roles: expect.toSatisfy(([first]) => first === 'instalment') },
  ]);
});

test('a price that is a third of the sum for free delivery is no instalment', () => {
  const page = productPage(`${price('$25.00')}<p>Free delivery over $75.00</p>`);
  expect(readProduct(page, URL).reading.price.roles).toEqual([]);
});

test.each([
  ['6x1,5l (1 l = 0,86 €)', '1 l'],
  ['Prix au litre : 0,86 €', 'litre'],
])('“%s” over the price is its unit price', (line, per) => {
  const reading = read(productPage(`<p>${line}</p>${price('7,75 €')}`));
  expect([reading.price, reading.sure, reading.fields.unitPrice?.value.per]).toEqual(['7.75 EUR', true, per]);
});

test('the unit price is the one that follows the price, and not a loyalty price’s', () => {
  const box = `<p>£5.50 Clubcard Price</p><p>£11.00/kg</p>${price('£7.25')}<p>£14.50/kg</p>`;
  const { fields } = read(productPage(box + productData(offer(7.25, { priceCurrency: 'GBP' }))));
  expect(fields.unitPrice.value.amount).toMatchObject({ units: 145, scale: 1 });
});

test('a price is sure, though it is a whole number of times its base price', () => {
  expect(read(productPage(`<p>(1 l = 0,86 €)</p>${price('7,74 €')}`))).toMatchObject({ price: '7.74 EUR', sure: true });
});

test('the first sum of a contract is not the price, though it comes first', () => {
  const way = (name, sum, terms) => `<div><h3>${name}</h3>${price(sum)}<small>${terms}</small></div>`;
  const box = way('With a plan', '$449.00', '+ $29.95/month for 24 months') + way('Unlocked', '$799.00', 'One payment');
  expect(read(productPage(box)).price).toBe('799 USD');
});

test('a rating over the price sets no terms for it', () => {
  const box = `<div><p>4.5 out of 5 stars</p>${price('$54.99')}</div><p>Also in black: $56.99</p>`;
  expect(readProduct(productPage(box), URL).reading.price.context).toBeUndefined();
});

test('a price “without membership” is everyone’s', () => {
  const box = '<div><p>Klubbpris</p><b>99 kr</b></div><div>Ord. pris utan medlemskap <b>129 kr</b></div>';
  expect(read(productPage(box, { lang: 'sv' })).price).toBe('129 SEK');
});

test('a member’s price is not sure beside a list price that is not struck out', () => {
  const box = '<p>Member price <b class="price">$7.49</b></p><p>List price <b>$8.95</b></p>';
  expect(read(productPage(box))).toMatchObject({ sure: false, rivals: ['8.95 USD'] });
});

test('bulk tiers that start with the cheapest give the price of one', () => {
  const tiers =
    '<tr><td>500+</td><td>$1.65</td></tr><tr><td>100-499</td><td>$1.95</td></tr><tr><td>1-99</td><td>$2.40</td></tr>';
  const box = `<p>As low as <b>$1.65</b> when you buy 500+</p><table>${tiers}</table>`;
  expect(read(productPage(box)).price).toBe('2.4 USD');
});

test('a model code in an element of its own is no rival', () => {
  const box = '<p>Model: <b>R1280</b></p><p>R 1,899</p>';
  expect(read(productPage(box))).toMatchObject({ price: '1899 ZAR', sure: true });
  expect(read(productPage('<p>Price: <b>R1280</b></p>')).price).toBe('1280 ZAR');
});

test('a page headed as a review is no product, unless it offers one', () => {
  const kindWith = (more) =>
    read(parse(`<title>Arc Lamp review</title><h1>Arc Lamp review</h1><p>Price: <b>$64</b></p>${more}`), {
      url: 'https://desk.example/arc',
    }).kind;
  expect(kindWith('')).toBe('other');
  expect(kindWith('<button>Add to cart</button>')).toBe('product');
});

test('the price with tax comes first, and is captioned so, though the one without is set larger', () => {
  const box = '<p><b style="font-size:36px">12,800円</b><i style="font-size:12px">（税込14,080円）</i></p>';
  const { reading } = readProduct(productPage(box, { lang: 'ja', head: '<style>p { margin: 0 }</style>' }), URL);
  expect(reading.price).toMatchObject({ value: { units: 14080 }, context: '税込' });
});

test.each([
  ['<p><b>CHF 36.00</b> with code WINTER20</p><p><b>SFr. 45.00</b></p>', '45 CHF'],
  ['<p><b>36,00 €</b> with code WINTER20</p><p><b>45</b> <i>€</i></p>', '45 EUR'],
  ['<p>Fits model 20</p><p>SFr. 45.00</p>', '45 CHF'],
])('a number at the end of a line does not join the next line’s price: %s', (box, right) => {
  expect(read(productPage(box)).price).toBe(right);
});

test('a quarter off is not one of four instalments, nor of three', () => {
  const box = `${price('$100.00')}<p>Pay <b class="price">$75.00</b> after $25.00 off with our card</p>`;
  const { candidates } = readProduct(productPage(box), URL).trace;
  expect(candidates.flatMap(({ cons }) => cons)).not.toContain('instalment');
});

test.each([
  ['', true],
  ['hidden', false],
])('a price after a “from” that is “%s” starts a range: %s', (attribute, isRange) => {
  expect(read(productPage(`<p><span ${attribute}>From</span> <b>$64.00</b></p>`)).isRange).toBe(isRange);
});

test('a bare $ follows a note that spells the currency out', () => {
  expect(read(productPage(price('$64.00'), { above: 'All prices in Canadian dollars' })).price).toBe('64 CAD');
  expect(read(productPage(price('$64.00'), { above: 'We also accept Canadian dollars' })).price).toBe('64 USD');
});

test('keeps a price sure over its tiers, beside an empty cart', () => {
  const lines = ['<h2>£120.00</h2>', 'Ex Tax: £100.00', '5 or more £105.60', '10 or more £93.00'];
  const box = `<ul>${lines.map((line) => `<li>${line}</li>`).join('')}</ul>`;
  const reading = read(productPage(box, { above: '<button>0 item(s) - £0.00</button>' }));
  expect(reading).toMatchObject({ price: '120 GBP', sure: true });
  expect(reading.secondPrices.map(({ roles }) => roles[0])).toEqual(['bulk', 'bulk']);
});

test('the least order for free delivery is no higher price', () => {
  const box = '<p>サイズ: MEN L</p><p class="price">¥3,990</p><p>¥4,990以上のご購入で送料無料</p>';
  expect(read(productPage(box, { lang: 'ja' }))).toMatchObject({ price: '3990 JPY', sure: true });
});

test.each([
  ['a percentage in two texts', '<p class="price--strike"><i>-<!-- -->47<!-- -->%</i> <b>$9.49</b></p>', '9.49 USD'],
  ['the least order for free shipping', '<ul class="perk-list"><li>On orders over $49</li></ul>', undefined],
])('%s is no former price', (_, line, former) => {
  expect(read(productPage(price('$4.99') + line)).listPrice).toBe(former);
});

test('a bundle’s former price is not the product’s', () => {
  const bundle = '<div><p>Starter bundle</p><p><span>$229</span> <s>$257</s></p></div>';
  expect(read(productPage(price('$189') + bundle)).listPrice).toBeUndefined();
});

test('a maker’s line above the price does not make it a “from” price', () => {
  expect(read(productPage('<div>od: Kiln | kod: 1187432</div><div>2 699,00 zł</div>')).isRange).toBe(false);
});

test.each([
  ['a surcharge', '<p>Price incl. tax</p><p class="price-box"><b class="price">+£31.99</b></p>'],
  ['free returns', '<p class="price-box"><b class="price">Free</b> <i>Returns</i></p>'],
])('%s is no sure price where the page shows none', (_, box) => {
  expect(read(productPage(box)).sure).toBe(false);
});
