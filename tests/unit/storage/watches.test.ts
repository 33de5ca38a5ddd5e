import { expect, test } from 'vitest';
import { summarize } from '@/lib/core/history';
import { newWatch } from '@/lib/core/new-watch';
import { DAY, HOUR } from '@/lib/core/time';
import { watchSchema } from '@/lib/core/watch';
import { listActivity, logActivity, MAX_ACTIVITY } from '@/lib/storage/activity';
import { checkProgress, requestChecks } from '@/lib/storage/check-requests';
import { db } from '@/lib/storage/database';
import { deleteWatches, forgetLongDeleted, listDeleted, restoreWatches } from '@/lib/storage/deleted';
import { changeHistory, historyOf } from '@/lib/storage/history';
import { addWatches, countWatches, editWatches, findWatch, updateWatches } from '@/lib/storage/watches';
import { ingest } from '@/lib/tracking/ingest/ingest';
import { recordClick, watchOffer } from '@/lib/tracking/watch';
import { eur, readingOf, START, sceneOf, watching } from '../tracking/scene';

test('an unchanged price extends the last entry, and the summary follows the history', async () => {
  const lamp = await watching(50);
  await lamp.prices(50, 60, 45, 45);
  const history = await historyOf(lamp.id);
  const hours = history.map(({ firstAt, lastAt }) => [(firstAt - START) / HOUR, (lastAt - START) / HOUR]);
  expect(hours).toEqual([
    [0, 1],
    [2, 2],
    [3, 4],
  ]);
  const { summary } = watchSchema.parse(await lamp.watch());
  expect(summary).toMatchObject({ first: eur(50), lowest: eur(45), highest: eur(60), recent: [50, 60, 45] });
  expect(summary).toEqual(summarize(history));
});

test('a reading that is silent on stock extends the last entry too', async () => {
  const lamp = await watching(50);
  await lamp.check(readingOf(50, { availability: null }));
  expect(await historyOf(lamp.id)).toMatchObject([{ availability: 'InStock', lastAt: lamp.now() }]);
});

test('a clock that is set back does not reorder the history', async () => {
  const lamp = await watching(50);
  await recordClick(readingOf(51), 5, START - HOUR);
  expect(await lamp.history()).toEqual([50, 51]);
});

test('the name follows the page until the user gives one, and again once they clear it', async () => {
  const lamp = await watching(50);
  const nameAfter = async (name) => (await lamp.check(readingOf(50, { name }))).name;
  expect(await nameAfter('Arc Lamp, brass')).toBe('Arc Lamp, brass');
  await editWatches([{ id: lamp.id, name: 'For the hall' }]);
  expect([await nameAfter('Arc Lamp'), (await lamp.watch()).lastCheck.outcome]).toEqual(['For the hall', 'price']);
  await editWatches([{ id: lamp.id, name: ' ' }]);
  expect((await lamp.watch()).name).toBe('Arc Lamp');
});

test('the user’s own fields are kept through a reading that lacks them', async () => {
  const lamp = await watching(50, { custom: { material: { value: 'Brass', source: 'pick' } } });
  expect((await lamp.check(readingOf(50))).custom).toEqual({ material: 'Brass' });
});

test('variants and conditions of one page are offers of their own', async () => {
  const offers = [{ variantId: '1' }, { variantId: '2' }, { variantId: '1', condition: 'used' }, { variant: 'Large' }];
  const watches = [];
  for (const offer of [...offers, ...offers]) watches.push(await watching(50, offer));
  expect(await countWatches()).toBe(4);
  const found = await findWatch(
    readingOf(9, { variantId: '2', url: 'https://www.lamps.test/arc/?variant=2&utm_source=x' }),
  );
  expect([found.id, await findWatch(readingOf(9, { variantId: '3' }))]).toEqual([watches[1].id, undefined]);
});

test('an imported address becomes the watch of the offer that it shows, and is not added twice', async () => {
  const row = () => newWatch('http://lamps.test/arc', START, { name: 'Gift', renamed: true });
  const [{ id }, ...doubles] = await addWatches([row(), row()]);
  const watch = await watchOffer(readingOf(50, { variantId: '7' }), { pick: null, allowed: true }, START);
  expect(watch).toMatchObject({
    id,
    name: 'Gift',
    variantId: '7',
    check: { state: 'starting' },
    url: 'https://lamps.test/arc',
  });
  expect([doubles, await addWatches([row()])]).toEqual([[], []]);
});

test('undo brings back all that removing took, and a late check brings back nothing', async () => {
  const lamp = await watching(50);
  await lamp.prices(40);
  for (const _click of [1, 2]) await deleteWatches([lamp.id], START);
  await ingest(lamp.id, { outcome: 'price', reading: readingOf(30) }, { via: 'fetch', at: lamp.now() });
  expect([await countWatches(), await lamp.history()]).toEqual([0, []]);
  await restoreWatches([lamp.id]);
  expect([await lamp.history(), await lamp.alerts()]).toEqual([[50, 40], ['drop 40']]);
});

test('undo after watching anew gives the new watch the old history', async () => {
  const old = await watching(50);
  await editWatches([{ id: old.id, notes: 'For the hall' }]);
  await deleteWatches([old.id], START);
  const { id } = await watchOffer(readingOf(45), { pick: null, allowed: true }, START + DAY);
  await restoreWatches([old.id]);
  expect([await countWatches(), await sceneOf(id).history(), await listDeleted()]).toEqual([1, [50, 45], []]);
  expect(await sceneOf(id).watch()).toMatchObject({ notes: 'For the hall', summary: { highest: eur(50) } });
});

test('a deleted watch is kept for 30 days, and then nothing of it is', async () => {
  const lamp = await watching(50);
  await deleteWatches([lamp.id], START);
  await forgetLongDeleted(START + 30 * DAY);
  expect(await listDeleted()).toHaveLength(1);
  await forgetLongDeleted(START + 31 * DAY);
  expect(JSON.stringify(await Promise.all(db.tables.map((table) => table.toArray())))).not.toContain(lamp.id);
});

test('a bad point that is removed is no longer the highest, nor the start of a drop', async () => {
  const lamp = await watching(50);
  await lamp.prices(90);
  const bad = (await historyOf(lamp.id))[1];
  await changeHistory(lamp.id, [bad], []);
  await lamp.prices(50);
  expect([(await lamp.watch()).summary.highest, await lamp.alerts()]).toEqual([eur(50), []]);
  await changeHistory(lamp.id, [], [bad]);
  expect((await lamp.watch()).summary.highest).toEqual(eur(90));
});

test('a click on a page that is not watched leaves only its shop', async () => {
  await recordClick(readingOf(50), 12, START);
  expect(await listActivity()).toMatchObject([{ shop: 'lamps.test', watchId: null, via: 'click', durationMs: 12 }]);
  expect(JSON.stringify(await Promise.all(db.tables.map((table) => table.toArray())))).not.toMatch(/arc/i);
});

test('the activity log drops its oldest entries', async () => {
  await db.activity.bulkAdd(Array.from({ length: MAX_ACTIVITY }, (_, at) => ({ id: `${at}`, at })));
  await logActivity({ at: MAX_ACTIVITY });
  const log = await listActivity();
  expect([log.length, log[0].at, log.at(-1).at]).toEqual([MAX_ACTIVITY, MAX_ACTIVITY, 1]);
});

test('progress counts the checks that were asked for', async () => {
  const ids = (await addWatches(['a', 'b', 'c'].map((path) => newWatch(`https://lamps.test/${path}`, START)))).map(
    ({ id }) => id,
  );
  const finish = (done) => updateWatches(done, () => ({ requestedAt: null }));
  await requestChecks(ids.slice(0, 2), START);
  await finish(ids.slice(0, 1));
  await requestChecks(ids.slice(2), START);
  expect(await checkProgress()).toEqual({ done: 1, total: 3 });
  await finish(ids);
  expect(await checkProgress()).toBeNull();
});

test('a new product at a watched address gets a watch of its own', async () => {
  await watching(50);
  const tray = await watching(20, { name: 'Oak Tray' });
  await tray.prices(21);
  expect([await countWatches(), await tray.history()]).toEqual([2, [20, 21]]);
});
