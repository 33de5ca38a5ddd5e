import { expect, test } from 'vitest';
import { isOpened } from '@/lib/core/check-access';
import { DAY } from '@/lib/core/time';
import { clearDatabase } from '@/lib/storage/database';
import { listWatches, updateWatches } from '@/lib/storage/watches';
import { failure, findingOf } from '@/lib/tracking/finding';
import { healthOf } from '@/lib/tracking/health';
import { ingest } from '@/lib/tracking/ingest/ingest';
import { recordClick } from '@/lib/tracking/watch';
import { backupText, importText } from '../import-export/support';
import { eur, groupOf, readingOf, START, sceneOf, watching } from './scene';

async function importAndRead(text, url) {
  await importText(text, 'list.txt');
  const watch = (await listWatches()).find(({ pageName }) => pageName === null);
  await ingest(watch.id, findingOf(watch, readingOf(64, { url })), { via: 'fetch', at: START });
}

test('an imported address follows its shop to https and “www.”', async () => {
  await importAndRead('http://lamps.test/arc', 'https://www.lamps.test/arc');
  expect(await listWatches()).toMatchObject([{ url: 'https://www.lamps.test/arc' }]);
});

test('an address that redirects is watched once, however often it is imported', async () => {
  await importAndRead('https://lamps.test/arc hall', 'https://lamps.test/en/arc');
  await importAndRead('https://lamps.test/arc gifts', 'https://lamps.test/en/arc');
  expect(await listWatches()).toMatchObject([{ tags: ['hall', 'gifts'], summary: { lowest: eur(64) } }]);
});

test('a click mends a watch whose shop has moved to “www.”', async () => {
  const lamp = await watching(64);
  await updateWatches([lamp.id], () => ({ lastCheck: { at: START, outcome: 'gone' } }));
  await recordClick(readingOf(64, { url: 'https://www.lamps.test/arc' }), 1, START + DAY);
  expect((await lamp.watch()).url).toBe('https://www.lamps.test/arc');
});

test('an option’s address does not join its page’s, which has yet to be read', async () => {
  const url = 'https://lamps.test/arc?attribute_size=l';
  await importText(`${url}\nhttps://lamps.test/arc`, 'list.txt');
  const watch = (await listWatches()).find((each) => each.url === url);
  await ingest(watch.id, findingOf(watch, readingOf(64, { url, variantId: '7' })), { via: 'fetch', at: START });
  expect(await listWatches()).toHaveLength(2);
});

async function imported(text, name = 'list.txt') {
  await importText(text, name);
  const [{ id }] = await listWatches();
  await updateWatches([id], () => ({ allowed: true }));
  return sceneOf(id);
}

test('a row’s place in a list is no part of its address', async () => {
  await importAndRead('https://lamps.test/table?pos=0', 'https://lamps.test/table');
  await watching(64, { url: 'https://lamps.test/table' });
  expect(await listWatches()).toHaveLength(1);
});

test('an address that goes round in circles without cookies is read in a tab, and one that answers 404 is not', async () => {
  const lamp = await imported('https://lamps.test/arc');
  expect(await lamp.run({ fetch: 404 })).toBe('fetch');
  expect(await lamp.run({ fetch: failure('gone'), tab: readingOf(64) })).toBe('fetch,tab');
  expect(await lamp.history()).toEqual([64]);
});

test('an address that was only ever fetched finds its script’s price without calling that a drop', async () => {
  const lamp = await imported('https://lamps.test/arc');
  await updateWatches([lamp.id], () => ({ createdAt: START }));
  const pages = { fetch: readingOf(100), tab: readingOf(80) };
  await lamp.run(pages);
  await lamp.run(pages, 7 * DAY);
  expect([await lamp.history(), await lamp.alerts()]).toEqual([[100, 80], []]);
});

test('a row that gives its option in words follows that option', async () => {
  const lamp = await imported('URL,Variant,Variant ID\nhttps://lamps.test/arc,Large / Brass,', 'list.csv');
  const groups = (size) => [groupOf('Size', ['Small', 'Large'], size), groupOf('Finish', ['Brass'], 'Brass')];
  const small = readingOf(20, { groups: groups('Small') });
  await lamp.run({
    fetch: small,
    tab: ({ options }) => (options.length ? readingOf(30, { groups: groups('Large') }) : small),
  });
  expect([await lamp.history(), (await lamp.watch()).options[0]]).toEqual([[30], { group: 'Size', label: 'Large' }]);
});

test.each([
  ['a form', readingOf(null, { kind: 'other' })],
  ['a redirect', readingOf(null, { kind: 'other', url: 'https://lamps.test/members' })],
])('after a restore, a shop that shows strangers %s says to open it once', async (_, page) => {
  await watching(64);
  const backup = await backupText();
  await clearDatabase();
  const lamp = await imported(backup, 'backup.json');
  expect(await lamp.run({ fetch: page })).toBe('fetch');
  expect(healthOf(await lamp.watch(), lamp.now())).toMatchObject({ state: 'open-once', remedy: 'open' });
});

test('a watch from a private window gets no cookies and no tab until it is opened in an ordinary one', async () => {
  const lamp = await watching(80, { isPrivate: true });
  const byCookies = (watch) => readingOf(isOpened(watch) ? 80 : 60);
  expect([await lamp.run({ fetch: byCookies }), await lamp.history()]).toEqual(['fetch', [80]]);
  expect(healthOf(await lamp.watch(), lamp.now()).state).toBe('private');
  for (const price of [80, 70]) await lamp.run({ fetch: readingOf(price) });
  expect([await lamp.alerts(), isOpened(await lamp.watch())]).toEqual([['drop 70'], false]);
  await recordClick(readingOf(70), 1, lamp.now());
  expect(isOpened(await lamp.watch())).toBe(true);
});

test('a target in another currency than the shop’s is not met, and needs attention', async () => {
  const lamp = await imported('URL,Target\nhttps://lamps.test/arc,£100', 'list.csv');
  await lamp.run({ fetch: readingOf(90) });
  expect(await lamp.alerts()).toEqual([]);
  expect(healthOf(await lamp.watch(), lamp.now())).toMatchObject({ state: 'other-currency', needsAttention: true });
});
