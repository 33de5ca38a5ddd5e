import type { Page } from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ModelServer, says } from '../shop/model-server';
import { shopPage } from '../shop/product-page';
import { click, fill, see, textOf, until, useRig } from './support';
import { expectAccessible } from './support/accessible';

const rig = useRig();
const shop = rig.shop('lamps.test');
const lamps = ['Arc', 'Globe', 'Harbour', 'Juniper', 'Kiln', 'Lantern', 'Meadow', 'Nimbus'].map((name, n) =>
  shop.product({ name: `${name} Lamp`, price: `${80 - n * 5}.00`, currency: 'GBP' }),
);
const category = shop.listing('Lamps', lamps);

const ringed = (tab: Page) =>
  tab.evaluate(() => document.getAnimations().map(({ effect }) => effect.target.textContent));

async function openTable(popup: Page) {
  const earlier = rig.browser.targets();
  // The new tab closes the popup, at times before the click is reported.
  const clicked = click(popup, 'Full table').catch(() => {});
  const target = await rig.browser.waitForTarget(
    (found) => found.url().includes('table.html') && !earlier.includes(found),
  );
  await clicked;
  return target.asPage();
}

async function exported(page: Page, format: string) {
  await click(page, 'Export');
  return (await rig.download(() => click(page, `Save as ${format}`))).text;
}

describe("a shop's listing", () => {
  it('opens with its rows, and shows them in the page without changing it', async () => {
    const tab = await rig.visit(category);
    const before = await tab.content();
    const popup = await rig.popup(tab);
    await see(popup, /8 products.*Arc Lamp £80.00 Globe Lamp £75.00/);
    await expectAccessible(popup);

    await click(popup, 'Highlight');
    await until(async () => (await ringed(tab)).length === 8);
    await click(popup, 'Globe Lamp £75.00');
    await until(async () => /^\s*Globe Lamp\s*£75.00\s*$/.test((await ringed(tab)).join()));
    expect(await tab.content()).toBe(before);
  });

  it('opens as a full table that sorts, searches, exports and survives a reload', async () => {
    const table = await openTable(await rig.popup(await rig.visit(category)));
    await see(table, 'Nimbus Lamp');
    await table.reload();
    await click(table, 'Price', 'button');
    await see(table, /Nimbus Lamp £45.00 Meadow Lamp £50.00/);
    await expectAccessible(table);

    await click(table, 'Select all');
    await see(table, 'Watch 8');
    await fill(table, 'Highest price', '60');
    await see(table, /4 of 8 products.*Watch 4/);
    await fill(table, 'Search rows', 'kiln');
    await see(table, /1 of 8 products.*Watch 1/);
    expect(JSON.parse(await exported(table, 'JSON'))).toEqual([
      { Name: 'Kiln Lamp', Price: 60, Currency: 'GBP', URL: lamps[4].url, Image: lamps[4].image },
    ]);

    await click(table, 'Columns');
    await click(table, 'Show Image');
    await fill(table, 'Rename Name', 'Lamp');
    await expectAccessible(table);
    await table.keyboard.press('Escape');
    await see(table, /Columns \(1 hidden\).*Lamp Price/);
    expect(await exported(table, 'CSV')).toContain('Lamp,Price,Currency,URL\r\n');
  });

  it("watches ticked rows at their own pages' prices, and tells of a drop since the list was shown", async () => {
    const popup = await rig.popup(await rig.visit(category));
    await click(popup, 'Watch Arc Lamp');
    await click(popup, 'Watch Kiln Lamp');
    lamps[0].price = '72.00';
    await rig.acceptPrompt(category);
    await click(popup, 'Watch 2');

    const store = await rig.module<typeof import('@/lib/storage/watches')>('lib/storage/watches.ts');
    const watches = await until(async () => {
      const all = await store.listWatches();
      return all.length === 2 && all.every(({ check }) => check.state === 'following') && all;
    });
    expect(watches.map(({ name, summary }) => `${name} ${summary.lastSure.price.units}`).sort()).toEqual([
      'Arc Lamp 72',
      'Kiln Lamp 60',
    ]);
    const alerts = await rig.module<typeof import('@/lib/storage/alerts')>('lib/storage/alerts.ts');
    expect(await alerts.listAlerts()).toMatchObject([{ kind: 'drop', previous: { units: 80 }, price: { units: 72 } }]);
    await see(await rig.popup(await rig.visit(category)), /Watching Arc Lamp.*Watching Kiln Lamp/);
  });
});

describe('any other page', () => {
  const HOSTILE = ['=HYPERLINK("x")', '&lt;img src=x onerror=alert(1)&gt;', 'Plain', 'Last'];
  const results = HOSTILE.map((name, n) => `<tr><td>${name} runners</td><td>${40 - n}</td><td>Town ${n}</td></tr>`);
  const news = [1, 2, 3].map(
    (n) => `<article><h3><a href="/news/${n}">Story ${n}</a></h3><p>What happened in round ${n}.</p></article>`,
  );
  const league = rig.shop('league.test').route(
    '/table',
    shopPage(
      'League',
      `<h1>League</h1><h2>Standings</h2><table><tr><th>Club</th><th>Points</th><th>Town</th></tr>${results.join('')}</table>
      <h2>News</h2><div>${news.join('')}</div>`,
    ),
  );

  it('offers its lists one click away, switches between them, and keeps their text as text', async () => {
    const popup = await rig.popup(await rig.visit(league));
    await click(popup, 'Data on this page');
    const value = await until(() =>
      popup.$$eval('option', (all) => all.find(({ text }) => text === 'Standings (4 rows)')?.value),
    );
    await see(popup, 'News (3 rows)');
    await fill(popup, 'List', value);
    await see(popup, '<img src=x onerror=alert(1)> runners');
    expect(await popup.$('input[type=checkbox]')).toBeNull();

    const table = await openTable(popup);
    await see(table, /Club Points Town.*<img src=x/);
    const csv = await exported(table, 'CSV');
    expect(csv).toContain('Club,Points,Town');
    expect(csv).toContain(`'=HYPERLINK`);
  });

  it('says what to do when a table is no longer kept', async () => {
    await see(await rig.open('table.html#earlier'), 'click the Pricemark icon and choose Full table');
  });
});

describe('with a model', () => {
  const model = new ModelServer();
  const makers = rig.shop('makers.test');
  // Two short lines are too little for the device to call a list.
  const pageOf = (path: string, names: string[]) =>
    makers.route(
      path,
      shopPage(
        'Makers',
        `<h1>Makers</h1><div>${names.map((name) => `<p class="maker">${name} Studio</p>`).join('')}</div>`,
      ),
    );

  beforeAll(async () => {
    rig.web.allow((await model.start()).baseUrl);
    await rig.grant(model.baseUrl);
    const { setModel } = await rig.module<typeof import('./support/set-model')>('tests/e2e/support/set-model.ts');
    await setModel(model.endpoint);
  });
  afterAll(() => model.stop());

  it("drops invented records, and keeps the list as the shop's template until it is forgotten", async () => {
    model.script((response, request) => {
      const ids = [...request.outline.matchAll(/^(\d+) \w+ Studio/gm)].map(([, id]) => [Number(id)]);
      says(JSON.stringify({ records: [...ids, [9999]] }))(response, request);
    });
    const popup = await rig.popup(await rig.visit(pageOf('/a', ['Alder', 'Birch'])));
    await click(popup, 'Data on this page');
    await see(popup, 'No list on this page');
    await click(popup, 'Try with the model');
    await see(popup, /Alder Studio Birch Studio.*not on the page: 1\./);
    await expectAccessible(popup);

    const next = await rig.popup(await rig.visit(pageOf('/c', ['Cedar', 'Damson'])));
    await click(next, 'Data on this page');
    await see(next, 'Cedar Studio Damson Studio');
    expect(model.requests).toHaveLength(1);

    await click(next, 'Forget the model’s list');
    await see(next, 'No list on this page');
    expect(await textOf(next)).not.toContain('Cedar');
  });
});

// Last, because nothing can answer the browser's real prompt, which then stays open.
it('saves ticked rows though the worker is asleep and the prompt closes the popup', async () => {
  const desks = rig.shop('desks.test');
  const products = lamps.map(({ name, price }) => desks.product({ name: name.replace('Lamp', 'Desk'), price }));
  const popup = await rig.popup(await rig.visit(desks.listing('Desks', products)));
  await click(popup, 'Watch Arc Desk');
  await rig.killWorker();
  await click(popup, 'Watch 1');
  const store = await rig.module<typeof import('@/lib/storage/watches')>('lib/storage/watches.ts');
  const watch = await until(async () => (await store.listWatches()).find(({ shop }) => shop === 'desks.test'));
  expect(watch).toMatchObject({ name: 'Arc Desk', allowed: false });
});
