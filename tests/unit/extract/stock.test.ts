// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import { BUY, offer, productData, productPage, read } from './pages';

const says = (availability) => productData(offer(64, { availability }));
const SOLD_OUT = '<button disabled>Sold out</button>';
const FACTS = '<p>Solid brass</p>'.repeat(130);
const sizes = (small, large) =>
  `<p>Size</p><div><button class="${small}">S</button><button class="${large}">L</button></div>`;

it.each([
  [
    'a size’s button in the cart’s form, which is no buy button',
    `<form action="/cart/add">${sizes('', 'selected')}${SOLD_OUT}</form>`,
    '',
    'OutOfStock',
  ],
  ['a buy button whose words are in two elements', '', '<button>Add<span> to basket</span></button>', 'InStock'],
  ['a notice whose words are in two elements', '<p>Not <b>in stock</b></p>', '', 'OutOfStock'],
  ['a wish list’s button', '', '<button>Add to my wishlist</button>', undefined],
  ['a bare “Add” that is named for the cart', '', '<button class="addToBag_x1"><span>Add</span></button>', 'InStock'],
  ['a bare “Add” that is not', '', '<button class="favourite">Add</button>', undefined],
  ['a buy button that opens a dialog', '', '<button class="modal-trigger">Add to cart</button>', 'InStock'],
  ['a button in a dialog', '', '<div class="modal"><button>Add to cart</button></div>', undefined],
  ['a sidebar after the price', '', `<div class="sidebar"><b>$9.00</b>${BUY}</div>`, undefined],
  [
    'an input under a sentence that says to order',
    '<p>Order now and choose express delivery to have it by Friday</p>',
    '<input type="submit" value="Add to bag">',
    'InStock',
  ],
  ['an upsell’s button', '<p>Sold out</p>', '<button class="upsell-button">Add to cart</button>', 'OutOfStock'],
  ['an accessory’s bare “Add”', '<p>Sold out</p>', '<button aria-label="Add to cart: Bulb">Add</button>', 'OutOfStock'],
  ['words of two facts that would make a notice', '<dl><dd>No</dd><dt>Stock</dt></dl>', '', undefined],
  [
    'terms in a closed accordion',
    '<details><summary>Delivery</summary>Sent today if in stock</details>',
    '',
    undefined,
  ],
  ['terms for what is in stock', '<p>In stock orders ship in 24 hours.</p>', '', undefined],
  [
    'a platform’s stock line in words of its own',
    '<p class="stock unavailable"><span>Gone fishing</span></p>',
    '',
    'OutOfStock',
  ],
  [
    'an accessory under an offer to notify',
    '<a href="/alert">Notify me</a>',
    `<div><a href="/lid">Glass lid</a><span class="price">$19.00</span>${BUY}</div>`,
    'OutOfStock',
  ],
  [
    'a link to a cheaper second',
    '<a href="/outlet/1">Buy now as a second from $40.00</a><p>Out of stock</p>',
    '',
    'OutOfStock',
  ],
  [
    'a waiting list for the chosen size, beside the markup of another',
    productData(offer(49, { availability: 'InStock' })) + sizes('', 'selected'),
    '<button>Join the waitlist</button>',
    'OutOfStock',
  ],
  ['a button in a closed drawer', '', `<div aria-hidden="true">${BUY}</div>`, undefined],
  [
    'a sentence on stock beside a waiting list',
    '<p>Varor i lager skickas inom tre dagar.</p>',
    '<button>Bevaka</button>',
    'OutOfStock',
  ],
  ['the bare words beside an offer to notify', '<p>In stock</p>', '<button>Notify me</button>', 'InStock'],
  ['a date by which it is expected back', '<p>Beräknas åter i lager 14 mars</p>', '', 'OutOfStock'],
  [
    'a button to notify under a sentence that offers to',
    '<p>Notify me when it is back</p>',
    '<button>Notify me</button>',
    'OutOfStock',
  ],
  ['a price alert', '', '<button>Tell me when the price drops</button>', undefined],
  [
    'a full stock line beside a waiting list',
    '<p>In stock, ships in 1-2 days</p>',
    '<button>Notify me</button>',
    'InStock',
  ],
  [
    'a gift box between a waiting list and the button',
    '<a href="/alert">Notify me</a>',
    `<div>Gift box <b>$5.00</b>${BUY}</div>`,
    'InStock',
  ],
  [
    'a payment link under a sold-out size',
    '<p>Size L sold out</p>',
    '<a href="https://pay.test/1">Buy now for $64.00</a>',
    'InStock',
  ],
  ['a count of what is back', '<p class="stock">Åter i lager: 12 st</p>', undefined, 'InStock'],
  ['a missing picture', '<p>Image not available</p>', '', undefined],
  [
    'a slogan far under a notice',
    `<p>Out of stock</p>${'<p>Brass</p>'.repeat(30)}<p>All items in stock</p>`,
    '',
    'OutOfStock',
  ],
  ['a count of what is left, beside stale markup', `${says('OutOfStock')}<p>5 disponibles</p>`, undefined, 'InStock'],
  ['the same word said of colours', `${says('OutOfStock')}<p>Colores disponibles</p>`, undefined, 'OutOfStock'],
  ['a one-off item’s “Sold” in place of its button', '<p>SOLD</p>', '', 'OutOfStock'],
  ['the same beside markup that says in stock', `${says('InStock')}<p>Verkauft</p>`, '', 'OutOfStock'],
  ['a count of those sold', `${says('InStock')}<p><b>1.2k</b> <span>Sold</span></p>`, '', 'InStock'],
  ['who sells it', `${says('InStock')}<p><b>Sold</b> by the maker</p>`, '', 'InStock'],
  ['“Sold” beside a working button', '<p>Sold</p>', undefined, 'InStock'],
  [
    '“Almost sold out!” while no size is chosen',
    '<p>Almost sold out!</p><button disabled>Choose a size</button>',
    '',
    undefined,
  ],
  ['the same in German', '<p>Fast ausverkauft</p>', '', undefined],
  ['a warning beside a notice', '<p>Sold out, almost sold out in L</p>', '', 'OutOfStock'],
  ['a notice that says how fast it went', '<p>Sold out fast</p>', '', 'OutOfStock'],
  ['a notice after a promise', '<p>Bientôt de retour : épuisé</p>', '', 'OutOfStock'],
  ['a notice that it has happened again', '<p>Once again sold out</p>', '', 'OutOfStock'],
  ['a disabled button far under the title', FACTS + SOLD_OUT, '', 'OutOfStock'],
  [
    'an accessory’s disabled button there',
    `${says('InStock')}${FACTS}<p>Shade <b>$20.00</b></p>${SOLD_OUT}`,
    '',
    'InStock',
  ],
  ['a disabled button in a fieldset', `<fieldset>${SOLD_OUT}</fieldset>`, '', 'OutOfStock'],
  ['a disabled button beside markup that says in stock', says('InStock') + SOLD_OUT, '', 'OutOfStock'],
  [
    'a cart’s button that only offers to notify, beside such markup',
    `${says('InStock')}<form action="/cart/add"><button name="add">Notify me when available</button></form>`,
    '',
    'OutOfStock',
  ],
  [
    '“Coming soon” over a disabled button, beside such markup',
    `${says('InStock')}<div class="availability">Coming soon</div><button disabled>Add to Cart</button>`,
    '',
    'OutOfStock',
  ],
  ['“Coming soon” of something else, beside a working button', '<p>More colours coming soon</p>', undefined, 'InStock'],
  [
    'a disabled input beside such markup',
    `${says('InStock')}<input type="submit" value="Sold out" disabled>`,
    '',
    'OutOfStock',
  ],
  [
    'one sold-out size among buttons',
    '<p>Size</p><div><button class="selected">S</button><button disabled>L <i>Sold out</i></button></div>',
    undefined,
    'InStock',
  ],
  ['a chosen size that is sold out', says('InStock') + sizes('', 'selected sold-out'), undefined, 'OutOfStock'],
  [
    'markup for the sold-out size that is not chosen',
    says('OutOfStock') + sizes('disabled', 'selected'),
    undefined,
    'InStock',
  ],
  [
    'a button "Reserve yours" in the cart’s form',
    '<form action="/cart/add"><button>Reserve yours</button></form>',
    '',
    'InStock',
  ],
  [
    'an icon in the cart’s form',
    '<form action="/cart/add"><button type="submit"><svg></svg></button></form>',
    '',
    'InStock',
  ],
  ['markup for a pre-sale', says('PreSale'), undefined, 'PreOrder'],
  [
    'a pre-order button beside markup that says in stock',
    says('InStock'),
    '<button>Pre-order now</button>',
    'PreOrder',
  ],
  ['a note on back-orders', '<p class="stock">Available on backorder</p>', undefined, 'BackOrder'],
  ['a note that only shops have it', '<p>Nur in der Filiale erhältlich</p>', '', 'InStoreOnly'],
  ['a link to the pre-orders', '<p>In stock</p><a href="/pre-orders">Pre-order</a>', undefined, 'InStock'],
  ['sold out under markup for a pre-order', says('PreOrder') + SOLD_OUT, '', 'OutOfStock'],
])('%s', (_, box, buy, stock) => {
  expect(read(productPage(`<p class="price">$64.00</p>${box}`, { buy })).stock).toBe(stock);
});

const stockBy = (box, buy) => read(productPage(`<p class="price">$64.00</p>${box}`, { buy })).stock;

it.each([
  ['Availability:', 'OutOfStock'],
  ['Store pickup:', 'InStock'],
])('"Out of stock" after the label "%s" in an element of its own is %s', (label, stock) => {
  expect(stockBy(`<div class="stock"><span>${label}</span> <span>Out of stock</span></div>`)).toBe(stock);
});

it('a supplier that is out of stock does not sell out what the shop has itself', () => {
  const line = (label, words) => `<div class="stock"><span>${label}</span> <span>${words}</span></div>`;
  expect(stockBy(line('Our stock:', 'In stock') + line('Supplier stock:', 'Out of stock'))).toBe('InStock');
});

it('markup for the first size does not put in stock a later one that has a notice in place of its button', () => {
  const notice = '<p>Indisponível</p>';
  expect(read(productPage(says('InStock') + sizes('', 'selected') + notice, { buy: '' })).stock).toBe('OutOfStock');
});

it.each([
  'In stock within 6–8 weeks',
  'In stock within about one week',
  'Available in several months',
  'Back in stock in 3 weeks',
  'In 5-7 Wochen lieferbar',
  'Lieferbar in ca. 2 Wochen',
  'Disponible sous 3 semaines',
  'Leverbaar binnen 2-3 weken',
])('"%s" is a back-order, if it can be ordered', (line) => {
  expect(stockBy(`<p>${line}</p>`)).toBe('BackOrder');
  expect(stockBy(`${says('InStock')}<p>${line}</p>`)).toBe('BackOrder');
  expect(stockBy(`<p>${line}</p>`, '') ?? 'OutOfStock').toBe('OutOfStock');
});

it.each([
  'In stock, delivered within 2 weeks',
  'In stock in London. Returns: 2 weeks',
  'Available in 3-6 months',
  'Available in 12 week packs',
  'In stock in Leeds - ships this week',
  'Returns available within 2 weeks',
])('"%s" is no back-order', (line) => {
  expect(stockBy(`<p>${line}</p>`)).toBe('InStock');
});

it.each([
  ['<p>No longer in stock</p>', 'OutOfStock'],
  ['<p>Not currently in stock</p>', 'OutOfStock'],
  ['<p>Nicht mehr auf Lager</p>', 'OutOfStock'],
  ['<p>0 in stock</p>', 'OutOfStock'],
  ['<p>In stock: No</p>', 'OutOfStock'],
  ['<p>Expected in stock 12 March</p>', 'OutOfStock'],
  ['<p>Voraussichtlich lieferbar ab 12.03.</p>', 'OutOfStock'],
  ['<button>Let me know when in stock</button>', 'OutOfStock'],
  ['<p>Tell me when it is back in stock</p>', undefined],
  ['<p>10 in stock</p>', 'InStock'],
  ['<p>Back in stock!</p>', 'InStock'],
  ['<p>In stock, not sent to islands</p>', 'InStock'],
  ['<p>In stock online but not in stores</p>', 'InStock'],
])('with no buy button, %s says %s', (box, stock) => {
  expect(stockBy(box, '')).toBe(stock);
});

it.each([
  ['Store pickup: Out of stock', 'InStock'],
  ['Next day delivery: unavailable', 'InStock'],
  ['Klarna: not available', 'InStock'],
  ['Availability: Out of stock', 'OutOfStock'],
])('beside a working buy button, “%s” says %s', (line, stock) => {
  expect(stockBy(`<p>${line}</p>`)).toBe(stock);
});

it('goods that are not on the shelf can be had where a wordy button orders them', () => {
  expect(stockBy('<p>nicht lagernd</p>', '<a href="#">Dieses Produkt in den Warenkorb legen...</a>')).toBe('InStock');
});

const [PRICE, NOTICE] = ['<p class="price">$64.00</p>', '<p>Currently unavailable.</p>'];
const boxed = (words) => `<div>${words} <button>Add to cart</button></div>`;
const MINI = boxed('<b>Consider this available item</b> <a href="/products/mini">Mini Lamp</a> $39.00');

it.each([
  ['another product', PRICE + NOTICE + MINI, 'OutOfStock'],
  ['another product, with no price of its own left', NOTICE + MINI, 'OutOfStock'],
  ['another product, and markup that says in stock', says('InStock') + PRICE + SOLD_OUT + MINI, 'OutOfStock'],
  [
    'another product whose price follows the button',
    `${PRICE}${NOTICE}<div><a href="/products/bow">Bow Lamp</a>${BUY}<b>$31.00</b></div>`,
    'OutOfStock',
  ],
  ['another edition', PRICE + NOTICE + boxed('The cordless one is yours for <b>$79.00</b>'), 'OutOfStock'],
  ['its own price again', PRICE + NOTICE + boxed('<b>$64.00</b>'), 'InStock'],
  ['a delivery charge', PRICE + NOTICE + boxed('Delivery <b>$5.00</b>'), 'InStock'],
])('under a sold-out notice, a buy button with %s', (_, box, stock) => {
  expect(read(productPage(box, { buy: '' })).stock).toBe(stock);
});

it('the product’s own button is not that of a suggestion after it', () => {
  const form = `<form>${BUY}<h3>Pairs well with</h3><p>Shade <b>$20.00</b></p></form>`;
  expect(read(productPage(PRICE + NOTICE + form, { buy: '' })).stock).toBe('InStock');
});

it('what is offered instead of a sold-out product gives it no price', () => {
  const instead = `<div><h2>Consider this available item</h2><a href="/products/bow-lamp">Bow Lamp</a> <span class="price">$31.99</span>${BUY}</div>`;
  const page = productPage(`<p>Currently unavailable.</p>${instead}`, { buy: '' });
  expect(read(page)).toMatchObject({ price: null, stock: 'OutOfStock' });
});

it('a link to the delivery terms does not make the product’s own block another’s', () => {
  const block = `<div>${PRICE}${BUY}<a href="/pages/delivery">Delivery terms</a></div>`;
  expect(read(productPage(`<p>Not available in stores</p>${block}`, { buy: '' })).price).toBe('64 USD');
});

it.each([
  [BUY, 'InStock'],
  [SOLD_OUT, 'OutOfStock'],
])('takes a sidebar that holds the price for the buy box: %s', (button, stock) => {
  expect(read(productPage(`<div class="sidebar"><b>$64.00</b>${button}</div>`, { buy: '' })).stock).toBe(stock);
});

it.each([
  'Buy now, pay later',
  'Add to shopping list',
  'Pre-order policy',
  'Onde comprar',
  'Przejdź do koszyka',
  'Где купить?',
])('takes the link “%s” for no buy button', (words) =>
  expect(stockBy('<p>Sold out</p>', `<a href="/help">${words}</a>`)).toBe('OutOfStock'),
);

it('takes no sidebar’s deal for the buy box of a sold-out product that hides its price', () => {
  const box = `<p>Sold out</p><div class="sidebar">Deal of the day <b>$99.00</b>${BUY}</div>`;
  expect(read(productPage(box, { buy: '' })).stock).toBe('OutOfStock');
});

it('takes the category “Back in stock” for no word on stock', () => {
  const page = productPage('<p class="price">$64.00</p><p>Temporarily out of stock</p>', { buy: '' });
  page.querySelector('h1').insertAdjacentHTML('beforebegin', '<a href="/c/3">Back in stock</a>');
  expect(read(page).stock).toBe('OutOfStock');
});
