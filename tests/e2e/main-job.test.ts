import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { click, see, textOf, until, useRig } from './support';

const rig = useRig();

const rowsOf = ({ text }) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;

/** What the chart reads out for each of its points, stepping through them by keyboard. */
async function chartPoints(popup, count) {
  await popup.waitForSelector(`[aria-label="Price history chart. Points: ${count}"] canvas`);
  await popup.focus('.chart input');
  await popup.keyboard.press('Home');
  const prices = [];
  while (prices.length < count) {
    const price = await until(async () => {
      const shown = await textOf(popup, '.chart-legend strong');
      return shown !== prices.at(-1) && shown;
    });
    prices.push(price);
    await popup.keyboard.press('ArrowRight');
  }
  return prices;
}

test('read a price, watch it, see it change, restart the browser, and export', async () => {
  const lamp = rig.shop().product({ name: 'Arc Lamp', price: '64.00', currency: 'GBP', locale: 'en-GB' });
  await rig.acceptPrompt(lamp.url);
  const tab = await rig.visit(`${lamp.url}?utm_source=newsletter`);
  let popup = await rig.popup(tab);
  await see(popup, "Arc Lamp lamps.test £64.00 In stock From the shop's product data");

  await click(popup, 'Watch');
  await see(popup, 'No change since you began watching');

  lamp.price = '48.00';
  await tab.reload();
  popup = await rig.popup(tab);
  await see(popup, 'Lowest £48.00 Highest £64.00 Since watching Down 25%');
  expect(await textOf(popup, '.price')).toBe('£48.00');
  expect(await chartPoints(popup, 2)).toEqual(['£64.00', '£48.00']);

  await rig.restart();
  popup = await rig.popup(await rig.visit(lamp.url));
  expect(await chartPoints(popup, 2)).toEqual(['£64.00', '£48.00']);

  const save = (item) =>
    rig.download(async () => {
      await click(popup, 'Export');
      await click(popup, item);
    });
  const list = await save('List as CSV');
  expect(list.name).toMatch(/\.csv$/);
  expect(rowsOf(list)).toMatchObject([{ Name: 'Arc Lamp', Price: '48', Currency: 'GBP', URL: lamp.url }]);
  expect(rowsOf(await save('Price history as CSV'))).toMatchObject([{ Price: '64' }, { Price: '48' }]);
  expect(JSON.parse((await save('Backup of everything')).text).watches).toMatchObject([{ url: lamp.url }]);
});
