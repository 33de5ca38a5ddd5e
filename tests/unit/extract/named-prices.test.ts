// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import { toNumber } from '@/lib/core/money/money';
import { newWatch } from '@/lib/core/new-watch';
import { offerOf } from '@/lib/core/offer';
import { showsWatch } from '@/lib/core/shows-watch';
import { periodIn } from '@/lib/extract/fields/period';
import { readNamedPrices, readProduct } from '@/lib/extract/product';
import { findingOf } from '@/lib/tracking/finding';
import { cards, parse, productPage, URL } from './pages';

const pageOf = (rows: string[]) => parse(`<h1>Prices</h1><div>${rows.join('')}</div>`);
const plan = (name, price, feature = 'Email support', looks = 'plan') =>
  `<div class="${looks}"><h3>${name}</h3><p><b>${price}</b>/month</p><ul><li>${feature}</li></ul><a href="/join?plan=${name}">Choose</a></div>`;
const flight = (time, price) =>
  `<div class="trip"><h3>Kestrel Air</h3><span>${time}</span><span>Direct</span><b>£${price}</b><a href="/book/${time}">Select</a></div>`;
const gist = (reading) => `${offerOf(reading).variant} ${reading.price && toNumber(reading.price.value)}`;

/** Watches one of a page's prices, and reads it in a later page. */
function later(before: string[], index: number, after: string[]) {
  const wanted = offerOf(readNamedPrices(pageOf(before), URL)[index]);
  return gist(readProduct(pageOf(after), URL, { wanted }).reading);
}

const PLANS = [plan('Basic', '$5'), plan('Pro', '$12', 'Chat', 'featured'), plan('Team', '$30')];
const FLIGHTS = [flight('06:10', 49), flight('09:45', 89), flight('18:20', 64), flight('21:00', 39)];

it('names each plan by its heading, the featured one too, and knows its period', () => {
  const readings = readNamedPrices(pageOf(PLANS), URL);
  expect(readings.map(gist)).toEqual(['Basic 5', 'Pro 12', 'Team 30']);
  expect(readings[1]).toMatchObject({ kind: 'product', sure: true, price: { period: 'month' } });
});

it('finds a plan again after its place, its features and its looks have changed', () => {
  const after = [plan('Pro Max', '$20'), plan('Basic', '$5'), plan('Pro', '<s>$12</s> $9', 'Phone support')];
  expect(later(PLANS, 1, after)).toBe('Pro 9');
});

it("follows a flight by its time, and never takes another's price", () => {
  expect(later(FLIGHTS, 1, [flight('05:00', 20), flight('09:45', 79), flight('18:20', 64)])).toBe(
    'Kestrel Air · 09:45 79',
  );
  expect(later(FLIGHTS, 1, [flight('06:10', 49), flight('10:45', 20)])).toBe('Kestrel Air · 09:45 null');
  expect(later(FLIGHTS, 1, [flight('09:45', 89), flight('09:45', 20)])).toBe('Kestrel Air · 09:45 null');
});

it('knows that a flight is full, though it has lost its price', () => {
  const full = '<div class="trip"><h3>Kestrel Air</h3><span>09:45</span><span>Direct</span><i>Sold out</i></div>';
  const wanted = offerOf(readNamedPrices(pageOf(FLIGHTS), URL)[1]);
  const stockIn = (rows) => readProduct(pageOf(rows), URL, { wanted }).reading.fields.availability?.value;
  expect([stockIn(FLIGHTS.with(1, full)), stockIn(FLIGHTS)]).toEqual(['OutOfStock', 'InStock']);
});

it('does not know a row by its notes or its button', () => {
  const seller = (name, day, price) =>
    `<div class="offer"><p>${name}</p><p>Well packed</p><p>Arrives on ${day} January</p><b>£${price}</b><button>Add to basket</button></div>`;
  const [monday, friday] = [7, 11].map((day) => [
    seller('Harbour Books', day, 18 - day),
    seller('Mill Lane', day + 1, 14),
  ]);
  expect(later(monday, 0, friday)).toBe('Harbour Books · Well packed 7');
});

it.each(['Joining fee: $30.00', 'SIM card for $10'])('follows a plan’s monthly price, and not “%s”', (fee) => {
  const plans = (price) => [plan('Basic', '$24.90', fee), plan('Total', price, fee)];
  expect(later(plans('$39.90'), 1, plans('<s>$39.90</s> $34.90'))).toBe('Total 34.9');
});

it('finds a monthly price that is written twice, under an offer for the first month', () => {
  const twice = (price) => `<span class="spoken">${price}</span><span aria-hidden="true">${price}</span>`;
  const gym = (name, price) =>
    `<section><h3>${name}</h3><p>First month for $9.90</p><div><span>${twice(price)}</span> <span>a month</span></div><p>Joining fee: $30</p></section>`;
  expect(readNamedPrices(pageOf([gym('Mornings', '$24.90'), gym('Full', '$39.90')]), URL).map(gist)).toEqual([
    'Mornings 24.9',
    'Full 39.9',
  ]);
});

it('takes the whole price of a row before its instalment', () => {
  const phone = (name, price) =>
    `<div><h3>${name}</h3><p><b>$${price}.00</b></p><p>or $${price / 24}.00/month</p></div>`;
  expect(readNamedPrices(pageOf([phone('128 GB', 480), phone('256 GB', 600)]), URL).map(gist)).toEqual([
    '128 GB 480',
    '256 GB 600',
  ]);
});

it('takes no fee for the price of a plan that has lost its own', () => {
  const [, pro] = readNamedPrices(pageOf(PLANS), URL);
  const watch = { ...newWatch(URL, 0, offerOf(pro)), period: 'month' };
  const fee = '<div class="plan"><h3>Pro</h3><p>Ask us</p><p>Joining fee: $5.00</p></div>';
  const { reading } = readProduct(pageOf([PLANS[0], fee]), URL, { wanted: offerOf(pro) });
  expect([reading.price?.value.units, findingOf(watch, reading).outcome]).toEqual([5, 'no-price']);
});

it('takes no plan for another that its features name', () => {
  expect(later(PLANS, 1, [plan('Basic', '$5'), plan('Lite', '$8', 'Pro')])).toBe('Pro null');
});

it('offers each fare of a train, and never lets the last one left stand in for another', () => {
  const fare = (name, price) => `<div class="fare"><i>${name}</i><b>${price}</b></div>`;
  const trains = (advance) =>
    ['07:34', '08:36'].map((time) => `<div class="trip"><p>${time}</p>${advance}${fare('Anytime', '£90')}</div>`);
  const first = trains(fare('Advance', '£30'));
  expect(later(first, 2, trains(fare('Advance', '£25')))).toBe('08:36 › Advance 25');
  expect(later(first, 3, trains(''))).toBe('08:36 › Anytime 90');
  expect(later(first, 3, trains(fare('Advance', '£90')))).toBe('08:36 › Anytime 90');
  const lone = (name, price) => [first[0], `<div class="trip"><p>08:36</p>${fare(name, price)}</div>`];
  expect(later(lone('Anytime', '£95'), 2, lone('Advance', '£30'))).toBe('08:36 › Anytime null');
  for (const rest of ['', fare('Advance', 'Sold out'), fare('Advance', '–')]) {
    expect(later(first, 2, trains(rest))).toBe('08:36 › Advance null');
  }
});

it('takes no price from a row that has come to have several in one text', () => {
  const menu = (prices) => ['Swedish', 'Hot stone'].map((name) => `<div><h3>${name}</h3><p>${prices}</p></div>`);
  expect(later(menu('60 mins £82'), 0, menu('60 mins £75'))).toBe('Swedish 75');
  expect(later(menu('60 mins £82'), 0, menu('30 mins £48 | 60 mins £82'))).toBe('Swedish null');
});

it('offers a few rooms above many other hotels, where the page’s own price is a room’s', () => {
  const page = parse(`<h1>Hotel</h1><div>${FLIGHTS.slice(0, 2).join('')}</div>${cards('£70', '£80', '£90', '£95')}`);
  expect(readNamedPrices(page, URL)).toEqual([]);
  expect(readNamedPrices(page, URL, '/body[1]/div[1]/div[1]/b[1]')).toHaveLength(2);
});

it.each(['3 months free', '2 year warranty'])('finds a plan that has lost its “%s”', (perk) => {
  expect(later([plan('Basic', '$20', perk), PLANS[2]], 0, [plan('Basic', '$15'), PLANS[2]])).toBe('Basic 15');
});

it('finds a row whose own name has an arrow', () => {
  const routes = (price) => [`<p><i>Leeds › York</i><b>£${price}</b></p>`, '<p><i>York › Hull</i><b>£9</b></p>'];
  expect(later(routes(12), 0, routes(10))).toBe('Leeds > York 10');
});

it('is not taken for the offer of a watch that names no row', () => {
  const [basic, pro] = readNamedPrices(pageOf(PLANS), URL);
  const watch = { ...newWatch(URL, 0, offerOf({ ...pro, options: [] })), choice: 'as-loaded' };
  expect(showsWatch(watch, basic)).toBe(false);
});

it('does not know a row by its rank', () => {
  const ranked = (...fares) =>
    fares.map(([name, price], n) => `<p><i>${n + 1}.</i><b>${name}</b><span>£${price}</span></p>`);
  expect(later(ranked(['Coach', 9], ['Train', 20]), 1, ranked(['Train', 8], ['Coach', 9]))).toBe('Train 8');
});

it('offers neither rows that nothing tells apart nor products with pages of their own', () => {
  expect(readNamedPrices(pageOf([flight('09:45', 89), flight('09:45', 20)]), URL)).toEqual([]);
  expect(readNamedPrices(pageOf([cards('$10.00', '$20.00', '$30.00')]), URL)).toEqual([]);
});

it('leaves a numbered list of best sellers to the list', () => {
  const book = (title, n) => `<p><i>${n + 1}</i><a href="/book/${title}">${title}</a><span>£1${n}.99</span></p>`;
  expect(readNamedPrices(pageOf(['Salt', 'Harbour', 'Winter'].map(book)), URL)).toEqual([]);
});

it('leaves flats to let to the list, though their prices are by the month, as those of a few plans are', () => {
  const flat = (name, n) =>
    `<article><img src="/${n}.jpg"><i>1/${n + 9}</i><a href="/flat/${n}">${name}</a><b>£${n + 7}50/month</b></article>`;
  const names = ['Loft', 'Studio', 'Attic', 'Cottage', 'Duplex', 'Mews'];
  expect(readNamedPrices(pageOf(names.map(flat)), URL)).toEqual([]);
  expect(readNamedPrices(pageOf(names.slice(0, 3).map(flat)), URL)).toHaveLength(3);
});

it('does not offer the product itself, where the page is laid out as a table', () => {
  const cells = ['<b>Specials</b> Star Atlas <b>$29.00</b>', '<h1>Arc Lamp</h1> Our price: <b>$649.00</b>'];
  const page = parse(`<table><tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr></table>`);
  expect(readNamedPrices(page, URL).map(gist)).not.toContainEqual(expect.stringContaining('649'));
});

it("does not offer a listing's price filters", () => {
  const filters = '<ul><li><label>Under £25</label></li><li><label>Over £25</label></li></ul>';
  expect(readNamedPrices(pageOf([filters, cards('$10.00', '$20.00', '$30.00')]), URL)).toEqual([]);
});

it.each([
  ['sentences', (name) => `<p><b>${name}</b> We paid $25 for this one, and would gladly pay as much again today.</p>`],
  ['brackets', (name) => `<li><b>${name}</b> <span>($1.20)</span></li>`],
])("does not offer the prices in an article's %s", (_, row) => {
  expect(readNamedPrices(pageOf(['Flour', 'Butter', 'Salt'].map(row)), URL)).toEqual([]);
});

it("gives a product's own price its period", () => {
  const { reading } = readProduct(productPage('<p class="price">$24.00 per month</p>'), URL);
  expect(reading.price.period).toBe('month');
});

it.each([
  ['<span>per month</span>', 'month'],
  ['<span>monthly</span>', 'month'],
  ['<span>USD / month</span>', 'month'],
  ['<span>billed monthly</span>', 'month'],
  ['<span>monthly rent</span>', 'month'],
  ['<span>Pay monthly</span>', undefined],
  ['<span>Save every week</span>', undefined],
  ['<span>monthly with autopay</span>', 'month'],
  ['<span>Weekly special</span>', undefined],
  ['<span>Yearly clearance event</span>', undefined],
])('reads %s after a price as the period %s', (words, period) => {
  const { reading } = readProduct(productPage(`<p><b class="price">$24.00</b> ${words}</p>`), URL);
  expect(reading.price.period).toBe(period);
});

it.each([
  ['/mo', 'month'],
  ['per user / month, billed yearly', 'month'],
  ['/month billed annually', 'month'],
  ['pro Jahr', 'year'],
  ['par an', 'year'],
  ['a week', 'week'],
  ['/月', 'month'],
  ['/ month*', 'month'],
  ['/kg', undefined],
  ['/model', undefined],
  ['with free returns for a month', undefined],
])('reads the period in "%s" as %s', (words, period) => {
  expect(periodIn(words)).toBe(period);
});

it('leaves classified adverts to the list, though their linked heading is not their first text', () => {
  const advert = (n) =>
    `<article><span>Leeds</span><span>Today, 09:1${n}</span><h2><a href="/ad/${n}">Trail bike ${n}</a></h2><b>£2${n}0</b></article>`;
  expect(readNamedPrices(pageOf([1, 2, 3, 4].map(advert)), URL)).toEqual([]);
});

it('offers no size at its price by the pound', () => {
  const size = (pounds, rate) => `<button role="radio">${pounds}-lb bag<br><small>$${rate}/lb</small></button>`;
  expect(readNamedPrices(pageOf([size(5, '3.10'), size(15, '2.60'), size(30, '2.17')]), URL)).toEqual([]);
});

it('takes no price filter for a named price', () => {
  const filter = (count) => `<label><input type="checkbox"> £${count}0,000+ <span>(${count})</span></label>`;
  expect(readNamedPrices(pageOf([2, 3, 4, 5].map(filter)), URL)).toEqual([]);
});
