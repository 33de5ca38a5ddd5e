// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { readProduct } from '@/lib/extract/product';
import { clearDatabase } from '@/lib/storage/database';
import { outcomeOf } from '@/lib/tracking/finding';
import { parse } from '../extract/pages';
import { ADDRESS, alertsAt, alertsOver, BUY, markup, offer, price } from './buy-boxes';

const [OUT, SILENT, IN] = ['<p>Sold out</p>', '<p>Made in our workshop.</p>', BUY].map((rest) => price(100) + rest);

test.each([
  ['gains a buy button', [OUT, IN], ['restock 100']],
  ['said that all were gone', [IN, `${price(100)}<p>Sorry, all gone until spring.</p>`, IN], ['restock 100']],
  ['only loses its notice', [OUT, SILENT, SILENT], ['maybe-back null']],
  ['gains a button that we do not know', [OUT, `${price(100)}<button>Make it mine</button>`], ['maybe-back null']],
  ['loses its notice, and later gains a button', [OUT, SILENT, IN], ['maybe-back null', 'restock 100']],
  ['had a button before, and only loses its notice', [IN, OUT, SILENT], []],
  ['offers a used one', [OUT, `<h2>Buy used:</h2>${price(70)}${BUY}`], ['maybe-changed null']],
])('a sold-out page that %s', async (_, boxes, alerts) => {
  expect(await alertsOver(...boxes)).toEqual(alerts);
});

const coded = (sku, now, was) => markup({ sku, offers: offer(now) }) + price(now, was) + BUY;

test.each([
  ['AR-1-SALE', 100, ['drop 80']],
  ['AR-1-OB', null, ['maybe-changed null']],
  ['AR-12', 100, ['maybe-changed null']],
  ['AR-2', 100, ['maybe-changed null']],
])('AR-1 becomes %s at a lower price, with the former price %s', async (sku, was, alerts) => {
  expect(await alertsOver(coded('AR-1', 100), coded(sku, 80, was))).toEqual(alerts);
});

const menu = (labels, chosen) =>
  `<label for="size">Size</label><select id="size" name="size"><option value="">Choose an option</option>${labels
    .map((label) => `<option ${label === chosen ? 'selected' : ''}>${label}</option>`)
    .join('')}</select>`;

/** It loads with the first of two sizes. */
function sized([first, second], was) {
  const offers = [
    offer(80, { sku: first, name: 'Small', url: `${ADDRESS}?variant=1` }),
    offer(100, { sku: second, name: 'Large', url: `${ADDRESS}?variant=2` }),
  ];
  const form = '<input type="hidden" name="id" value="1">';
  return `${markup({ offers })}${price(80, was)}<form action="/cart/add">${menu(['Small', 'Large'], 'Small')}${form}${BUY}</form>`;
}

test.each([
  ['the watched one, on sale', sized(['AR-1', 'AR-2'], 100), ['drop 80']],
  ['the watched code, at a price that may be another size’s', sized(['AR-1', 'AR-2']), ['maybe-changed null']],
  ['a new one', sized(['AR-2', 'AR-1'], 100), ['attention null']],
])('a product gains sizes, and loads with %s', async (_, box, alerts) => {
  expect(await alertsOver(coded('AR-1', 100), box)).toEqual(alerts);
});

const ranged = (low, labels) => `<p class="price">€${low}.00 – €140.00</p>${menu(labels)}${BUY}`;

test.each([
  [['M', 'L'], ['drop 80']],
  [['S', 'M', 'L'], ['maybe-changed null']],
])('a “from” price for M and L falls, with the sizes %j', async (labels, alerts) => {
  expect(await alertsOver(ranged(100, ['M', 'L']), ranged(80, labels))).toEqual(alerts);
});

test('a used one is noticed at a shop that marks every price as before tax', async () => {
  const net = (amount) => `<p><span class="price price--withoutTax">€${amount}.00</span></p>${BUY}`;
  expect(await alertsOver(net(100), `<h1>Arc Lamp - Open Box</h1>${net(80)}`)).toEqual(['maybe-changed null']);
});

test('a pack’s size is read beside the measure of its unit price', async () => {
  const packed = (amount, kilos) => `${price(amount)}<p>Inhalt: ${kilos} Kilogramm (200,00 €* / 1 Kilogramm)</p>${BUY}`;
  expect(await alertsOver(packed(100, 0.5), packed(80, 0.4))).toEqual(['shrink 80']);
});

test.each([
  [100, ['drop 80']],
  [null, []],
])('a “from” price becomes a lower exact one, with the former price %s', async (was, alerts) => {
  const exact = price(80, was) + BUY;
  expect(await alertsOver(`<p class="price">From €100.00</p>${BUY}`, exact, exact)).toEqual(alerts);
});

function sent(amount, fee) {
  const shippingRate = { '@type': 'MonetaryAmount', value: fee, currency: 'EUR' };
  const shippingDetails = { '@type': 'OfferShippingDetails', shippingRate };
  return markup({ offers: offer(amount, { shippingDetails }) }) + price(amount) + BUY;
}

test.each([
  [5, ['drop 80']],
  [25, ['maybe-changed null']],
])('a price falls by 20, and free shipping comes to cost %d', async (fee, alerts) => {
  expect(await alertsOver(sent(100, 0), sent(80, fee))).toEqual(alerts);
});

test.each([
  ['Arc Lamp, Set of 2', 'Arc Lamp', null, ['maybe-changed null']],
  ['Arc Lamp, Set of 2', 'Arc Lamp', 100, ['drop 60']],
  ['Arc Backpack 40 L', 'Arc Backpack 40 L', null, ['drop 60']],
  ['Arc Lamp', 'Arc Lamp (B-Stock)', 100, ['maybe-changed null']],
])('“%s” becomes “%s” at a lower price, with the former price %s', async (before, after, was, alerts) => {
  const named = (name, box) => `<h1>${name}</h1>${box}${BUY}`;
  expect(await alertsOver(named(before, price(100)), named(after, price(60, was)))).toEqual(alerts);
});

const radios = (labels, chosen) =>
  `<fieldset><legend>Finish</legend>${labels
    .map((label) => `<label><input type="radio" name="f" ${label === chosen ? 'checked' : ''}>${label}</label>`)
    .join('')}</fieldset>`;
const BRASS = price(100) + radios(['Steel', 'Brass'], 'Brass') + BUY;

test.each([
  ['words', `<p>Finish: <b>Brass</b></p>${BUY}`, ['drop 80']],
  ['a lone radio', radios(['Brass'], 'Brass') + BUY, ['drop 80']],
  ['words for another', `<p>Finish: Steel</p>${BUY}`, []],
  ['words for several', `<p>Finish: Brass, Steel</p>${BUY}`, []],
  ['words in the description', `${BUY}<p>Finish: Brass</p>`, []],
])('a price falls, and the watched option’s group gives way to %s', async (_, rest, alerts) => {
  expect(await alertsOver(BRASS, price(80) + rest)).toEqual(alerts);
});

test.each([
  ['155 x 220 cm', '155 × 220 cm', ['drop 80']],
  ['36-38', '36–38', ['drop 80']],
  ['13"', '13″', ['drop 80']],
  ['0,75 l', '0.75 l', ['drop 80']],
  ['8.5', '85', []],
])('a price falls as the watched option “%s” becomes “%s”', async (before, after, alerts) => {
  const boxes = [price(100) + radios(['Mini', before], before) + BUY, price(80) + radios(['Mini', after], after) + BUY];
  expect(await alertsOver(...boxes)).toEqual(alerts);
});

test.each([
  ['Brass - nur noch wenige', []],
  ['Brass (order by Friday)', []],
  ['Copper', ['restock 100']],
])('for a while, “%s” stands in the place of the watched Brass', async (label, alerts) => {
  expect(await alertsOver(BRASS, price(100) + radios(['Steel', label], 'Steel') + BUY, BRASS)).toEqual(alerts);
});

test.each([
  ['Size: <b>King</b>', 'Size: <b>Twin</b>', 'maybe-changed null'],
  ['Formato: Copertina rigida', 'Formato: eBook', 'maybe-changed null'],
  ['Vintage 2021 · 750 mL bottle', 'Vintage 2021 · 375 mL bottle', 'maybe-changed null'],
  ['Size: <b>King</b>', 'Size: king', 'drop 70'],
  ['Size: King', 'Made in our workshop', 'drop 70'],
  ['Made in our workshop', 'Size: King', 'drop 70'],
  ['Reviews: 41', 'Reviews: 42', 'drop 70'],
  ['Order within 2 h 30 m', 'Order within 5 h 10 m', 'drop 70'],
  ['Pack price: <b>€100.00</b>', 'Pack price: <b>€70.00</b>', 'drop 70'],
])('a price falls as the line “%s” becomes “%s”', async (before, after, alert) => {
  const boxes = [`<p>${before}</p>${price(100)}${BUY}`, `<p>${after}</p>${price(70)}${BUY}`];
  expect(await alertsOver(...boxes)).toEqual([alert]);
});

test.each([
  ['https://lamps.test/item/4901234', 'maybe-changed null'],
  ['https://www.amazon.de/dp/B0ARCLAMP1', 'drop 70'],
])('a cheaper product with a new name at %s, whose only code is in that address', async (url, alert) => {
  const boxes = [`<h1>Arc Lamp HR-J10</h1>${price(100)}${BUY}`, `<h1>Arc Lamp HR-K10</h1>${price(70)}${BUY}`];
  expect(await alertsAt(url, boxes)).toEqual([alert]);
});

test('an option that returns under a new id may be back', async () => {
  const large = (id, more) => {
    const offers = [
      offer(80, { name: 'Small', url: `${ADDRESS}?variant=1` }),
      offer(100, { name: 'Large', url: `${ADDRESS}?variant=${id}`, ...more }),
    ];
    const form = `<form action="/cart/add">${menu(['Small', 'Large'], 'Large')}<input type="hidden" name="id" value="${id}">${more ? '<p>Sold out</p>' : BUY}</form>`;
    return markup({ offers }) + price(100) + form;
  };
  expect(await alertsOver(large(2, { availability: 'OutOfStock' }), large(3))).toEqual(['maybe-back null']);
});

test('a half bottle is never the lowest price, and hides no drop of the full one', async () => {
  const bottle = (amount, litres) =>
    `${price(amount)}<p>Inhalt: ${litres} Liter (${amount / litres},00 €* / 1 Liter)</p>${BUY}`;
  expect(await alertsOver(bottle(90, 1), bottle(60, 0.5), bottle(80, 1))).toEqual(['maybe-changed null', 'drop 80']);
});

test('a watch on the first of several editions follows that one, wherever it stands', async () => {
  const edition = (name, amount) => `<div class="edition"><h2>Buy Arc Lamp ${name}</h2>${price(amount)}${BUY}</div>`;
  const [deluxe, mini] = [edition('Deluxe Brass Edition', 90), edition('Mini', 20)];
  const boxes = [edition('', 48) + deluxe, deluxe, mini + edition('', 48) + deluxe, mini + edition('', 41) + deluxe];
  const fields = { price: ['.edition:first-child .price'] };
  const first = { id: 'first', shop: 'lamps.test', trusted: true, learnedAt: 0, fields };
  expect(
    await alertsAt(
      ADDRESS,
      boxes.map((box) => `<div>${box}</div>`),
      [first],
    ),
  ).toEqual(['drop 41']);
});

test('a former price in words is not taken for the same price with tax', async () => {
  const box = (amount, more = '') => `<p class="price">€${amount}</p>${more}${BUY}`;
  expect(await alertsOver(box('89.99'), box('74.99', '<p>Vorige prijs €89.99</p>'))).toEqual(['drop 74.99']);
});

test('a title that announces a sale is no new name', async () => {
  const page = (name, amount) => `<h1>${name}</h1>${price(amount)}${BUY}`;
  expect(await alertsOver(page('Arc Lamp', 100), page('Save 30% on Arc Lamp', 70))).toEqual(['drop 70']);
});

test('a successor that is in stock does not bring back a product whose sale has ended', async () => {
  const successor = '<div><a href="/products/arc-2">Arc Lamp 2</a> <b>€130.00</b> <i>In stock</i></div>';
  const [ended, replaced] = ['', successor].map(
    (rest) => `${price(100)}<p>We are sorry that this item is discontinued.</p>${rest}`,
  );
  expect(await alertsOver(IN, OUT, ended, replaced, replaced)).toEqual([]);
});

test.each([
  ['One-time purchase', 'Lamp Club'],
  ['Buy without Exchange', 'Buy with Exchange'],
])('"%s" is no option that a watch could lose', async (plain, other) => {
  const ways = (amount) => `${price(amount)}<fieldset class="subscription-plans"><legend>Options</legend>
    <label><input type="radio" name="way" checked>${plain} <b>€${amount}.00</b></label>
    <label><input type="radio" name="way">${other} <b>€${amount - 15}.00</b></label></fieldset>${BUY}`;
  expect(await alertsOver(ways(100), OUT, ways(100))).toEqual(['restock 100']);
  await clearDatabase();
  expect(await alertsOver(IN, ways(100), ways(80))).toEqual(['drop 80']);
});

test('another way to buy that the shop has chosen is no drop', async () => {
  const way = (label, isChosen) =>
    `<label><input type="radio" name="way" ${isChosen ? 'checked' : ''}>${label}</label>`;
  const ways = (amount, isTraded) =>
    `${price(amount)}<fieldset><legend>Options</legend>${way('Without Exchange', !isTraded)}${way('With Exchange', isTraded)}</fieldset>${BUY}`;
  expect(await alertsOver(ways(100, false), ways(70, true))).not.toContain('drop 70');
});

test('a sold-out product whose price is left only in its data is sold out, and not unclear', () => {
  const box = `${markup({ offers: offer(100, { availability: 'OutOfStock' }) })}<h1>Arc Lamp</h1><p>We are sorry, this product is currently out of stock</p>`;
  const { reading } = readProduct(parse(`<title>Arc Lamp</title><main>${box}</main>`), ADDRESS);
  expect(outcomeOf(reading)).toBe('sold-out');
});

test('a price that is kept for the cart is not replaced by what a store card would make it', async () => {
  const card =
    '<div>Pay <b>€154.00</b> after <b>€25 OFF</b> your total qualifying purchase upon opening a new card.</div>';
  const hidden = `<div><s>€179.00</s><p><b>See Lower Price in Cart</b></p></div>${card}${BUY}`;
  expect(await alertsOver(price(179) + BUY, hidden)).toEqual(['maybe-changed null']);
});

test('a used offer is known by a line that follows its seller’s terms', async () => {
  const seller = (condition) => `${'<p>From a partner</p>'.repeat(6)}<p>Condition: <b>${condition}</b></p>${BUY}`;
  expect(await alertsOver(price(100) + seller('New'), price(70) + seller('Used'))).toEqual(['maybe-changed null']);
});

test('a saving whose minus stands apart is taken off the price', async () => {
  const sum = '<div>Online Price <span>€249.99</span></div><div>Less <i>-</i><span>€50.00</span></div>';
  const yours = (amount) =>
    `<div class="your-price"><span>Your Price</span> <b class="price">€${amount}.99</b></div>${BUY}`;
  expect(await alertsOver(yours(249), sum + yours(199))).toEqual(['drop 199.99']);
});
