// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { cards, parse, productPage, read } from './pages';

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
    secondPrices: [{ value: { units: 17 }, role: 'member' }],
  });
});

test.each([
  ['ر.ع. 5.750', 'https://shop.example/products/a', 'ar', '5.75 OMR'],
  ['د.ب 12.500', 'https://shop.example/products/a', 'ar', '12.5 BHD'],
  ['349,-', 'https://shop.example.de/products/a', 'de', '349 EUR'],
  ['349,-', 'https://shop.example/products/a', 'de', '349 ?'],
  ['$20.00', 'https://shop.example.com.br/products/a', 'en', '20 ?'],
  ['$20.00', 'https://shop.example.com.au/products/a', 'en-US', '20 AUD'],
  ['199 kr', 'https://shop.example/products/a', 'sv', '199 SEK'],
])('“%s” at %s in %s is %s', (text, url, lang, right) => {
  expect(read(productPage(price(text), { lang }), { url }).price).toBe(right);
});

test.each([
  ['a label in the heading', '<h1><span>Details about</span> Arc Lamp in brushed brass</h1>', ''],
  ['a price in the heading', '<h1>Arc Lamp in brushed brass <b>$20.00</b></h1>', ''],
  ['a template’s key', '<h1>Arc Lamp in brushed brass</h1>', 'product_name_4'],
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

const departures = ['06:10', '07:40', '09:15', '11:05', '13:30', '17:55'].map(
  (time, n) => `<tr><td>${time}</td><td class="price">$${20 + n}.00</td></tr>`,
);

test.each([
  [
    'a category with a price filter',
    `<h1>Lamps</h1><div><div><input type="range"><p><span>$21.00</span><span>$42.00</span></p></div></div><p>Sort by</p>${cards('$21', '$25', '$30', '$42', '$44')}`,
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
