import { expect, it } from 'vitest';
import { clearDatabase } from '@/lib/storage/database';
import { listListWatches, wholeList } from '@/lib/storage/list-watches';
import { rowOf, watchingList } from '../tracking/lists/scene';
import { backupText, importText, plan } from './support';

const rows = (price) => [[rowOf('Tandem', price), rowOf('Trike', 70)]];
const restore = (text) => importText(text, 'backup.json');
const pastOf = async (id) => (await wholeList(id)).rows[0].history.map(({ kind, price }) => `${kind} ${price.units}`);

async function listWithAPast() {
  const list = await watchingList({ pageLimit: 9 });
  for (const price of [100, 90]) await list.run(rows(price));
  return list;
}

it('a backup brings a list back whole, but not the trust in its address', async () => {
  const { id } = await listWithAPast();
  const [before, text] = [await wholeList(id), await backupText()];
  await clearDatabase();
  await restore(text);
  await restore(text);
  const untrusted = { allowed: false, trust: 'imported', lastCheck: null };
  expect(await wholeList(id)).toEqual({ ...before, watch: { ...before.watch, ...untrusted } });
});

it('an older backup undoes nothing', async () => {
  const list = await listWithAPast();
  const text = await backupText();
  await list.run(rows(80));
  const before = await wholeList(list.id);
  await restore(text);
  expect(await wholeList(list.id)).toEqual(before);
});

it('a list that was watched anew gains its past, and no news comes of that', async () => {
  const old = await watchingList();
  await old.run([[rowOf('Tandem', 100), rowOf('Unicycle')]]);
  const text = await backupText();
  const anew = await watchingList();
  await anew.run(rows(90), { wait: 1e9 });
  await restore(text);
  expect(await listListWatches()).toHaveLength(1);
  expect(await pastOf(anew.id)).toEqual(['first 100', 'repriced 90']);
  for (const _ of [1, 2]) expect(await anew.run(rows(90))).toMatchObject({ changes: [], alerts: [] });
});

it('a list that is damaged or at an address that acts is left out, and so is a picture that acts', async () => {
  await listWithAPast();
  const backup = JSON.parse(await backupText());
  const [list] = backup.listWatches;
  const pictured = { ...list, rows: [{ ...list.rows[0], image: 'https://bikes.test/cart/add?id=1' }] };
  backup.listWatches = [{ ...list, pageLimit: 101 }, { ...list, url: 'https://bikes.test/checkout' }, pictured];
  const { incoming, skipped } = await plan(JSON.stringify(backup), 'backup.json');
  expect(skipped.map(({ problem }) => problem)).toEqual([['skipDamagedList', 'pageLimit'], ['skipActing']]);
  expect(incoming.listWatches.map(({ rows }) => rows[0].image)).toEqual([null]);
});
