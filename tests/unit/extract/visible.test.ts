// @vitest-environment happy-dom
import { describe, expect, test } from 'vitest';
import { MAX_DEPTH } from '@/lib/extract/dom/limits';
import { openPage } from '@/lib/extract/dom/page';
import { elementAt } from '@/lib/extract/dom/path';
import { readProduct } from '@/lib/extract/product';
import { priceIn } from '@/lib/extract/rank/price-in';
import { BUY, cards, offer, parse, productData, productPage, read, URL } from './pages';

describe('languages', () => {
  test.each([
    ['de', 'UVP 129,00 €', 'Versand 4,90 €', '99,00 €', 'In den Warenkorb', '99 EUR'],
    ['fr', 'Au lieu de 129,00 €', 'Livraison 4,90 €', '99,00 €', 'Ajouter au panier', '99 EUR'],
    ['pt', 'De: R$ 129,00', 'Frete R$ 14,90', 'R$ 99,00', 'Comprar', '99 BRL'],
    ['ru', 'Старая цена 12 900 ₽', 'Доставка 490 ₽', '9 900 ₽', 'В корзину', '9900 RUB'],
    ['ja', '参考価格 ¥12,900', '送料 ¥490', '¥9,900', 'カートに入れる', '9900 JPY'],
    ['zh', '原价 ¥129', '运费 ¥10', '¥99', '加入购物车', '99 CNY'],
    ['ko', '정가 129,000원', '배송비 3,000원', '99,000원', '구매하기', '99000 KRW'],
    ['ar', 'السعر السابق ١٢٩ ر.س', 'الشحن ١٥ ر.س', '٩٩ ر.س', 'أضف إلى السلة', '99 SAR'],
    ['he', 'במקום ₪129', 'משלוח ₪15', '₪99', 'הוסף לסל', '99 ILS'],
  ])(
    '%s: words alone tell the price from the former price and shipping',
    (lang, former, shipping, now, buy, amount) => {
      const page = productPage(`<p>${shipping}</p><p>${former}</p><p>${now}</p>`, {
        lang,
        buy: `<button>${buy}</button>`,
      });
      const reading = read(page);
      expect(reading).toMatchObject({ price: amount, source: 'visible', sure: true, stock: 'InStock' });
      expect(reading.listPrice).toMatch(/^129/);
    },
  );
});

describe('a sign that several currencies share', () => {
  test.each([
    ['en', 'https://shop.com.au/products/a', '$20', 'AUD'],
    ['en', 'https://shop.com/en-ca/products/a', '$20', 'CAD'],
    ['es-MX', URL, '$20', 'MXN'],
    ['es', URL, '$20', '?'],
    ['da', URL, '20 kr.', 'DKK'],
    ['en', URL, '20 kr', '?'],
  ])('%s at %s showing %s means %s', (lang, url, shown, currency) => {
    expect(read(productPage(`<p class="price">${shown}</p>`, { lang }), { url }).price).toBe(`20 ${currency}`);
  });
});

test('the other fields are read from the page, each with its element', () => {
  const page = productPage(`<div class="gallery"><img src="/logo.png"><img alt="Arc Lamp" src="/arc.jpg"></div>
    <p>Item no. AL-2041</p><div><span class="price">£6.00</span> <span>£1.20 / 100 g</span></div><p>In stock</p>`);
  const { fields, element } = read(page);
  expect(elementAt(page, element).textContent).toBe('£6.00');
  expect(fields).toMatchObject({
    name: { value: 'Arc Lamp', source: 'visible' },
    sku: { value: 'AL-2041' },
    image: { value: 'https://shop.example/arc.jpg' },
    unitPrice: { value: { amount: { units: 12, scale: 1, currency: 'GBP' }, per: '100 g' } },
  });
  expect(elementAt(page, fields.availability.element).textContent).toBe('In stock');
});

test('a unit price is read past a footnote’s star', () => {
  const page = productPage('<p class="price">14,90 €*</p><div>Inhalt: 0.5 Kilogramm (29,80 €* / 1 Kilogramm)</div>');
  expect(read(page)).toMatchObject({ price: '14.9 EUR', fields: { unitPrice: { value: { amount: { units: 298 } } } } });
});

test.each([
  ['<p>Refurbished</p><p><b class="price">$15.99</b> to <b class="price">$49.99</b></p>', true],
  ['<p class="price">$15.99 –</p><p>More options from <b>$49.99</b></p>', false],
])('a card with %s costs the lower amount; as a range: %s', (inner, isRange) => {
  const page = productPage(`<article>${inner}</article>`);
  const shown = priceIn(openPage(page, URL), page.querySelector('article'));
  expect(shown).toMatchObject({ price: { units: 1599 }, isRange });
});

test.each(['$20 – $35', 'From $20', '<span>$20</span> - <span>$35</span>'])(
  '%s reads as a range’s low end',
  (shown) => {
    expect(read(productPage(`<p class="price">${shown}</p>`))).toMatchObject({
      price: '20 USD',
      isRange: true,
      sure: true,
    });
  },
);

test('words in the product’s name say nothing of the price under it', () => {
  const page = productPage('<p>$89</p>');
  page.querySelector('h1').textContent = 'Club Over-Ear Headphones';
  expect(read(page)).toMatchObject({ price: '89 USD', sure: true });
});

test.each([
  ['a wrapper that says it has a struck price', '<p class="price has-strikethrough"><b>$20</b> <s>$30</s></p>'],
  ['a block that waits for a script to show it', '<p class="price">$20</p>', true],
])('%s does not hide the price', (_, box, isVeiled) => {
  const page = productPage(box, { below: '<p>Details</p>'.repeat(60) });
  if (isVeiled) page.querySelector('main').style.display = 'none';
  expect(read(page)).toMatchObject({ price: '20 USD', sure: true });
});

test.each([
  '<div><span>$42</span><span>15</span><span>reviews</span></div>',
  '<div><span>$42</span><span>15 sold</span></div>',
])('a count beside a whole price is not its cents: %s', (box) => {
  expect(read(productPage(box)).price).toBe('42 USD');
});

test('the numbers of a pager are no price', () => {
  expect(read(productPage('<ul class="page-amount"><li>60</li><li>96</li></ul>')).price).not.toBe('60.96 ?');
});

test.each([
  ['499 EUR', '<p class="price">Lot de 2 499 €</p>'],
  ['2499 EUR', '<p class="price">Prix : 2 499 €</p>'],
  ['499 EUR', '<p class="price">Lot de 12 499 €</p>'],
  ['3299 BRL', '<p class="price"><i>R$</i><i>3</i><i>.</i><i>299</i><i>,</i><i>00</i></p>'],
  ['1249900 BRL', '<p class="price"><i>R$</i><i>1</i><i>.</i><i>249</i><i>.</i><i>900</i></p>'],
  ['4.99 USD', '<p class="price">$4<sup>99¢</sup></p>'],
  ['80 USD', '<p class="price">Regular price $100.00</p><p class="price">$80.00</p>'],
  ['1.2 EUR', '<table class="prices"><tr><td class="price-quantity">9</td><td>1,20 €</td></tr></table>'],
  ['249 EUR', '<p class="price">329 €</p><p class="price">- 80 €</p><p class="price">249 €</p>'],
  ['35 USD', '<p class="former-price">$50.00</p><p>Today</p><p>$35.00</p>'],
  ['5495 ?', '<p>5 495.-</p>'],
  ['0.99 USD', '<p>99¢</p>'],
  ['0.85 GBP', '<p class="price">85p</p>'],
  [null, '<p>60p</p>'],
  ['59.99 USD', '<p class="price">Prime price $49.99</p><p class="price">$59.99</p>'],
  ['45 USD', '<p class="price">Rent: $9.00</p><p class="price">Buy: $45.00</p>'],
  [null, '<p>Call for price</p><p>Order a sample <span class="price">$5.00</span></p>'],
])('%s is the price in %s', (price, box) => {
  expect(read(productPage(box)).price).toBe(price);
});

test.each([
  ["a basket's total", '<p>Choose a size</p>', { above: '<a href="/cart"><b class="amount">$120.00</b> 2 items</a>' }],
  [
    "a successor's price",
    '<p>This product is discontinued. Try the new model for <a href="/products/new">$89.00</a></p>',
    { buy: '' },
  ],
])('%s is not sure, though it is the only amount', (_, box, parts) => {
  expect(read(productPage(box, parts)).sure).toBe(false);
});

test('a small "p" is no penny outside English', () => {
  expect(read(productPage('<p class="price">85p</p>', { lang: 'ru' })).price).toBeNull();
});

test.each([
  ['a labelled line beside a live button', '<ul><li>Availability: Out of stock</li></ul>', BUY],
  ['a sentence', '<p>We are sorry, but this lamp is no longer available in our shop or in any of our stores.</p>', ''],
  ['the button itself', '', '<button class="add-to-basket" disabled>Sold out</button>'],
  ['a button that only offers notice', '', '<button>Notify me</button>'],
])('%s says sold out', (_, words, buy) => {
  expect(read(productPage(`<p class="price">$20</p>${words}`, { buy })).stock).toBe('OutOfStock');
});

test('one sold-out size in a list leaves the product in stock', () => {
  expect(read(productPage('<p class="price">$20</p><ul><li>S</li><li>XL: sold out</li></ul>')).stock).toBe('InStock');
});

test('a product that withholds its price is no listing of its suggestions', () => {
  const page = productPage('<p>Call for pricing</p>', { buy: '', below: cards('$5', '$6', '$7', '$8') });
  expect(read(page)).toMatchObject({ kind: 'product', price: null });
});

test('a code needs no label in an element that is named for it', () => {
  expect(read(productPage('<p class="product-sku">AL-2</p><p class="price">$20</p>')).fields.sku?.value).toBe('AL-2');
});

test('two equally likely amounts are unsure, and each is offered', () => {
  const reading = read(productPage('<div><p class="price">$20</p><p>or</p></div><div><p class="price">$35</p></div>'));
  expect(reading.sure).toBe(false);
  expect([reading.price, ...reading.rivals].sort()).toEqual(['20 USD', '35 USD']);
});

test('a price in an open shadow root is read, and its path leads back to it', () => {
  const page = productPage('<buy-box></buy-box>');
  page.querySelector('buy-box').attachShadow({ mode: 'open' }).innerHTML = '<p class="price">$77.00</p>';
  const reading = read(page);
  expect(reading).toMatchObject({ price: '77 USD', source: 'visible', sure: true });
  expect(elementAt(page, reading.element).textContent).toBe('$77.00');
});

test.each(['hidden', 'style="text-decoration:line-through"'])(
  'an amount whose parts are each %s is not the price',
  (mark) => {
    const box = `<h3><span class="price">$870.00</span><span ${mark}>650.00</span><span ${mark}>USD</span></h3>`;
    expect(read(productPage(productData(offer(650)) + box))).toMatchObject({ price: '870 USD' });
  },
);

test.each([
  ['Prix des carburants à Rennes', '1,719 €', '1.719 EUR'],
  ['Arc Lamp', '1,719 €', '1719 EUR'],
  ['Dieselpreise: 1000 Liter bestellen', '1.450 €', '1450 EUR'],
  ['Compact tractors, diesel prices', '$9,500', '9500 USD'],
])('under the title "%s", %s is %s', (title, written, price) => {
  const page = productPage(`<p class="price">${written}</p>`);
  page.title = title;
  expect(read(page).price).toBe(price);
});

test('an advert whose title is followed by similar ones is no listing', () => {
  const similar = cards('$11', '$12', '$13', '$14', '$15', '$16');
  const html = `<title>Arc Lamp</title><main><p class="price">$64.00</p><h1>Arc Lamp</h1><button>Message seller</button><h2>Similar items</h2>${similar}</main>`;
  expect(read(parse(html), { url: 'https://shop.example/arc-lamp.html' }).price).toBe('64 USD');
});

test('a home page under a script’s route has no price', () => {
  const home = parse(`<title>Lumen</title><main><h1>Welcome to Lumen</h1><p class="price">$64.00</p>${BUY}</main>`);
  expect(read(home, { url: 'https://shop.example/#/home' }).price).toBeNull();
});

test('the unit price is the chosen size’s', () => {
  const size = (name, unit, mark = '') =>
    `<label><input type="radio" name="size" ${mark}>${name} <small>${unit}</small></label>`;
  const box = `<div>${size('Small', '$3.00/lb')}${size('Large', '$2.27/lb', 'checked')}<p class="price">$67.98</p></div>`;
  const { price, fields } = read(productPage(box));
  expect([price, fields.unitPrice.value.amount.units]).toEqual(['67.98 USD', 227]);
});

test('reading changes nothing in the page', () => {
  const page = productPage('<p class="price">$20</p>', { below: cards('$5', '$6') });
  const before = page.documentElement.outerHTML;
  read(page);
  expect(page.documentElement.outerHTML).toBe(before);
});

describe('the kind of page', () => {
  const eight = cards(...[11, 12, 13, 14, 15, 16, 17, 18].map((amount) => `$${amount}`));

  test.each([
    ['listing', '/lamps', `<title>Lamps</title><h1>Lamps</h1><p>Sort by</p>${eight}`],
    [
      'listing',
      '/lamps',
      `<title>Lamps</title><h1>Lamps</h1><a href="?price=50-100"><b class="price">$50.00</b> - <b class="price">$99.99</b></a>${eight}`,
    ],
    [
      'listing',
      '/lamps',
      `<title>Lamps</title><h1>Lamps</h1><p class="toolbar-amount">Items <span>1</span>-<span>8</span> of <span>44</span></p>${eight}`,
    ],
    [
      'listing',
      '/?cid=7',
      `<title>Lamps</title><h1>Lamps</h1>${eight.replaceAll(/href="\D*(\d+)"/g, 'href="?pid=$1"')}`,
    ],
    ['listing', '/#/lamps', `<title>Lamps</title><h1>Lamps</h1>${eight}`],
    ['listing', '/?cat=lamps', `<title>Lamps</title><h1>Lamps</h1>${eight}`],
    ['listing', '/lamps', `<title>Lamps</title><aside><a href="?max=20">Up to $20</a></aside><h1>Lamps</h1>${eight}`],
    [
      'listing',
      '/3-lamps',
      `<title>Lamps</title><aside><h4>Offers</h4><p class="price">$44.10</p></aside><h1>Lamps</h1>${eight}<p>Bulbs <b class="price">$4.50</b></p>`,
    ],
    ['listing', '/lamps', `<title>Lamps</title><h1>Lamps</h1>${cards(...Array(6).fill('$20'))}`],
    [
      'product',
      '/arc-lamp/p',
      `<title>Arc Lamp</title><h1>Arc Lamp</h1><p>Este produto não está disponível no momento</p>${cards('$11', '$12')}`,
    ],
    ['other', '/', `<title>Lumen</title><h1>Light for every room</h1>${eight}`],
    ['other', '/products/gone', `<title>Page not found</title><h1>Page not found</h1>${eight}`],
    [
      'other',
      '/about',
      '<title>About us</title><h1>About us</h1><p>We opened with $500 and one lamp in a small shop.</p>',
    ],
    ['blocked', '/products/arc-lamp', '<title>Just a moment…</title><p>Checking your browser</p>'],
    ['blocked', '/products/arc-lamp', '<title>Lumen</title><h1>Bitte bestätigen Sie, dass Sie kein Roboter sind</h1>'],
    ['blocked', '/products/arc-lamp', '<title>Lumen</title><div class="g-recaptcha"></div>'],
  ])('%s at %s', (kind, path, html) => {
    expect(read(parse(html), { url: `https://shop.example${path}` })).toMatchObject({ kind, price: null });
  });

  test('a small product page with a captcha in its review form is not a wall', () => {
    const page = productPage('<p class="price">$20</p>', {
      below: '<h2>Write a review</h2><div class="g-recaptcha"></div>',
    });
    expect(read(page)).toMatchObject({ kind: 'product', price: '20 USD' });
  });
});

test('a page nested past the limit is refused', () => {
  const depth = MAX_DEPTH + 100;
  const page = parse(`${'<div>'.repeat(depth)}$5${'</div>'.repeat(depth)}`);
  expect(readProduct(page, URL).reading).toEqual({ kind: 'refused', reason: 'too-deep' });
});

test.each(['mån', 'mês', 'měsíc'])('an amount “/%s” is no price per metre', (month) => {
  const { fields } = read(productPage(`<p class="price">€649.00</p><p>€28.90/${month}</p>`));
  expect(fields.unitPrice).toBeUndefined();
});
