import * as z from 'zod';
import { handler } from '@/lib/browser/requests';
import { stayAwake } from '@/lib/browser/stay-awake';
import { endpointSchema, type ModelChoice, modelChoiceSchema } from '@/lib/core/model';
import { isSameSetup } from '@/lib/core/model-identity';
import { withTestResult } from '@/lib/core/model-record';
import { forgetRecords, updateRecord } from '@/lib/storage/model-records';
import { secrets } from '@/lib/storage/settings';
import { noteProblem } from '@/lib/storage/usage';
import { completeWith, connectionTo } from './complete';
import { attempt } from './problem';
import { TEST_PAGES, TRAPS, type Trap } from './test-pages';
import { passes } from './test-question';

async function test(model: ModelChoice, trap: Trap): Promise<void> {
  const isRight = await passes(completeWith(model), TEST_PAGES[trap]);
  await updateRecord(model, (record) => withTestResult(record, TRAPS.indexOf(trap), TRAPS.length, isRight));
  if (isSameSetup(model, (await secrets.get()).model)) await noteProblem(null);
}

async function turnOn(model: ModelChoice): Promise<void> {
  // Only a question proves the key and the name: some servers list their models for anyone.
  await passes(completeWith(model), TEST_PAGES.instalment);
  await updateRecord(model, (record) => ({ ...record, since: Date.now() }));
  await Promise.all([secrets.update({ model }), noteProblem(null)]);
}

/** What the Model page asks of the worker. */
export const setupHandlers = {
  listModels: handler({
    input: endpointSchema,
    run: (endpoint) => attempt(stayAwake(connectionTo(endpoint).then(({ listModels }) => listModels()))),
  }),

  // A page at a time: a slow model's whole test would outlast the time that a browser gives to one request.
  testModel: handler({
    input: z.object({ model: modelChoiceSchema, trap: z.enum(TRAPS) }),
    run: ({ model, trap }) => attempt(test(model, trap)),
  }),

  turnModelOn: handler({ input: modelChoiceSchema, run: (model) => attempt(turnOn(model)) }),

  turnModelOff: handler({
    input: z.null(),
    async run() {
      await Promise.all([secrets.update({ model: null }), noteProblem(null), forgetRecords()]);
    },
  }),
};
