import { afterAll, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { browser } from 'wxt/browser';
import { scoreOf, withCheckedAnswers } from '@/lib/core/model-record';
import { setupHandlers } from '@/lib/llm/setup-handlers';
import { TRAPS } from '@/lib/llm/test-pages';
import { db } from '@/lib/storage/database';
import { isModelProven, recordOf, updateRecord } from '@/lib/storage/model-records';
import { secrets, settings } from '@/lib/storage/settings';
import { noteProblem, usageAt } from '@/lib/storage/usage';
import { fails, ModelServer, passesTest, pointsAt } from '@/tests/shop/model-server';

const server = new ModelServer();
beforeAll(() => server.start());
afterAll(() => server.stop());
beforeEach(async () => {
  await Promise.all(db.tables.map((table) => table.clear()));
  browser.permissions.contains = vi.fn(async () => true);
  server.script(passesTest);
});

const ask = (name, input) => setupHandlers[name].run(setupHandlers[name].input.parse(input));
const score = async () => scoreOf(await recordOf(server.endpoint));
async function test(traps = TRAPS, model = server.endpoint) {
  for (const trap of traps) await ask('testModel', { model, trap });
}

it('trusts a model only once it is on and has finished the test', async () => {
  await ask('turnModelOn', server.endpoint);
  await test(TRAPS.slice(0, -1));
  expect([await score(), await isModelProven()]).toEqual([null, false]);
  await test();
  expect([await score(), await isModelProven()]).toEqual([{ right: 10, total: 10, isProven: true }, true]);

  await ask('turnModelOn', { ...server.endpoint, key: 'renewed' });
  expect(await isModelProven()).toBe(true);
  await ask('turnModelOn', { ...server.endpoint, name: 'large' });
  expect(await isModelProven()).toBe(false);
});

it.each([
  ['the first amount', /^[^<]*\d[.,]\d\d|Kč|円/],
  ['nothing', /^$/],
])('fails a model that takes %s for the price', async (_, price) => {
  server.script(pointsAt({ name: /<h1>/, price, availability: /stock|Sold|在庫/ }));
  await test();
  expect((await score()).right).toBeLessThanOrEqual(1);
});

it('keeps the score through a test that breaks off, and counts a page that is sent twice once', async () => {
  await test([TRAPS[0], ...TRAPS]);
  await settings.update({ dailyModelCalls: 14 });
  server.script(pointsAt({}));
  await test();
  expect(await score()).toEqual({ right: 10, total: 10, isProven: true });
});

it('takes trust away for wrong answers on real pages, and gives it back for right ones', async () => {
  await test();
  const check = (isRight) => updateRecord(server.endpoint, (record) => withCheckedAnswers(record, [isRight]));
  await check(false);
  expect((await score()).isProven).toBe(true);
  await check(false);
  expect(await score()).toEqual({ right: 10, total: 12, isProven: false });
  for (let count = 0; count < 8; count++) await check(true);
  expect(await score()).toEqual({ right: 18, total: 20, isProven: true });
});

it('does not turn a model on whose key is refused', async () => {
  server.script(fails(401, { message: 'Invalid API Key' }));
  expect((await ask('turnModelOn', server.endpoint)).problem).toEqual({ kind: 'key', detail: 'Invalid API Key' });
  expect((await secrets.get()).model).toBeNull();
});

it("clears an old problem with a good test of the model that is on, and not of another's", async () => {
  await ask('turnModelOn', server.endpoint);
  await noteProblem({ kind: 'quota' });
  await test([TRAPS[0]], { ...server.endpoint, key: 'other' });
  expect((await usageAt(Date.now())).problem).toEqual({ kind: 'quota' });
  await test([TRAPS[0]]);
  expect((await usageAt(Date.now())).problem).toBeNull();
});

it('sends nothing over plain http to the internet, or without consent', async () => {
  const fetched = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('Nothing may be fetched.'));
  const exposed = { ...server.endpoint, baseUrl: 'http://models.test/v1' };
  for (const name of ['listModels', 'turnModelOn'])
    expect((await ask(name, exposed)).problem).toEqual({ kind: 'exposed' });
  browser.permissions.contains.mockResolvedValue(false);
  expect((await ask('turnModelOn', server.endpoint)).problem).toEqual({ kind: 'notAllowed' });
  expect(fetched).not.toHaveBeenCalled();
  fetched.mockRestore();
});
