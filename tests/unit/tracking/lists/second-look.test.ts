import { expect, it, vi } from 'vitest';
import { DEFAULT_LIST_RULE } from '@/lib/core/list-watch/rule';
import { DAY, MINUTE } from '@/lib/core/time';
import { updateListWatch } from '@/lib/storage/list-watches';
import { listDueAt } from '@/lib/tracking/lists/schedule';
import { eur, rowOf, watchingList } from './scene';

const BIKES = ['Ridge', 'Harbour', 'Kiln'].map((name) => rowOf(name));
const HELD = { outcome: 'rechecking', changes: [], alerts: [] };
const NOTHING = { ...HELD, outcome: 'complete' };

async function watchingBikes(fields = {}) {
  const list = await watchingList(fields);
  await list.run([BIKES]);
  return list;
}

it.each([
  ['a new row', [...BIKES, rowOf('Trike')], 'new Trike'],
  ['a drop', BIKES.with(0, rowOf('Ridge', 80)), 'drop Ridge'],
])('tells of %s once a second look, a minute later, finds it too', async (_, rows, change) => {
  const list = await watchingBikes();
  expect(await list.look([rows])).toEqual(HELD);
  const watch = await list.watch();
  expect(listDueAt(watch, { intervalHours: 6 }, watch.lastCheck.at)).toBe(watch.lastCheck.at + MINUTE);
  expect(await list.look([BIKES])).toEqual(NOTHING);
  expect(await list.look([rows])).toEqual(HELD);
  expect(await list.look([rows])).toMatchObject({ changes: [change], alerts: [{ kind: 'list' }] });
});

it.each([
  ['finds the news too', [[...BIKES, rowOf('Trike')]]],
  ['fails', ['error']],
])(
  'takes the second look of a requested check at once, even while paused, and none after one that %s',
  async (_, pages) => {
    const list = await watchingBikes({ paused: true });
    const dueAt = async (now) => listDueAt(await list.watch(), { intervalHours: 6 }, now);
    await updateListWatch(list.id, { requestedAt: 1 });
    expect(await list.look([[...BIKES, rowOf('Trike')]])).toEqual(HELD);
    expect(await dueAt(2)).toBe(2);
    await list.look(pages);
    expect(await dueAt(3)).toBeNull();
  },
);

it('tells of a true row among unlabelled adverts that rotate, and keeps none of those', async () => {
  const list = await watchingBikes();
  await list.look([[rowOf('Pump', 9), rowOf('Trike'), ...BIKES]]);
  expect((await list.look([[rowOf('Lock', 8), rowOf('Trike'), ...BIKES]])).changes).toEqual(['new Trike']);
  expect((await list.watch()).lastRun).toMatchObject({ order: { length: 4 }, lowest: eur(100) });
});

it('leaves what only the second look finds to the next check', async () => {
  const list = await watchingBikes();
  const later = [rowOf('Tandem'), rowOf('Trike'), ...BIKES.with(0, rowOf('Ridge', 80))];
  await list.look([[rowOf('Trike'), ...BIKES]]);
  expect((await list.look([later])).changes).toEqual(['new Trike']);
  expect((await list.run([later])).changes).toEqual(['drop Ridge', 'new Tandem']);
});

it.each([
  ['link', (visit) => rowOf('Trike', 100, { url: `https://bikes.test/go/${visit}` })],
  ['name', (visit) => ({ ...rowOf('Trike'), name: `Trike, ${visit} minutes left` })],
])('knows a row whose %s differs between the looks', async (_, trike) => {
  const list = await watchingBikes();
  await list.look([[trike(9), ...BIKES]]);
  expect((await list.look([[trike(8), ...BIKES]])).alerts).toHaveLength(1);
});

it.each([
  ['the shop has refused one', ['blocked'], MINUTE],
  ['the browser was closed', null, DAY],
])('takes the next run for the second look, and looks again at the rest, where %s', async (_, failing, wait) => {
  const list = await watchingBikes();
  const later = [rowOf('Tandem'), rowOf('Trike'), ...BIKES];
  await list.look([later.slice(1)]);
  if (failing) await list.look(failing);
  expect(await list.look([later], { wait })).toMatchObject({ outcome: 'rechecking', changes: ['new Trike'] });
  expect(await list.look([later])).toMatchObject({ outcome: 'complete', changes: ['new Tandem'] });
});

it('spares the shop a second look at what would not be told, unless a price has jumped', async () => {
  const list = await watchingBikes({ rule: { ...DEFAULT_LIST_RULE, highestPrice: eur(50) } });
  const rows = [rowOf('Ridge', 110), rowOf('Harbour', 90), rowOf('Kiln'), rowOf('Trike')];
  expect((await list.look([rows])).changes).toEqual(['drop Harbour', 'new Trike', 'rise Ridge']);
  expect(await list.look([rows.with(0, rowOf('Ridge', 1100))])).toEqual(HELD);
});

it("asks for a missing row's page only in the second look", async () => {
  const [list, rest] = [await watchingList({ pageLimit: 1 }), [rowOf('Tandem')]];
  const probe = vi.fn(async () => 200);
  for (const rows of [BIKES, BIKES.slice(1)]) await list.run([rows, rest]);
  await list.run([[rowOf('Trike'), ...BIKES.slice(1)], rest], { probe });
  expect(probe.mock.calls).toEqual([[BIKES[0].url]]);
});

it('looks a third time at a filter that only the second look finds lost', async () => {
  const list = await watchingBikes();
  const catalogue = [...BIKES, ...Array.from({ length: 30 }, (_, n) => rowOf(`Tent ${n}`))];
  await list.look([[rowOf('Trike'), ...BIKES]]);
  expect(await list.look([catalogue])).toEqual(HELD);
  expect(await list.look([BIKES])).toEqual(NOTHING);
});

it("leaves a placeholder out of the list's lowest price while other news waits", async () => {
  const list = await watchingBikes();
  const withPlaceholder = BIKES.with(0, rowOf('Ridge', 1));
  await list.look([[...withPlaceholder, rowOf('Trike')]]);
  await list.look([[...withPlaceholder.with(1, rowOf('Harbour', 80)), rowOf('Trike')]]);
  expect((await list.watch()).lastRun.lowest).toEqual(eur(100));
});
