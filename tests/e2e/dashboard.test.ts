import { beforeEach, describe, expect, test } from 'vitest';
import { money } from '@/lib/core/money/money';
import { sendHtml } from '@/tests/shop/shop';
import { click, fill, see, textOf, until, useRig } from './support';

const rig = useRig();
let store = null;
let page = null;

beforeEach(async () => {
  await page?.close();
  page = null;
  store = await rig.module('tests/e2e/support/arrange.ts');
  await store.clearDatabase();
});

async function open(route = '') {
  page = await rig.open(`dashboard.html#/${route}`);
}

/** A product in a shop that is allowed, and its watch. */
async function watched(host, name, stretches, fields = {}) {
  const product = rig.shop(host).product({ name, price: stretches.at(-1)[0] });
  const backstage = await rig.backstage();
  const isAllowed = await backstage.evaluate(
    (origin) => chrome.permissions.contains({ origins: [origin] }),
    `http://${host}/*`,
  );
  if (!isAllowed) await rig.grant(product.url);
  return Object.assign(product, { id: await store.addWatch(product.url, name, stretches, fields) });
}

const texts = (selector) => page.$$eval(selector, (elements) => elements.map((element) => element.textContent));
const eventually = (read) => expect.poll(read, { timeout: 45_000 });
const listed = () => eventually(() => texts('.watch-list .name-link'));

describe('the list', () => {
  async function openThree() {
    await watched(
      'lamps.test',
      'Arc Lamp',
      [
        ['100', 20],
        ['80', 10],
      ],
      { tags: ['home'] },
    );
    await watched('lamps.test', 'Desk Lamp', [['30', 20]]);
    await watched('kettles.test', 'Kettle', [['45', 10]]);
    await open();
    await listed().toEqual(['Kettle', 'Desk Lamp', 'Arc Lamp']);
  }

  test('starts empty, and follows the store without a reload', async () => {
    await open();
    await see(page, 'You are not watching anything yet');
    await watched('lamps.test', 'Arc Lamp', [
      ['100', 20],
      ['80', 10],
    ]);
    await see(page, /Arc Lamp lamps\.test \$80\.00 Down 20% In stock/);
  });

  test('searches, sorts and filters, and keeps that over a look at a product', async () => {
    await openThree();
    await fill(page, 'Sort by', 'dearest');
    await listed().toEqual(['Arc Lamp', 'Kettle', 'Desk Lamp']);
    await fill(page, 'Search', 'lamp');
    await listed().toEqual(['Arc Lamp', 'Desk Lamp']);
    await click(page, 'Price down 1');
    await listed().toEqual(['Arc Lamp']);

    await click(page, 'Arc Lamp', 'link');
    await click(page, 'All products', 'link');
    await see(page, 'Price down');
    await listed().toEqual(['Arc Lamp']);
    await fill(page, 'Shop', 'kettles.test');
    await click(page, 'Show all products');
    await listed().toHaveLength(3);
  });

  test('pauses and tags a selection, each with undo', async () => {
    await openThree();
    await click(page, 'Select Kettle', 'checkbox');
    await page.keyboard.down('Shift');
    await click(page, 'Select Arc Lamp', 'checkbox');
    await page.keyboard.up('Shift');
    await click(page, 'Pause');
    await see(page, 'Paused 3 products.');
    await click(page, 'Undo');
    await eventually(async () => (await store.listWatches()).filter((watch) => watch.paused)).toEqual([]);

    const tags = async () => (await store.listWatches()).map((watch) => watch.tags);
    await click(page, 'Tags', 'button');
    await fill(page, 'Add tags', 'gifts');
    await page.keyboard.press('Enter');
    await see(page, 'Changed the tags of 3 products.');
    expect(await tags()).toEqual([['gifts'], ['gifts'], ['gifts', 'home']]);
    await click(page, 'Undo');
    await eventually(tags).toEqual([[], [], ['home']]);
  });

  test('deletes only what the filter shows, and undo brings the history back', async () => {
    await openThree();
    await click(page, 'Select all');
    await fill(page, 'Tag', 'home');
    await see(page, '1 selected');
    await click(page, 'Delete');
    await click(page, 'Show all products');
    await listed().toEqual(['Kettle', 'Desk Lamp']);
    await click(page, 'Undo');
    await click(page, 'Arc Lamp', 'link');
    await eventually(() => texts('.history .amount')).toEqual(['$80.00', '$100.00']);
  });

  test('gives back a site with its last watch, unless alerts go there, and undo allows it again', async () => {
    const allowed = async () =>
      (await page.evaluate(() => chrome.permissions.getAll())).origins
        .filter((site) => /last|shared|both/.test(site))
        .sort();
    await watched('last.test', 'Old Lamp', [['10', 2]]);
    await rig.grant('http://www.last.test/');
    await watched('shared.test', 'Old Kettle', [['10', 2]]);
    await watched('shared.test', 'New Kettle', [['10', 2]]);
    await watched('both.test', 'Old Chair', [['10', 2]]);
    await (await rig.module('tests/e2e/support/alerts.ts')).addChannel('webhook', 'http://both.test/hook');
    await open();
    const before = await allowed();
    expect(before).toHaveLength(4);
    await fill(page, 'Search', 'Old');
    await eventually(() => texts('.watch-list .name-link')).toHaveLength(3);
    await click(page, 'Select all');
    await click(page, 'Delete');
    await eventually(allowed).toEqual(['http://both.test/*', 'http://shared.test/*']);
    await click(page, 'Undo');
    await eventually(allowed).toEqual(before);
    await eventually(async () => (await store.listWatches()).filter((watch) => watch.allowed)).toHaveLength(4);
  });

  test('brings more rows as it is scrolled', async () => {
    for (let number = 0; number < 70; number++) {
      await store.addWatch(`http://many.test/${number}`, `Item ${number}`, [['10', 1]], { allowed: false });
    }
    await open();
    await listed().toHaveLength(30);
    await until(async () => {
      await page.keyboard.press('End');
      return (await texts('.watch-list .name-link')).length === 70;
    });
  });

  test('checks all with progress, and shows a blocked shop with its last price', async () => {
    const lamp = await watched('quick.test', 'Arc Lamp', [['100', 20]]);
    const kettle = await watched('wall.test', 'Kettle', [['45', 10]]);
    lamp.price = '90';
    let held = null;
    rig.shop('wall.test').route(new URL(kettle.url).pathname, (_request, response) => {
      if (held) sendHtml(response, 'Forbidden', 403);
      held ??= response;
    });
    await open();
    await click(page, 'Check all');
    await see(page, 'Checked 1 of 2');
    await see(page, '$90.00');
    sendHtml(await until(() => held), 'Forbidden', 403);

    await click(page, 'Needs attention 1');
    await see(page, /Kettle wall\.test \$45\.00 .*Blocked by shop Price seen .* Open page/);
    expect(await page.$eval('.cell-check a', (link) => link.href)).toBe(kettle.url);

    await click(page, 'Activity', 'link');
    await see(page, /Arc Lamp quick\.test · Background check · From the shop's product data · .* Price read/);
    await click(page, 'Only problems');
    await eventually(() => texts('.activity .name-link')).not.toContain('Arc Lamp');
    await click(page, 'Alerts 1 Unread', 'link');
    await see(page, /Price drop: Arc Lamp Unread Now \$90\.00/);
    await eventually(() => texts('.nav-count')).toEqual([]);
  });
});

test('a click on a page with no product is no problem in the activity', async () => {
  const popup = await rig.popup(await rig.visit(rig.shop('news.test').route('/', '<h1>News</h1><p>Rain today.</p>')));
  await see(popup, 'No product on this page');
  await open('activity');
  await see(page, /Had a problem 0 .* news\.test Your click/);
});

describe('one product', () => {
  test('judges the price, doubts the "was" price, and forgets a bad point', async () => {
    const sale = ['80', 2, { listPrice: money(150, 0, 'USD') }];
    const { id } = await watched('lamps.test', 'Arc Lamp', [['100', 30], ['1', 1], ['110', 5], sale]);
    await open(`watch/${id}`);
    await see(page, 'Lowest $1.00 Typical $100.00 Highest $110.00 A good price: 20% below the typical price.');
    await see(page, 'The shop says it was $150.00, but Pricemark has never seen it');
    await click(page, 'Week');
    await page.waitForSelector('[aria-label="Price history chart. Points: 2"]');

    await page.locator('.history tbody tr:nth-child(3) button').click();
    await see(page, /Lowest \$80\.00 .* The lowest price so far/);
    await click(page, 'Undo');
    await see(page, 'Lowest $1.00');
  });

  test('withholds the verdict while the history is short', async () => {
    await open(
      `watch/${
        (
          await watched('lamps.test', 'Arc Lamp', [
            ['100', 3],
            ['50', 1.5],
          ])
        ).id
      }`,
    );
    await see(page, 'Too early to tell if this is a good price. Give it 10 more days.');
  });

  test('saves its alert, interval, name and notes, and keeps typing through a check', async () => {
    const lamp = await watched('edit.test', 'Arc Lamp', [['100', 20]]);
    await open(`watch/${lamp.id}`);
    await click(page, 'At a target price', 'radio');
    await fill(page, 'Alert me under', 'cheap');
    await click(page, 'Save alert');
    await page.waitForSelector('[aria-invalid="true"]');
    await page.locator('[aria-invalid="true"]').fill('1,099.50');
    await click(page, 'Save alert');
    await see(page, 'The price already meets your target.');
    await fill(page, 'Check the price', '24');

    await fill(page, 'Name', '<b>Reading</b> lamp');
    await fill(page, 'Notes', 'For the corner');
    lamp.price = '95';
    await click(page, 'Check now');
    await see(page, '$95.00');
    await click(page, 'Save details');
    await eventually(() => textOf(page, 'h1.clamp')).toBe('<b>Reading</b> lamp');
    expect(await store.getWatch(lamp.id)).toMatchObject({
      notes: 'For the corner',
      intervalHours: 24,
      rule: { kind: 'target', target: money(10995, 1, 'USD') },
    });
  });

  test('saves an untouched target as it was, in a currency with three decimals', async () => {
    const rule = { kind: 'target', target: money(1000, 0, 'KWD') };
    const { id } = await watched('lamps.test', 'Arc Lamp', [['1200', 3]], { currency: 'KWD', rule });
    await open(`watch/${id}`);
    await click(page, 'Save alert');
    await see(page, 'Alert saved.');
    expect((await store.getWatch(id)).rule).toEqual(rule);
  });

  test('compares shops, links a suggestion and unlinks', async () => {
    const gtin = '4006381333931';
    const { id } = await watched('lamps.test', 'Halo Arc Floor Lamp', [['100', 20]], { gtin });
    await watched('kettles.test', 'Bogenlampe', [['70', 20, { availability: 'OutOfStock' }]], { gtin });
    await watched('quick.test', 'Halo Arc Floor Lamp', [['90', 20]]);
    await open(`watch/${id}`);
    await see(page, /lamps\.test Cheapest This offer .* kettles\.test Sold out .* Is this the same product\?/);

    await click(page, 'Link Halo Arc Floor Lamp at quick.test');
    await see(page, 'quick.test Cheapest');
    await eventually(() => textOf(page, '.chart-legend')).toMatch(
      /^lamps\.test (kettles\.test quick\.test|quick\.test kettles\.test)/,
    );
    await click(page, 'Unlink kettles.test');
    await eventually(() => textOf(page, '.chart-legend')).toBe('lamps.test quick.test');

    await click(page, 'Link another offer');
    await fill(page, 'Search', 'bogen');
    await click(page, 'Link Bogenlampe at kettles.test');
    await see(page, 'kettles.test Sold out');
  });

  test('is deleted, and its old address says so', async () => {
    await open(`watch/${(await watched('lamps.test', 'Arc Lamp', [['100', 20]])).id}`);
    await click(page, 'Delete');
    await see(page, 'You are not watching anything yet');
    await page.goBack();
    await see(page, 'Not on your list');
    await click(page, 'Undo');
    await see(page, '$100.00');
  });
});

describe('settings', () => {
  test('sets the interval, and a pause is shown on the list', async () => {
    const { id } = await watched('lamps.test', 'Arc Lamp', [['100', 20]]);
    await open('settings');
    await fill(page, 'Check the price', '12');
    await click(page, 'Pause all checks', 'checkbox');
    await click(page, 'Watching', 'link');
    await see(page, 'All checks are paused.');
    await click(page, 'Resume checks');
    await eventually(() => textOf(page)).not.toContain('All checks are paused.');
    await page.goto(rig.urlOf(`dashboard.html#/watch/${id}`));
    await see(page, 'Every 12 hours (as in Settings)');
  });

  test('removes a site, whose watch stays and asks again', async () => {
    const lamp = await watched('revoked.test', 'Arc Lamp', [['100', 20]]);
    await open('settings');
    await see(page, 'revoked.test 1 product');
    await click(page, 'Remove revoked.test');
    await click(page, 'Watching', 'link');
    await see(page, /\$100\.00 .*Shop not allowed/);

    await rig.acceptPrompt(lamp.url);
    await page.bringToFront();
    await click(page, 'Allow this shop');
    await eventually(() => textOf(page)).not.toContain('Shop not allowed');
  });

  test('deletes everything, but only once that is confirmed', async () => {
    await watched('lamps.test', 'Arc Lamp', [['100', 20]]);
    await open('settings');
    await click(page, 'Delete everything…');
    await see(page, 'This cannot be undone.');
    await page.keyboard.press('Escape');
    await eventually(() => texts(':focus')).toEqual(['Delete everything…']);
    expect(await store.listWatches()).toHaveLength(1);

    await page.keyboard.press('Enter');
    await click(page, 'Delete for good');
    await see(page, 'You are not watching anything yet');
    await click(page, 'Settings', 'link');
    await see(page, 'None yet. Pricemark asks for a shop');
  });
});
