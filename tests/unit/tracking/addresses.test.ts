import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { DAY } from '@/lib/core/time';
import { listWatches, updateWatches } from '@/lib/storage/watches';
import { findingOf } from '@/lib/tracking/finding';
import { ingest } from '@/lib/tracking/ingest/ingest';
import { recordClick } from '@/lib/tracking/watch';
import { importText } from '../import-export/support';
import { eur, readingOf, START, watching } from './scene';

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
