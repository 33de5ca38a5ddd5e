import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { vaguePage } from '../shop/vague-page';
import { click, see, useRig } from './support';

const rig = useRig();
const shop = rig.shop('lamps.test');
const watched = shop.product({ name: 'Secret Gift', price: '64.00' });
const unwatched = shop.product({ name: 'Desk Fan', price: '30.00' });
let watchId = '';
const KEY = 'key-that-must-not-leak';

const stored = async () => (await rig.module('tests/e2e/support/stored.ts')).everythingStored();

beforeAll(async () => {
  await rig.grant(watched.url);
  watchId = await (await rig.module('tests/e2e/support/arrange.ts')).addWatch(watched.url, watched.name, [
    ['64.00', 3],
  ]);
  const model = { baseUrl: `${rig.shop('model.test').origin}/v1`, key: KEY, name: 'any' };
  await (await rig.module('tests/e2e/support/stored.ts')).setSecrets({ model });
});

/** Every request that the extension serves, read from the source so that a new one cannot be forgotten. */
function requestNames() {
  return readdirSync('lib', { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => [...readFileSync(`lib/${file}`, 'utf8').matchAll(/(\w+): handler\(/g)])
    .map(([, name]) => name);
}

describe('a content script', () => {
  const send = (type, data = null) => chrome.runtime.sendMessage({ id: 1, type, data, timestamp: Date.now() });
  let run: (script: unknown, ...input: unknown[]) => Promise<unknown>;

  beforeAll(async () => {
    await rig.visit(unwatched.url);
    const backstage = await rig.backstage();
    const [{ id }] = await backstage.evaluate((url) => chrome.tabs.query({ url }), unwatched.url);
    run = async (script, ...input) => {
      const injection = `{ target: { tabId: ${id} }, func: ${script}, args: ${JSON.stringify(input)} }`;
      return (await backstage.evaluate(`chrome.scripting.executeScript(${injection})`))[0].result;
    };
  });

  test('is refused every request but the answer to a picker, and its own page’s chart', async () => {
    const answered = [];
    const refused = [];
    for (const name of requestNames()) {
      const reply = await run(send, name);
      if (reply) (JSON.stringify(reply).includes('may not ask') ? refused : answered).push(name);
    }
    expect(answered).toEqual(['drawChart', 'finishPicker']);
    expect(refused).toEqual(expect.arrayContaining(['eraseEverything', 'watchAddresses', 'listModels']));
    expect(await stored()).toContain(watched.name);
    expect((await (await rig.backstage()).evaluate(send, 'afterImport')).err).toBeUndefined();
  });

  test('gets no chart of a watch of another page', async () => {
    await (await rig.backstage()).evaluate(send, 'setBrowsing', { remembersPrices: false, showsChip: true });
    expect(JSON.stringify(await run(send, 'drawChart', watchId))).toContain('This page has no chart');
  });

  test('finds neither the key nor the watch list in any storage that it can read', async () => {
    const readAll = async () => {
      const areas = ['local', 'sync', 'session'].map(async (area) => chrome.storage[area].get());
      const found = (await Promise.allSettled(areas)).map(({ value }) => value ?? 'closed');
      return [...found, await indexedDB.databases(), { ...localStorage }];
    };
    expect(await stored()).toContain(KEY);
    expect(await run(readAll)).toEqual([{}, {}, 'closed', [], {}]);
  });
});

describe('a private window', () => {
  async function visitPrivately(url, words = 'In stock') {
    const earlier = rig.browser.targets();
    await (await rig.backstage()).evaluate((url) => chrome.windows.create({ url, incognito: true }), url);
    const tab = await (
      await rig.browser.waitForTarget((found) => found.url() === url && !earlier.includes(found))
    ).asPage();
    await see(tab, words);
    return tab;
  }

  beforeAll(() => rig.allowInPrivateWindows());

  test('stores nothing when it visits and reads products, watched or not', async () => {
    const before = await stored();
    watched.price = '51.00';
    await see(await rig.popup(await visitPrivately(watched.url)), '$51.00');
    await see(await rig.popup(await visitPrivately(unwatched.url)), '$30.00');
    await (await rig.backstage()).evaluate(() =>
      chrome.runtime.sendMessage({ id: 1, type: 'afterImport', data: null, timestamp: Date.now() }),
    );
    expect(await stored()).toEqual(before);
    expect(rig.shop('model.test').requests).toEqual([]);
  });

  test('stores nothing when a rival is chosen, on a watched page too', async () => {
    const url = shop.route('/products/vague', vaguePage(40, 30));
    await (await rig.module('tests/e2e/support/arrange.ts')).addWatch(url, 'Arc Lamp', [['40.00', 3]]);
    const before = await stored();
    const tab = await visitPrivately(url, 'Add to cart');
    const popup = await rig.popup(tab);
    await popup.locator('button::-p-text($30.00)').click();
    await see(popup, 'Chosen by you');
    await see(await rig.popup(tab), /\$30\.00.*Chosen by you/);
    expect(await stored()).toEqual(before);
  });

  test('stores a product when the user clicks Watch', async () => {
    await click(await rig.popup(await visitPrivately(unwatched.url)), 'Watch');
    await expect.poll(stored).toContain(unwatched.name);
  });
});
