import * as z from 'zod';
import { handler } from '@/lib/browser/requests';
import { alertRuleSchema } from '@/lib/core/alert-rule';
import { observationSchema } from '@/lib/core/observation';
import { settingsSchema } from '@/lib/core/settings';
import { watchEditSchema } from '@/lib/core/watch';
import { deleteWatches, forgetDeleted, restoreWatches } from '@/lib/storage/deleted';
import { changeHistory } from '@/lib/storage/history';
import { settings } from '@/lib/storage/settings';
import { editWatches } from '@/lib/storage/watches';
import { catchUp, thenCatchUp } from './catch-up';
import { comparisonHandlers } from './comparison-handlers';
import { setRule } from './set-rule';
import { giveBackSites } from './site-access';

const idsSchema = z.object({ ids: z.array(z.string()) });

/** The user's own changes to watches, histories and settings. */
export const editHandlers = {
  editWatches: handler({
    input: z.array(watchEditSchema.extend({ id: z.string() })),
    run: (edits) => thenCatchUp(editWatches(edits)),
  }),
  setRule: handler({
    input: idsSchema.extend({ rule: alertRuleSchema }),
    run: async ({ ids, rule }) => ({ alreadyMet: await setRule(ids, rule) }),
  }),
  deleteWatches: handler({
    input: idsSchema,
    async run({ ids }) {
      const deleted = await deleteWatches(ids, Date.now());
      return { givenBack: await thenCatchUp(giveBackSites(deleted.map(({ url }) => url))) };
    },
  }),
  restoreWatches: handler({ input: idsSchema, run: ({ ids }) => thenCatchUp(restoreWatches(ids)) }),
  forgetDeleted: handler({ input: idsSchema, run: ({ ids }) => forgetDeleted(ids) }),
  removeEntry: handler({ input: observationSchema, run: (entry) => changeHistory(entry.watchId, [entry], []) }),
  restoreEntry: handler({ input: observationSchema, run: (entry) => changeHistory(entry.watchId, [], [entry]) }),
  ...comparisonHandlers,
  saveSettings: handler({
    input: settingsSchema.partial(),
    run: async (change) => void (await thenCatchUp(settings.update(change))),
  }),
  /** An import is stored by a worker of its own. */
  afterImport: handler({ input: z.null(), run: catchUp }),
};
