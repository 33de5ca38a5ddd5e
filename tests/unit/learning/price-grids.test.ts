// @vitest-environment happy-dom
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { optionNameOf } from '@/lib/alerts/option-name';
import { toNumber } from '@/lib/core/money/money';
import { offerOf } from '@/lib/core/offer';
import { readNamedPrices, readProduct } from '@/lib/extract/product';
import { productPage, URL } from '../extract/pages';
import { afterPick, pickOn, readAfterPick } from './after-pick';

const each = (items, write) => items.map(write).join('');
const cells = (tag, texts) => each(texts, (text) => `<${tag}>${text}</${tag}>`);

/** Ways in which shops set out a price for each pitch and season. */
const LAYOUTS = {
  'a table with a header': (pitches, seasons, priceOf) =>
    `<table><thead><tr>${cells('th', ['', ...seasons])}</tr></thead><tbody>${each(pitches, (pitch) => `<tr>${cells('td', [pitch, ...seasons.map((season) => priceOf(pitch, season))])}</tr>`)}</tbody></table>`,
  'a table whose first row is plain': (pitches, seasons, priceOf) =>
    `<table><tbody><tr>${cells('td', ['', ...seasons])}</tr>${each(pitches, (pitch) => `<tr>${cells('td', [pitch, ...seasons.map((season) => priceOf(pitch, season))])}</tr>`)}</tbody></table>`,
  'a grid of blocks': (pitches, seasons, priceOf) =>
    `<div><div class="top">${cells('div', ['Pitch', ...seasons])}</div>${each(pitches, (pitch) => `<div class="line">${cells('div', [pitch, ...seasons.map((season) => priceOf(pitch, season))])}</div>`)}</div>`,
  'a list under each heading': (pitches, seasons, priceOf) =>
    `<div>${each(seasons, (season) => `<h2>${season}</h2><ul>${each(pitches, (pitch) => `<li><span>${pitch}</span>${priceOf(pitch, season)}</li>`)}</ul>`)}</div>`,
};

const PITCHES = ['Tent', 'Caravan', 'Camper', 'Lakeside', 'Cabin'];
const SEASONS = ['Spring', 'Summer', 'Autumn', 'Winter', 'Easter'];
const some = (names) => fc.shuffledSubarray(names, { minLength: 2 });
const amountOf = (base, pitch, season) => base + 10 * PITCHES.indexOf(pitch) + SEASONS.indexOf(season);
const pricedFrom = (base) => (pitch, season) =>
  `<b title="${pitch} ${season}">$${amountOf(base, pitch, season)}.00</b>`;

describe.each(Object.entries(LAYOUTS))('in %s', (_, layout) => {
  /** `follow` reads the later page for the chosen pitch and season of the first. */
  function expectFollowed(follow) {
    const kept = (first, firstSeasons, later, laterSeasons, index) => {
      const [pitch, season] = [first[index % first.length], firstSeasons[index % firstSeasons.length]];
      const pages = [layout(first, firstSeasons, pricedFrom(200)), layout(later, laterSeasons, pricedFrom(100))];
      const isThere = later.includes(pitch) && laterSeasons.includes(season);
      expect(follow(...pages, pitch, season)).toBe(isThere ? amountOf(100, pitch, season) : null);
    };
    const changes = [some(PITCHES), some(SEASONS), some(PITCHES), some(SEASONS), fc.nat()];
    fc.assert(fc.property(...changes, kept), { seed: 15, numRuns: 25 });
  }

  test('a picked price keeps to its row and column, or is lost', () => {
    expectFollowed((first, later, pitch, season) => {
      const [price] = afterPick(first, `[title="${pitch} ${season}"]`, later);
      return price && Number.parseFloat(price);
    });
  });

  test('so does a named price', () => {
    expectFollowed((first, later, pitch, season) => {
      const named = readNamedPrices(productPage(first), URL);
      const wanted = offerOf(named.find(({ price }) => toNumber(price.value) === amountOf(200, pitch, season)));
      const { price } = readProduct(productPage(later), URL, { wanted }).reading;
      return price && toNumber(price.value);
    });
  });

  test('a picked price is named by both', () => {
    const { pick } = pickOn(layout(PITCHES, SEASONS, pricedFrom(200)), '[title="Camper Summer"]');
    expect(optionNameOf({ variant: null, pick, period: null }).split(' · ').sort()).toEqual(['Camper', 'Summer']);
  });
});

describe('a table of fares', () => {
  const fare = (price) => (price ? `<button title="${price}">$${price}.00</button>` : 'Sold out');
  const table = (saver, flex) =>
    LAYOUTS['a table with a header'](['07:00', '09:30'], ['Saver', 'Flex'], (time, name) =>
      fare(time === '07:00' ? 15 + name.length : { Saver: saver, Flex: flex }[name]),
    );

  test.each([
    [[40, 0], null, 'OutOfStock'],
    [[0, 60], 60, 'InStock'],
  ])('gives each fare its own stock: %j', (fares, amount, stock) => {
    const picked = readAfterPick(table(40, 70), '[title="70"]', table(...fares), { buy: '' });
    expect([picked.price, picked.stock]).toEqual([amount && `${amount} USD`, stock]);
    const wanted = offerOf(readNamedPrices(productPage(table(40, 70)), URL).at(-1));
    const { price, fields } = readProduct(productPage(table(...fares)), URL, { wanted }).reading;
    expect([wanted.variant, price && toNumber(price.value), fields.availability.value]).toEqual([
      '09:30 › Flex',
      amount,
      stock,
    ]);
  });
});

test('plans that are a table’s columns are offered by their headings', () => {
  const table = `<table><thead><tr>${cells('th', ['', 'Solo', 'Team'])}</tr></thead><tbody>
    <tr>${cells('td', ['', '$5/month', '$12/month'])}</tr><tr>${cells('td', ['Seats', 'One', 'Ten'])}</tr></tbody></table>`;
  expect(readNamedPrices(productPage(table), URL).map((reading) => offerOf(reading).variant)).toEqual(['Solo', 'Team']);
});

/** What a pick of the price marked "it", and the named price of the same amount, read in a later page. */
function followed(first, amount, later) {
  const wanted = offerOf(readNamedPrices(productPage(first), URL).find(({ price }) => price.value.units === amount));
  const { price } = readProduct(productPage(later), URL, { wanted }).reading;
  return [afterPick(first, '[title=it]', later)[0], price && `${toNumber(price.value)} USD`];
}

const tableOf = (head, ...rows) =>
  `<table><thead><tr>${cells('th', head)}</tr></thead><tbody>${each(rows, (row) => `<tr>${cells('td', row)}</tr>`)}</tbody></table>`;
const it = (amount) => `<b title="it">$${amount}</b>`;

test('a badge that moves to another plan does not take the watch with it', () => {
  const head = (popular) =>
    ['', 'Solo', 'Team'].map((plan) => `${plan === popular ? '<small>Most popular</small>' : ''}<span>${plan}</span>`);
  const plans = (popular, team) => tableOf(head(popular), ['', '$5', it(team)]);
  expect(followed(plans('Team', 12), 12, plans('Solo', 11))).toEqual(['11 USD', '11 USD']);
});

test('the only row that has prices keeps its name', () => {
  const rooms = (double, single) =>
    tableOf(['Room', 'Weekday', 'Weekend'], ['Double', ...double], ['Single', ...single]);
  const full = ['Sold out', 'Sold out'];
  expect(followed(rooms(['$100', it(120)], full), 120, rooms(full, ['$60', '$70']))).toEqual([null, null]);
});

test.each([
  ['Deposit', ['$70', 'None'], ['$90', '$200']],
  ['Sale price', ['$70', ''], ['$90', '$75']],
])('a row outlasts the first amount under “%s”', (column, own, other) => {
  const courses = (first, second) =>
    tableOf(['Course', 'Price', column], ['Pottery', ...first], ['Weaving', ...second]);
  const before = courses([it(80), own[1]], ['$90', own[1]]);
  expect(followed(before, 80, courses([it(70), own[1]], other))).toEqual(['70 USD', '70 USD']);
});

test('a heading’s own price is no part of its name', () => {
  const passes = (least, week) =>
    `<div><h2>Adults from $${least}</h2><ul><li><i>Day</i><b>$${least}</b></li><li><i>Week</i>${it(week)}</li></ul>
    <h2>Children from $9</h2><ul><li><i>Day</i><b>$9</b></li><li><i>Week</i><b>$40</b></li></ul></div>`;
  expect(afterPick(passes(20, 90), '[title=it]', passes(15, 70))).toEqual(['70 USD', 'used']);
});

test('a room that becomes non-refundable is another offer', () => {
  const room = (name, terms, price) => `<div class="room"><h3>${name}</h3><p>${terms}</p>${price}</div>`;
  const rooms = (terms, amount) =>
    `<div>${room('Deluxe', terms, it(amount))}${room('Suite', 'Free cancellation', '<b>$640</b>')}</div>`;
  const first = rooms('Free cancellation', 486);
  expect(followed(first, 486, rooms('Cancel free until Friday', 450))).toEqual(['450 USD', '450 USD']);
  expect(followed(first, 486, rooms('Non-refundable', 378))).toEqual([null, null]);
  expect(followed(rooms('Non-refundable', 378), 378, rooms('Non-refundable', 350))).toEqual(['350 USD', '350 USD']);
});
