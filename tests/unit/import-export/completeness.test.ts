// Whatever is added to the database must be given a sample here, or a reason to stay out of backups.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { summarize } from '@/lib/core/history';
import { MAIN_LIST } from '@/lib/core/list-watch/mark';
import { newListWatch } from '@/lib/core/list-watch/watch';
import { money } from '@/lib/core/money/money';
import { newWatch } from '@/lib/core/new-watch';
import { NO_TERMS } from '@/lib/core/terms';
import { clearDatabase, db } from '@/lib/storage/database';
import { DEFAULT_SETTINGS } from '@/lib/storage/settings';
import { backupText, entry, importText, NOW } from './support';

const [shop, url, price] = ['lamps.test', 'https://lamps.test/p/arc', money(5, 0, 'EUR')];
const observation = entry('w', 1, 2, 5);
const about = { id: '1', at: NOW, watchId: 'w' };
const sighting = { code: null, name: 'Arc', url, image: null, price, isRange: false, isSoldOut: false };

const TABLES = {
  watches: newWatch(url, NOW, { id: 'w', summary: summarize([observation]) }),
  observations: observation,
  listWatches: newListWatch('https://lamps.test/sale', MAIN_LIST, NOW, { id: 'l' }),
  listRows: {
    ...sighting,
    listId: 'l',
    id: 0,
    state: 'listed',
    memory: null,
    history: [{ at: NOW, kind: 'first', price }],
  },
  listLevels: { listId: 'l', at: NOW, lowest: price, median: price },
  alerts: {
    ...about,
    kind: 'drop',
    name: 'Arc',
    url,
    price,
    previous: null,
    seen: true,
    notified: true,
    deliveries: [],
  },
  activity: { ...about, shop, via: 'fetch', source: null, outcome: 'price', durationMs: 1 },
  templates: { id: '1', shop, fields: { price: ['.price'] }, trusted: true, teacher: 'pick', learnedAt: NOW },
};

const VALUES = {
  settings: { ...DEFAULT_SETTINGS, csvStyle: 'swiss', quietHours: { from: '22:00', to: '07:00' } },
  terms: { ...NO_TERMS, homeCurrency: 'EUR', typedRates: [{ from: 'USD', to: 'EUR', rate: 0.9, at: NOW }] },
  baskets: { all: [{ id: crypto.randomUUID(), name: 'Hall', target: price, told: null, isOwed: false }] },
  listTemplates: { byShop: { [shop]: { selector: 'li', span: 1 } } },
};

const LEFT_OUT = {
  secret: ['secrets', 'channels'],
  'agreed to in this browser only': ['automaticBackups', 'browsing', 'seen', 'rateFeed'],
  'deleted by the user': ['deleted', 'deletedPasts'],
  'work under way': ['sites', 'round', 'import', 'pendingReadings', 'checkRun'],
  'about a model, which is not restored': ['usage', 'modelRecords'],
};

function valueNames() {
  const sources = readdirSync('lib', { recursive: true }).filter((path) => path.endsWith('.ts'));
  const calls = sources.flatMap((path) => [
    ...readFileSync(`lib/${path}`, 'utf8').matchAll(/= storedValue\b[^(]*\(\s*([^,]+),/g),
  ]);
  return calls.map(([, name]) => name.replaceAll("'", ''));
}

test('each table and each stored value is backed up, or left out for a reason', () => {
  const stored = [...db.tables.map(({ name }) => name).filter((name) => name !== 'values'), ...valueNames()];
  const decided = [...Object.keys(TABLES), ...Object.keys(VALUES), ...Object.values(LEFT_OUT).flat()];
  expect(stored.sort()).toEqual(decided.sort());
});

test('what is backed up comes back, and no other value is in the file', async () => {
  for (const [name, row] of Object.entries(TABLES)) await db.table(name).add(row);
  for (const [name, value] of Object.entries(VALUES)) await db.values.put(value, name);
  for (const name of valueNames().filter((name) => !(name in VALUES))) await db.values.put({ all: ['private'] }, name);
  const text = await backupText();
  expect(text).not.toContain('private');

  await clearDatabase();
  await importText(text);
  for (const [name, row] of Object.entries(TABLES)) expect(await db.table(name).toArray(), name).toMatchObject([row]);
  for (const [name, value] of Object.entries(VALUES)) expect(await db.values.get(name), name).toEqual(value);
});
