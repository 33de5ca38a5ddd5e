import { expect, test } from 'vitest';
import { listAlerts } from '@/lib/storage/alerts';
import { countWatches, findWatch } from '@/lib/storage/watches';
import { recordIfWatched, watchOffer } from '@/lib/tracking/watch';
import { groupOf, readingOf, watching } from './scene';

const size = (chosen) => ({ groups: [groupOf('Size', ['Queen', 'King'], chosen)], inTab: { wasTouched: true } });

test('another option of a watched page is another offer', async () => {
  const king = await watching(900, size('King'));
  expect(await recordIfWatched(readingOf(700, size('Queen')), null, king.now())).toBeUndefined();
  await watching(700, size('Queen'));
  expect([await countWatches(), await king.history(), await king.alerts()]).toEqual([2, [900], []]);
});

test('a check follows the chosen option in a tab, and its alert names it', async () => {
  const king = await watching(900, size('King'));
  await king.run({ fetch: readingOf(700, size('Queen')), tab: readingOf(900, size('King')) });
  await king.run({ fetch: readingOf(500, size('Queen')), tab: readingOf(850, size('King')) });
  expect(await listAlerts()).toMatchObject([{ kind: 'drop', option: 'King', price: { units: 850 } }]);
});

test.each([
  ['has the same code', { sku: 'BED' }],
  ['keeps the address’s id', { url: 'https://lamps.test/arc?variant=2', variantId: '2' }],
])('a page that shows another option and %s does not count', async (_, shared) => {
  const king = await watching(900, { ...size('King'), ...shared });
  const queen = readingOf(700, { ...size('Queen'), ...shared });
  await king.run({ fetch: queen, tab: queen });
  expect([(await king.watch()).lastCheck.outcome, await king.history()]).toEqual(['no-price', [900]]);
});

test('waist 32 and length 34 is not waist 34 and length 32', async () => {
  const jeans = (waist, length) => ({
    groups: [groupOf('Waist', ['32', '34'], waist), groupOf('Length', ['32', '34'], length)],
  });
  await watching(60, jeans('32', '34'));
  expect(await findWatch(readingOf(60, jeans('34', '32')))).toBeUndefined();
});

test('a watch with nothing chosen does not become the option that the user looks at', async () => {
  await watching(900, size(null));
  expect(await findWatch(readingOf(900, size('King')))).toBeUndefined();
});

test('an option that is withdrawn is sold out, and back once it returns', async () => {
  const king = await watching(900, size('King'));
  for (const page of [readingOf(null, { ...size('King'), availability: 'OutOfStock' }), readingOf(900, size('King'))]) {
    await king.run({ fetch: page, tab: page });
  }
  expect([await king.history(), await king.alerts()]).toEqual([[900, null, 900], ['restock 900']]);
});

test('a watch whose option is unknown follows the one that the user says, and keeps its history', async () => {
  const unnamed = { source: 'visible', inTab: { wasTouched: true } };
  const bed = await watching(900, unnamed);
  await bed.run({ fetch: readingOf(700, unnamed), tab: readingOf(700, unnamed) });
  await watchOffer(readingOf(880, size('King')), { pick: null, allowed: true, settles: bed.id }, bed.now());
  await bed.run({ fetch: readingOf(700, size('Queen')), tab: readingOf(800, size('King')) });
  expect([await bed.history(), await bed.alerts()]).toEqual([
    [900, 880, 800],
    ['attention null', 'drop 800'],
  ]);
});

test('a variant’s cut is sure when the page gives its own code in place of the product’s', async () => {
  const king = await watching(900, { ...size('King'), variantId: '93', sku: 'BED' });
  const cut = readingOf(800, { ...size('King'), inTab: {}, variantId: '93', sku: 'BED-93' });
  await king.run({ fetch: cut, tab: cut });
  expect(await king.alerts()).toEqual(['drop 800']);
});

test('a first check that finds a range where the user had one price asks which option, and follows no range', async () => {
  const king = await watching(900, { ...size('King'), source: 'visible' });
  for (const low of [700, 500]) {
    const range = readingOf(low, { ...size('King'), isRange: true });
    await king.run({ fetch: range, tab: range });
  }
  expect([await king.history(), (await king.watch()).choice]).toEqual([[900], 'unknown']);
});
