import { beforeEach, expect, test } from 'vitest';
import { ecbFile } from '@/tests/shop/ecb';
import { click, fill, see, textOf, until, useRig } from './support';
import { expectAccessible } from './support/accessible';

const rig = useRig();
const store = () => rig.module('tests/e2e/support/arrange.ts');
const alerts = async () => (await rig.module('lib/storage/alerts.ts')).listAlerts();
const dollars = (cents) => (cents / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD' });
const rowsOf = async (page) => (await page.$$('.watch-list tbody tr')).length;

beforeEach(async () => (await store()).clearDatabase());

/** Watches products as an import does, and waits until each has been read. */
async function watchAll(products) {
  await rig.grant(...new Set(products.map(({ url }) => new URL(url).origin)));
  await (await rig.module('lib/tracking/client.ts')).askWatching(
    'watchAddresses',
    products.map(({ url }) => ({ url })),
  );
  await until(
    async () => (await (await store()).listWatches()).every(({ summary }) => summary.lastSure),
    'first prices',
    // Requests to one shop are seconds apart.
    products.length * 6000,
  );
}

async function setShipping(page, shop, fee, freeFrom = '') {
  await page.locator(`button[title="Shipping at ${shop}"]`).click();
  await fill(page, 'Shipping for one order', fee);
  await fill(page, 'Free from', freeFrom);
  await click(page, 'Save shipping');
  await page.waitForSelector('dialog', { hidden: true });
}

/** Every way to buy the lines, in cents: `lines` are [quantity, price at each shop], and `shipping` is [fee, free from]. */
function cheapestByHand(lines, shipping, spends = shipping.map(() => 0)) {
  const [line, ...rest] = lines;
  if (!line)
    return spends.reduce(
      (sum, spend, shop) => sum + spend + (spend > 0 && spend < shipping[shop][1] ? shipping[shop][0] : 0),
      0,
    );
  const [quantity, ...prices] = line;
  return Math.min(
    ...prices.map((price, shop) => cheapestByHand(rest, shipping, spends.with(shop, spends[shop] + quantity * price))),
  );
}

const PC_SHOPS = ['chips.test', 'boards.test', 'cases.test'];
const PC_SHIPPING = [
  [699, 50_000],
  [499, 15_000],
  [995, Number.POSITIVE_INFINITY],
];
const PARTS = {
  'Vela 7 Processor': [28_900, 29_450, 30_500],
  'Orbit Graphics Card': [54_900, 52_900, 55_900],
  'Keel Mainboard': [15_990, 16_490, 15_450],
  'Swift Memory Kit': [4599, 4650, 4999],
  'Flint Solid-State Drive': [8900, 8499, 8450],
  'Amp Power Supply': [7990, 8290, 7490],
  'Tower Case': [9900, 9450, 7900],
  'Breeze Cooler': [3490, 3290, 3390],
};

test('a PC of eight parts at three shops: eight rows, a total with shipping, and one alert for one cut', async () => {
  const offers = Object.entries(PARTS).map(([name, prices], part) =>
    prices.map((cents, shop) =>
      rig.shop(PC_SHOPS[shop]).product({ name, price: (cents / 100).toFixed(2), gtin: `400638133393${part}` }),
    ),
  );
  const [processor] = offers;
  await watchAll(offers.flat().filter((offer) => offer !== processor[2]));

  // The popup compares before Watch, and starts the basket.
  const tab = await rig.visit(processor[2].url);
  const popup = await rig.popup(tab);
  await see(popup, /You watch this at 2 other shops chips.test .*\$16.00 less \$289.00 boards.test/);
  await click(popup, 'Watch');
  await popup.locator('.organise summary').click();
  await fill(popup, 'New basket', 'My PC');
  await click(popup, 'Add');
  await see(popup, 'Tags and baskets My PC');
  await expectAccessible(popup);
  await tab.close();

  const page = await rig.open('dashboard.html');
  await see(page, /Vela 7 Processor chips.test Cheapest of 3 \$289.00 Shipping unknown/);
  expect(await rowsOf(page)).toBe(8);
  await click(page, 'Cheapest of 3');
  await until(async () => (await rowsOf(page)) === 11);
  await expectAccessible(page);
  await click(page, 'Select all');
  await click(page, 'Basket', 'button');
  await click(page, 'My PC');
  await page.waitForSelector('dialog [aria-pressed=true]');
  await click(page, 'Done');

  await click(page, 'Baskets', 'link');
  await see(page, /My PC 8 products .* \+ unknown shipping/);
  await click(page, 'My PC', 'link');
  await setShipping(page, 'chips.test', '6.99', '500');
  await setShipping(page, 'boards.test', '4.99', '150');
  await setShipping(page, 'cases.test', '9.95');
  await fill(page, 'Quantity of Swift Memory Kit', '2');
  await page.keyboard.press('Tab');
  const linesOf = (parts) =>
    Object.entries(parts).map(([name, prices]) => [name.includes('Memory') ? 2 : 1, ...prices]);
  const total = cheapestByHand(linesOf(PARTS), PC_SHIPPING);
  const single = linesOf(PARTS).reduce((sum, [quantity, , price]) => sum + quantity * price, 0);
  await see(page, `split over 3 shops ${dollars(total)} ${dollars(single - total)} less than at one shop`);
  await see(page, `boards.test Cheapest ${dollars(single)}`);
  await fill(page, 'Alert me under', String((total - 2000) / 100));
  await click(page, 'Save basket');
  await see(page, 'Saved.');
  await expectAccessible(page);

  const cut = PARTS['Vela 7 Processor'].map((cents) => cents - 3000);
  for (const [shop, offer] of processor.entries()) offer.price = (cut[shop] / 100).toFixed(2);
  const { watchesAt } = await rig.module('lib/storage/watches.ts');
  const ids = (await Promise.all(processor.map(({ url }) => watchesAt(url)))).flat().map(({ id }) => id);
  await (await rig.module('lib/tracking/client.ts')).askWatching('checkNow', { ids });
  const after = cheapestByHand(linesOf({ ...PARTS, 'Vela 7 Processor': cut }), PC_SHIPPING);
  await see(page, `shops ${dollars(after)}`);
  await until(
    async () =>
      (await alerts()).length >= 2 && (await (await store()).listWatches()).every(({ requestedAt }) => !requestedAt),
  );
  const told = (await alerts()).map(({ kind, name, price }) => [
    kind,
    name,
    Math.round(price.units * 10 ** (2 - price.scale)),
  ]);
  expect(told.sort()).toEqual([
    ['basket', 'My PC', after],
    // It ships free, so it beats $259.00 + $6.99.
    ['drop', 'Vela 7 Processor', 26_450],
  ]);
  await page.waitForSelector('.chart canvas');
  await page.close();
});

const FOODS = ['Oats', 'Rice', 'Lentils', 'Coffee', 'Flour', 'Pasta', 'Sugar', 'Cocoa', 'Barley', 'Millet'];
const SIZES = [
  ['250 g', 0.25],
  ['2 x 400 g', 0.8],
  ['1.5 kg', 1.5],
];

test('thirty groceries keep their unit prices: in the list, a sort, a basket, a target and the export', async () => {
  const groceries = FOODS.flatMap((food, row) =>
    SIZES.map(([size, kilos], column) => {
      const cents = 149 + row * 37 + column * 120;
      const product = rig
        .shop(`grocer${row}.test`)
        .product({ name: `${food} ${size}`, price: (cents / 100).toFixed(2) });
      return { product, cents, perKilo: Math.round(cents / kilos) };
    }),
  );
  await watchAll(groceries.map(({ product }) => product));

  const page = await rig.open('dashboard.html');
  await see(page, 'All 30');
  await fill(page, 'Sort by', 'unit');
  const byUnit = groceries.toSorted((a, b) => a.perKilo - b.perKilo).map(({ perKilo }) => `${dollars(perKilo)} / kg`);
  await expect
    .poll(() => page.$$eval('td.cell-unit .amount', (cells) => cells.map((cell) => cell.textContent)))
    .toEqual(byUnit);
  await click(page, 'Select all');
  await click(page, 'Basket', 'button');
  await fill(page, 'New basket', 'Pantry');
  await click(page, 'Add');
  await page.waitForSelector('dialog [aria-pressed=true]');
  await click(page, 'Done');
  await click(page, 'Clear the selection');

  const [{ product: oats }] = groceries;
  const tab = await rig.visit(oats.url);
  const popup = await rig.popup(tab);
  await see(popup, '$5.96 / kg');
  await fill(popup, 'What the target is for', 'kg');
  await click(popup, '-10%');
  await see(popup, 'At $5.36 / kg or less');
  await tab.close();

  await page.bringToFront();
  const csv = await rig.download(async () => (await rig.module('lib/import-export/export.ts')).exportList('csv'));
  expect(csv.text).toMatch(/Added,Price per,Product,Baskets,Pack size,Unit price,Unit,Shipping/);
  expect(csv.text).toMatch(/,Oats 250 g,Pantry,250 g,5.96,kg,/);

  Object.assign(oats, { name: 'Oats 200 g', price: '1.00' });
  await click(page, 'Oats 250 g', 'link');
  await click(page, 'Check now');
  await see(page, /\$5.00 \/ kg .* The pack has shrunk from 250 g to 200 g/);
  await expect.poll(async () => (await alerts()).map(({ kind }) => kind).sort()).toEqual(['shrink', 'target']);
  await click(page, 'Bought', 'button');
  await click(page, 'Mark as bought');
  await see(page, 'You saved $0.49');

  await click(page, 'Baskets', 'link');
  await see(
    page,
    `Pantry 30 products ${dollars(groceries.slice(1).reduce((sum, { cents }) => sum + cents, 0))} + unknown shipping`,
  );
  await page.close();
});

test('two currencies compare only with a rate, which is fetched only with consent', async () => {
  const bank = rig.web.shop('www.ecb.europa.eu', 'https');
  bank.route('/stats/eurofxref/eurofxref-daily.xml', (_, response) =>
    response.end(ecbFile('2026-03-02', { GBP: '0.8' })),
  );
  const { addWatch } = await store();
  await addWatch('http://berlin.test/drive', 'Flint Drive 2 TB', [['138.90', 1]], { currency: 'EUR' });
  await addWatch('http://london.test/drive', 'Flint 2 TB Drive', [['102.99', 1]], {
    currency: 'GBP',
    pageName: 'Flint Drive 2TB',
  });

  const page = await rig.open('dashboard.html');
  await click(page, 'Review');
  await click(page, 'Link 1 ticked');
  await see(page, '2 offers');
  expect(await textOf(page)).not.toContain('Cheapest');

  await click(page, 'Shipping & currency', 'link');
  await fill(page, 'Home currency', 'EUR');
  await see(page, 'No rate yet');
  expect(bank.requests).toEqual([]);
  await rig.acceptPrompt(bank.origin);
  await page.bringToFront();
  await click(page, 'Fetch daily rates');
  await see(page, "The European Central Bank's rates of Mar 2, 2026");
  await expectAccessible(page);
  await click(page, 'Watching', 'link');
  await see(page, /london.test Cheapest of 2 £102.99 ≈ €128.74.*At the exchange rate of Mar 2, 2026/);

  await click(page, 'Shipping & currency', 'link');
  await fill(page, '1 GBP in EUR', '1,4');
  await click(page, 'Save the rate for GBP');
  await see(page, 'Typed by you');
  await click(page, 'Watching', 'link');
  await see(page, 'berlin.test Cheapest of 2 €138.90');
  expect([await alerts(), bank.requests.length]).toEqual([[], 1]);
  await page.close();
});
