// @vitest-environment happy-dom
import { beforeEach, describe, expect, it } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { readProduct } from '@/lib/extract/product';
import { db } from '@/lib/storage/database';
import { vaguePage } from '@/tests/shop/vague-page';
import { offer, productData, productPage } from '../extract/pages';
import { lamp, learned, pageOf, pick, read } from './shop';

beforeEach(async () => {
  fakeBrowser.reset();
  await Promise.all(db.tables.map((table) => table.clear()));
});

const html = (box, more) => productPage(box, more).documentElement.outerHTML;

describe('templates', () => {
  it('are learned from structured data, for each layout, and serve pages without it', async () => {
    await read(lamp({ markup: 'json-ld' }));
    await read(lamp({ markup: 'json-ld', price: '70' }));
    expect(await learned()).toEqual(['markup trusted']);
    await read(lamp({ markup: 'json-ld', listPrice: '80' }));
    expect(await learned()).toEqual(['markup trusted', 'markup trusted']);
    const sale = await read(lamp({ price: '50', listPrice: '90' }));
    expect(sale).toMatchObject({ price: '50', source: 'template', fields: { listPrice: { value: { units: 90 } } } });
  });

  it('are not worked out for a reading that skips its lesson, which is otherwise the same', () => {
    const page = new DOMParser().parseFromString(lamp({ markup: 'json-ld' }), 'text/html');
    const whole = readProduct(page, 'https://lamps.test/products/arc');
    expect(whole.lesson.taught).toHaveLength(1);
    expect(readProduct(page, 'https://lamps.test/products/arc', { skipsLesson: true })).toEqual({
      ...whole,
      lesson: null,
    });
  });

  it('are not learned from a priceless page', async () => {
    await read(lamp({ markup: 'json-ld', price: null, inStock: false }));
    expect(await learned()).toEqual([]);
  });

  it('outlast any number of pages that they do not fit', async () => {
    await read(lamp({ markup: 'json-ld' }));
    for (let visit = 0; visit < 5; visit++) await read(html('<p class="gift-value">$25.00</p>'));
    expect(await read(lamp({ price: '70' }))).toMatchObject({ price: '70', source: 'template' });
  });

  it('go once their element shows another amount than a sure reading', async () => {
    await read(lamp({ markup: 'json-ld' }));
    const moved = lamp({ price: '70' }).replace(
      '<p><span class="price">',
      '<p>Shipping: <span class="price">$4.00</span></p><p><span class="price-now">',
    );
    expect(await read(moved)).toMatchObject({ price: '70', source: 'visible' });
    expect(await learned()).toEqual([]);
  });

  it('learn from the choice among an unsure price’s rivals', async () => {
    expect((await pick(vaguePage(40, 30), '.right')).reading).toMatchObject({ sure: true, price: { source: 'pick' } });
    expect(await read(vaguePage(43, 33))).toMatchObject({ price: '33', source: 'template', sure: true });
  });
});

describe('a correction', () => {
  const marked = (amount, box) => html(box, { head: productData(offer(amount)) });
  const KINDS = {
    'an instalment to the total': (low, high) =>
      html(`<p class="price"><b>$${low}</b></p><p class="note">Pay once <i id="it">$${high}</i></p>`),
    'a member’s price to the ordinary one': (low, high) =>
      marked(low, `<p class="price">$${low}</p><p class="others">Everyone else <span id="it">$${high}</span></p>`),
    'one way to pay to another': (low, high) =>
      marked(
        low,
        `<ul><li><b>$${low}</b> <span>by transfer</span></li><li><b id="it">$${high}</b> <span>by card</span></li></ul>`,
      ),
  };

  it.each(Object.entries(KINDS))('of %s holds from the shop’s next product on', async (_, page) => {
    expect((await read(page(80, 100))).price).toBe('80');
    await pick(page(80, 100), '#it');
    for (const low of [40, 44, 48]) {
      expect(await read(page(low, 55))).toMatchObject({ price: '55', sure: true, uncorrected: { units: low } });
    }
  });

  it('is undone by choosing the first price again', async () => {
    const page = KINDS['a member’s price to the ordinary one'];
    await pick(page(80, 100), '#it');
    await pick(page(40, 50), '.price');
    expect(await read(page(20, 25))).toMatchObject({ price: '20', sure: true });
  });

  it.each([
    ['a second price', { isForOfferOnly: true }],
    ['a private window', { isPrivate: true }],
  ])('is not learned from %s', async (_, how) => {
    expect((await pick(vaguePage(40, 30), '.right', how)).reading.price.source).toBe('pick');
    expect(await learned()).toEqual([]);
  });

  it('leaves nothing behind in a private window', async () => {
    await pick(vaguePage(40, 30), '.right', { isPrivate: true });
    expect(await fakeBrowser.storage.session.get(null)).toEqual({});
  });
});

describe('a pick on one row', () => {
  const url = 'https://lamps.test/flights';
  const row = ([time, number, fare, left = 9]) =>
    `<li class="flight" title="${number}"><span>${time}</span><span>${number}</span><em>${left} seats left</em><b class="fare">$${fare}</b></li>`;
  const flights = (...rows) => html(`<ul>${rows.map(row).join('')}</ul>`);
  const [early, noon, late] = [
    ['06:10', 'PM 101', 89],
    ['12:30', 'PM 205', 140],
    ['19:45', 'PM 311', 120],
  ];
  beforeEach(() => pick(flights(early, noon, late), '[title="PM 205"] .fare', { url }));

  it('follows the row when another is put above it', async () => {
    const moved = flights(['05:00', 'PM 099', 59], early, ['12:30', 'PM 205', 135, 2], late);
    expect(await read(moved, { url })).toMatchObject({ price: '135', source: 'pick', sure: true });
  });

  it('is lost with its row, and takes no other’s price', async () => {
    const without = flights(early, ['12:30', 'PM 207', 70], late);
    expect(await read(without, { url })).toMatchObject({ price: null, pick: 'missing' });
  });
});

describe('an own field', () => {
  const bullets = (...texts) =>
    lamp({
      markup: 'json-ld',
      extraHtml: `<ul class="facts">${texts.map((text) => `<li>${text}</li>`).join('')}</ul>`,
    });
  const material = async (page) => (await read(page)).custom.Material?.value;

  it('follows its label to the shop’s other products', async () => {
    await pick(bullets('Material: Oak'), '.facts li', { field: 'Material' });
    expect(await material(bullets('Colour: red', 'Material: Ash'))).toBe('Ash');
    expect(await material(bullets('Colour: red'))).toBeUndefined();
  });

  it('is never filled by position alone', async () => {
    await pick(bullets('Easy to clean', 'Solid oak'), '.facts li + li', { field: 'Material' });
    expect(await material(bullets('New', 'Easy to clean', 'Solid oak'))).toBe('Solid oak');
    expect(await material(bullets('Easy to clean', 'Two-year guarantee'))).toBeUndefined();
    expect(await material(bullets('Dimmable'))).toBeUndefined();
  });

  it('is not filled by a position that an earlier version learned', async () => {
    const templates = [{ id: 'old', trusted: true, fields: { Material: ['ul.facts > li:nth-of-type(1)'] } }];
    expect((await pageOf(bullets('Dimmable')).read({ templates })).reading.custom).toEqual({});
  });
});
