// @vitest-environment happy-dom
// @vitest-environment-options { "settings": { "fetch": { "disableSameOriginPolicy": true } } }
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { browser } from 'wxt/browser';
import { toDecimal } from '@/lib/core/money/money';
import { consultModel, consultUnasked } from '@/lib/llm/consult';
import { ownFields, PRODUCT_FIELDS } from '@/lib/llm/prompt';
import { db } from '@/lib/storage/database';
import { forgetRecords, isModelProven, recordOf, updateRecord } from '@/lib/storage/model-records';
import { secrets, settings } from '@/lib/storage/settings';
import { templatesFor } from '@/lib/storage/templates';
import { usageAt } from '@/lib/storage/usage';
import { fails, ModelServer, pointsAt } from '@/tests/shop/model-server';
import { vaguePage } from '@/tests/shop/vague-page';
import { lamp, learned, pageOf, pick, read } from '../learning/shop';

const server = new ModelServer();
const GOOD_MODEL = pointsAt({ name: /<h1>/, price: /^\$/, listPrice: /<struck>/ });
beforeAll(() => server.start());
afterAll(() => server.stop());
beforeEach(async () => {
  await Promise.all(db.tables.map((table) => table.clear()));
  await secrets.update({ model: server.endpoint });
  browser.permissions.contains = async () => true;
  server.script(GOOD_MODEL);
});

describe('cost', () => {
  it('is one call for 100 pages of a shop, sales among them', async () => {
    for (let page = 1; page <= 100; page++) {
      const details = { name: `Lamp ${page}`, price: `${page + 40}`, listPrice: page % 3 ? undefined : '199' };
      expect(await read(lamp(details))).toMatchObject({
        price: details.price,
        source: page > 1 ? 'template' : 'model',
        sure: true,
      });
    }
    expect(server.requests).toHaveLength(1);
    expect((await usageAt(Date.now())).today).toEqual({ calls: 1, inputTokens: 300, outputTokens: 20, saved: 99 });
  });

  it('is one call even where no other reader can confirm the answer', async () => {
    server.script(pointsAt({ name: /<h1>/, price: /^\$40/ }));
    await read(vaguePage(40, 30));
    expect(await read(vaguePage(41, 31))).toMatchObject({ price: '41', source: 'model', sure: false });
    expect(server.requests).toHaveLength(1);
    expect(await learned()).toEqual(['model candidate']);
  });

  it.each([
    ['a structured price', lamp({ markup: 'json-ld' }), {}],
    ['a sold-out page without a price', lamp({ price: null, inStock: false }), {}],
    ['a bot wall', '<title>Just a moment...</title><h1>Verify you are human</h1>', {}],
    ['a private window', lamp(), { isPrivate: true }],
    ['a check that is sure', lamp(), { via: 'check' }],
  ])('is nothing for %s', async (_, html, options) => {
    await read(html, options);
    expect(server.requests).toEqual([]);
  });

  it('is nothing until a model is set up', async () => {
    await secrets.update({ model: null });
    expect(await read(lamp())).toMatchObject({ price: '64', source: 'visible', problem: undefined });
  });

  it.each([
    ['check', 1],
    ['click', 3],
  ])('is bounded each day for a shop where %ss learn nothing', async (via, calls) => {
    server.script(pointsAt({}));
    for (let round = 0; round < 6; round++) await read(vaguePage(40, 30), { via });
    expect(server.requests).toHaveLength(calls);
  });

  it('never passes the daily cap, however many ask at once', async () => {
    await settings.update({ dailyModelCalls: 2 });
    const fields = ownFields([{ name: 'Material', description: '' }]);
    const answers = await Promise.all(
      [1, 2, 3, 4].map(() => consultModel(pageOf(lamp({ extraHtml: '<p>Material: Oak</p>' })), 'details', fields)),
    );
    expect(server.requests).toHaveLength(2);
    expect(answers.filter(({ problem }) => problem?.kind === 'cap')).toHaveLength(2);
  });
});

describe("a model's answer", () => {
  it.each([
    ['struck', /<struck>/],
    ["in another product's card", /\$18\.50/],
    ['no price', /In stock/],
    ['at odds with a sure reading', /Gift wrap|\$3/],
  ])('changes and teaches nothing when its price is %s', async (_, price) => {
    server.script(pointsAt({ price, name: /<h1>/ }));
    const result = await read(lamp({ listPrice: '80', extraHtml: '<p>Shipping: $3.00</p>' }));
    expect(result).toMatchObject({
      price: '64',
      source: 'visible',
      sure: true,
      fields: { name: { value: 'Arc Lamp' } },
    });
    expect(await learned()).toEqual([]);
  });

  it('counts for nothing when its name is wrong, so that a lucky guess makes no price sure', async () => {
    server.script(pointsAt({ price: /^\$30/, name: /Add to cart/ }));
    expect(await read(vaguePage(40, 30))).toMatchObject({ source: 'visible', sure: false });
    expect(await learned()).toEqual([]);
  });

  it('does not make a wrong field trusted along with a right price', async () => {
    server.script(pointsAt({ name: /<h1>/, price: /^\$/, listPrice: /Shipping/ }));
    await read(lamp({ extraHtml: '<p>Shipping: $90.00</p>' }));
    const [{ trusted, fields }] = await templatesFor('lamps.test');
    expect(trusted).toBe(true);
    expect(Object.keys(fields)).not.toContain('listPrice');
  });

  it('is dropped if the page changed while the model thought', async () => {
    const visit = pageOf(vaguePage(40, 30));
    server.script((...exchange) => {
      visit.document.querySelector('.right').textContent = '$7';
      pointsAt({ name: /<h1>/, price: /^\$30/ })(...exchange);
    });
    expect((await consultUnasked(visit, 'click')).result.reading.price.source).toBe('visible');
  });

  it('leaves the on-device reading, and a note of the problem, when it never comes', async () => {
    server.script(fails(401, { message: 'Invalid API Key' }));
    expect(await read(lamp())).toMatchObject({ price: '64', sure: true, problem: { kind: 'key' } });
    expect((await usageAt(Date.now())).problem).toMatchObject({ kind: 'key' });
  });
});

describe('what a model teaches', () => {
  const made = (material, before = '') =>
    lamp({ markup: 'json-ld', extraHtml: `<ul>${before}<li>Material: ${material}</li></ul>` });

  it('is trusted when the user chooses the same, and dropped when the user overrules it', async () => {
    server.script(pointsAt({ name: /<h1>/, price: /^\$30/ }));
    await read(vaguePage(40, 30));
    await pick(vaguePage(40, 30), '.right');
    expect(await learned()).toEqual(['model trusted']);
    await pick(vaguePage(40, 30), '.left');
    expect(await learned()).toEqual(['pick trusted']);
  });

  it('of an own field is remembered for the shop', async () => {
    server.script(pointsAt({ field1: /Material/ }));
    const fields = ownFields([{ name: 'Material', description: 'what it is made of' }]);
    expect((await consultModel(pageOf(made('Oak')), 'details', fields)).result.reading.custom.Material.value).toBe(
      'Oak',
    );
    expect((await read(made('Ash', '<li>Colour: red</li>'))).custom.Material).toMatchObject({
      value: 'Ash',
      source: 'model',
    });
    expect(server.requests).toHaveLength(1);
  });

  it('is learned again after a redesign', async () => {
    await read(lamp());
    const redesigned = lamp({ price: '70' }).replace(
      '<div id="offer"><p><span class="price">',
      '<div id="buy"><p><span class="product-price">',
    );
    for (let page = 0; page < 3; page++) expect(await read(redesigned)).toMatchObject({ price: '70', sure: true });
    expect(server.requests).toHaveLength(2);
  });
});

describe('a model that has passed the test', () => {
  const checked = async () => (await recordOf(server.endpoint)).checked;
  const withMarkup = (html, price) =>
    html.replace(
      '</h1>',
      `</h1><script type="application/ld+json">${JSON.stringify({ '@type': 'Product', name: 'Arc Lamp', offers: { '@type': 'Offer', price, priceCurrency: 'USD' } })}</script>`,
    );
  beforeEach(() => updateRecord(server.endpoint, (record) => ({ ...record, test: Array(10).fill(true) })));

  it('puts its choice first, unsure, where the visible page is sure of another', async () => {
    server.script(pointsAt({ name: /<h1>/, price: /\$59/ }));
    const { price, source, sure, rivals } = await read(lamp({ extraHtml: '<p>Shipping: $59.00</p>' }));
    expect([price, source, sure, toDecimal(rivals[0].value)]).toEqual(['59', 'model', false, '64']);
    expect(await checked()).toEqual([]);
  });

  it('makes a sure price unsure, and does not hide it, by finding none', async () => {
    server.script(pointsAt({ name: /<h1>/ }));
    expect(await read(lamp())).toMatchObject({ price: '64', sure: false });
  });

  it('gives the name and the stock, which an untested model may not', async () => {
    const page = lamp({ extraHtml: '<h2>Arc Lamp in brass</h2><p>Sold out</p>' }).replace(
      '</h1>',
      '</h1><p>In stock</p>',
    );
    server.script(pointsAt({ name: /in brass/, price: /^\$64/, availability: /Sold out/ }));
    const said = async () => {
      const { name, availability } = (await consultUnasked(pageOf(page), 'click')).result.reading.fields;
      return [name.value, availability.value];
    };
    expect(await said()).toEqual(['Arc Lamp in brass', 'OutOfStock']);
    await Promise.all([db.templates.clear(), forgetRecords()]);
    expect(await said()).toEqual(['Arc Lamp', 'InStock']);
  });

  it("leaves a label out of the name, where it points at the reader's own heading", async () => {
    server.script(pointsAt({ name: /<h1>/, price: /^\$64/ }));
    const { fields } = await read(
      lamp({ name: 'Arc Lamp in Brushed Brass' }).replace('<h1>', '<h1><span>Details about</span> '),
    );
    expect([fields.name.value, server.requests.length]).toEqual(['Arc Lamp in Brushed Brass', 1]);
  });

  it("is scored by the user's choices, once each, and loses its trust by them", async () => {
    server.script(pointsAt({ name: /<h1>/, price: /^\$30/ }));
    await read(vaguePage(40, 30));
    for (const side of ['.right', '.right', '.left']) await pick(vaguePage(40, 30), side);
    expect([await checked(), await isModelProven()]).toEqual([[true, false], true]);

    await db.templates.clear();
    await read(vaguePage(40, 30));
    await pick(vaguePage(40, 30), '.left');
    expect([await checked(), await isModelProven()]).toEqual([[true, false, false], false]);
  });

  it.each([
    ['31', true],
    ['41', false],
  ])("is scored without a call when the shop's next page publishes the price %s", async (price, isRight) => {
    server.script(pointsAt({ name: /<h1>/, price: /^\$30/ }));
    await read(vaguePage(40, 30));
    for (let visit = 0; visit < 2; visit++) await read(withMarkup(vaguePage(41, 31), price));
    expect([await checked(), server.requests.length]).toEqual([[isRight], 1]);
  });

  it("is not scored by an earlier model's answers", async () => {
    server.script(pointsAt({ name: /<h1>/, price: /^\$30/ }));
    await read(vaguePage(40, 30));
    await updateRecord(server.endpoint, (record) => ({ ...record, since: Date.now() + 1 }));
    await pick(vaguePage(40, 30), '.left');
    expect(await checked()).toEqual([]);
  });
});

it('finds a product where the reader sees none, which the user confirms and a check then reads', async () => {
  const notice =
    '<title>Canoe</title><h1>Canoe</h1><article><p>Paddled for three summers.</p><p id="ask">Asking $450</p></article>';
  const where = { url: 'https://lamps.test/blog/2026/canoe' };
  server.script(pointsAt({ name: /Canoe/, price: /450/ }));
  expect((await read(notice, where)).kind).toBe('other');
  const { result } = await consultModel(pageOf(notice, where), 'essentials', PRODUCT_FIELDS);
  expect(result.reading).toMatchObject({ kind: 'product', price: { source: 'model' }, sure: false });
  await pick(notice, '#ask', where);
  expect(await read(notice, { ...where, via: 'check' })).toMatchObject({ price: '450', sure: true });
});
