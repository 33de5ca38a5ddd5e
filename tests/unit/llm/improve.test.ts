// @vitest-environment happy-dom
// @vitest-environment-options { "settings": { "fetch": { "disableSameOriginPolicy": true } } }
import 'fake-indexeddb/auto';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { browser } from 'wxt/browser';
import { toDecimal } from '@/lib/core/money/money';
import { pathOf } from '@/lib/extract/dom/path';
import { consultModel, consultUnasked, remembering, studyPage } from '@/lib/llm/improve';
import { ownFields } from '@/lib/llm/prompt';
import { studyApi } from '@/lib/llm/study';
import { db } from '@/lib/storage/database';
import { secrets, settings } from '@/lib/storage/settings';
import { templatesFor } from '@/lib/storage/templates';
import { usageAt } from '@/lib/storage/usage';
import { fails, ModelServer, pointsAt } from '@/tests/shop/model-server';
import { productPage } from '@/tests/shop/product-page';
import { vaguePage } from '@/tests/shop/vague-page';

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

const LAMP = {
  name: 'Arc Lamp',
  price: '64',
  currency: 'USD',
  locale: 'en-US',
  inStock: true,
  markup: 'none',
  image: '/a.svg',
};
const lamp = (details) => productPage({ ...LAMP, ...details });

function visitOf(html, options) {
  const url = 'https://lamps.test/products/arc-lamp';
  const document = new DOMParser().parseFromString(html, 'text/html');
  const study = async (name, ...input) => studyApi(document, url)[name](...input);
  return { url, hints: { customFields: ['Material'] }, study, via: 'click', isPrivate: false, document, ...options };
}

async function read(html, options) {
  const visit = visitOf(html, options);
  const studied = await studyPage(visit);
  const { reading, problem } = studied.wantsModel ? await consultUnasked(visit) : {};
  const { price, sure, custom, fields } = reading ?? studied.reading ?? {};
  return { price: price && toDecimal(price.value), source: price?.source, sure, custom, fields, problem };
}

function pick(html, selector, field = 'price') {
  const visit = visitOf(html);
  const path = pathOf(visit.document.querySelector(selector));
  return remembering(visit, (hints) => visit.study('choose', hints, { field, path }));
}

const learned = async () =>
  (await templatesFor('lamps.test')).map(({ teacher, trusted }) => `${teacher} ${trusted ? 'trusted' : 'candidate'}`);

describe('cost', () => {
  it('is one call for 100 pages of a shop, sales among them', async () => {
    for (let page = 1; page <= 100; page++) {
      const details = { name: `Lamp ${page}`, price: `${page + 40}`, listPrice: page % 3 ? undefined : '199' };
      expect(await read(lamp(details))).toMatchObject({ price: details.price, source: 'template', sure: true });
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
      [1, 2, 3, 4].map(() => consultModel(visitOf(lamp({ extraHtml: '<p>Material: Oak</p>' })), 'details', fields)),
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
    expect([trusted, Object.keys(fields)]).toEqual([true, ['name', 'price']]);
  });

  it('is dropped if the page changed while the model thought', async () => {
    const visit = visitOf(vaguePage(40, 30));
    server.script((...exchange) => {
      visit.document.querySelector('.right').textContent = '$7';
      pointsAt({ name: /<h1>/, price: /^\$30/ })(...exchange);
    });
    expect((await consultUnasked(visit)).reading.price.source).toBe('visible');
  });

  it('leaves the on-device reading, and a note of the problem, when it never comes', async () => {
    server.script(fails(401, { message: 'Invalid API Key' }));
    expect(await read(lamp())).toMatchObject({ price: '64', sure: true, problem: { kind: 'key' } });
    expect((await usageAt(Date.now())).problem).toMatchObject({ kind: 'key' });
  });
});

describe('templates', () => {
  it('are learned from structured data, for each layout, and serve pages without it', async () => {
    await read(lamp({ markup: 'json-ld' }));
    await read(lamp({ markup: 'json-ld', price: '70' }));
    expect(await learned()).toEqual(['markup trusted']);
    await read(lamp({ markup: 'json-ld', listPrice: '80' }));
    expect(await learned()).toEqual(['markup trusted', 'markup trusted']);
    const sale = await read(lamp({ price: '50', listPrice: '90' }));
    expect(sale).toMatchObject({ price: '50', source: 'template', fields: { listPrice: { value: { units: 90 } } } });
    expect(server.requests).toEqual([]);
  });

  it('are not learned in a private window or from a priceless page', async () => {
    await read(lamp({ markup: 'json-ld' }), { isPrivate: true });
    await read(lamp({ markup: 'json-ld', price: null, inStock: false }));
    expect(await learned()).toEqual([]);
  });

  it('are learned again after a redesign, and the old ones go', async () => {
    await read(lamp());
    const redesigned = lamp({ price: '70' }).replace(
      '<div id="offer"><p><span class="price">',
      '<div id="buy"><p><span class="product-price">',
    );
    expect(await read(redesigned)).toMatchObject({ price: '70', source: 'template' });
    expect(server.requests).toHaveLength(2);

    await secrets.update({ model: null });
    const unrecognised = redesigned.replace('id="buy"', 'id="box"').replace('"product-price"', '"price-now"');
    for (let page = 0; page < 3; page++) await read(unrecognised);
    expect(await learned()).toEqual([]);
  });

  it('stop being used once their element shows another amount than a sure reading', async () => {
    await read(lamp());
    await secrets.update({ model: null });
    const moved = lamp({ price: '70' }).replace(
      '<p><span class="price">',
      '<p>Shipping: <span class="price">$4.00</span></p><p><span class="price-now">',
    );
    expect(await read(moved)).toMatchObject({ price: '70', source: 'visible' });
    expect(await learned()).toEqual([]);
  });

  it('take a pick as a candidate, and trust it once a second choice agrees', async () => {
    await secrets.update({ model: null });
    expect((await pick(vaguePage(40, 30), '.right')).reading).toMatchObject({ sure: true, price: { source: 'pick' } });
    expect(await read(vaguePage(41, 31))).toMatchObject({ source: 'visible', sure: false });
    await pick(vaguePage(42, 32), '.right');
    expect(await read(vaguePage(43, 33))).toMatchObject({ price: '33', source: 'template', sure: true });
  });

  it("trust a model's answer that the user chooses too, and drop one that the user overrules", async () => {
    server.script(pointsAt({ name: /<h1>/, price: /^\$30/ }));
    await read(vaguePage(40, 30));
    await pick(vaguePage(40, 30), '.right');
    expect(await learned()).toEqual(['model trusted']);
    await pick(vaguePage(40, 30), '.left');
    expect(await learned()).toEqual(['pick candidate']);
  });
});

describe('an own field', () => {
  const made = (material, before = '') =>
    lamp({ markup: 'json-ld', extraHtml: `<ul>${before}<li>Material: ${material}</li></ul>` });

  it('is filled by the model once, and remembered for the shop', async () => {
    server.script(pointsAt({ field1: /Material/ }));
    const fields = ownFields([{ name: 'Material', description: 'what it is made of' }]);
    expect((await consultModel(visitOf(made('Oak')), 'details', fields)).reading.custom.Material.value).toBe('Oak');
    expect((await read(made('Ash', '<li>Colour: red</li>'))).custom.Material).toMatchObject({
      value: 'Ash',
      source: 'model',
    });
    expect(server.requests).toHaveLength(1);
  });

  it('is filled by a pick, for the whole shop', async () => {
    await pick(made('Oak'), '.product li', 'Material');
    expect((await read(made('Ash'))).custom.Material).toMatchObject({ value: 'Ash', source: 'template' });
    expect((await read(lamp({ markup: 'json-ld', extraHtml: '<ul><li>Colour: red</li></ul>' }))).custom).toEqual({});
  });
});
