import * as z from 'zod';
import { handler } from '@/lib/browser/requests';
import { isSiteAllowed } from '@/lib/browser/sites';
import { knownRowSchema, levelSchema } from '@/lib/core/list-watch/row';
import { listPreferencesSchema, listWatchSchema, newListWatch } from '@/lib/core/list-watch/watch';
import { atomically } from '@/lib/storage/database';
import {
  getListWatch,
  mergeList,
  removeList,
  rowsOf,
  saveRows,
  updateListWatch,
  wholeList,
} from '@/lib/storage/list-watches';
import { paceOf } from '@/lib/storage/sites';
import { thenCatchUp } from '../catch-up';
import { siteOf, waitsUntil } from '../checks/pace';
import { giveBackSites } from '../site-access';
import { addListWatch, watchAsList } from './add';
import { listRequestSchema } from './all-pages-port';

const idSchema = z.object({ id: z.string() });

export const listHandlers = {
  watchList: handler({
    input: listRequestSchema.extend({ name: listPreferencesSchema.shape.name }),
    async run({ url, mark, isPrivate, ...fields }) {
      const access = { allowed: await isSiteAllowed(url), trust: isPrivate ? 'private' : 'confirmed' } as const;
      return thenCatchUp(addListWatch(newListWatch(url, mark, Date.now(), { ...fields, ...access })));
    },
  }),
  watchAsList: handler({ input: idSchema, run: ({ id }) => thenCatchUp(watchAsList(id, Date.now())) }),
  editList: handler({
    input: listPreferencesSchema.partial().extend(idSchema.shape),
    // A new limit shows at once, and may be what a list that was too long needs.
    run: ({ id, ...change }) =>
      thenCatchUp(
        atomically(async () => {
          const isNewLimit = change.pageLimit !== undefined && change.pageLimit !== (await getListWatch(id))?.pageLimit;
          await updateListWatch(id, { ...change, ...(isNewLimit && { lastCheck: null, failures: 0 }) });
        }),
      ),
  }),
  checkList: handler({
    input: idSchema,
    async run({ id }) {
      const [watch, now] = [await getListWatch(id), Date.now()];
      if (!watch?.allowed) return { isPutOff: false };
      const isPutOff = waitsUntil(await paceOf(siteOf(watch.url)), now) > now;
      if (!isPutOff) await thenCatchUp(updateListWatch(id, { requestedAt: now }));
      return { isPutOff };
    },
  }),
  /** The user has found that the list's filters work, and that it has really grown. */
  acceptStrays: handler({
    input: idSchema,
    run: ({ id }) =>
      atomically(async () => {
        const lastRun = (await getListWatch(id))?.lastRun;
        if (!lastRun) return;
        await saveRows((await rowsOf(id)).flatMap(({ isStray, ...row }) => (isStray ? row : [])));
        // A check that is under way has the rows as they were, and gives up once it sees another last check.
        await updateListWatch(id, {
          lastRun: { ...lastRun, hasLostFilter: false },
          lastCheck: { at: Date.now(), outcome: 'complete' },
        });
      }),
  }),
  /** Returns all that it took away, for `restoreList`. */
  deleteList: handler({
    input: idSchema,
    async run({ id }) {
      const taking = atomically(async () => {
        const whole = await wholeList(id);
        await removeList(id);
        return whole;
      });
      const removed = await thenCatchUp(taking);
      if (removed) await giveBackSites([removed.watch.url]);
      return removed;
    },
  }),
  restoreList: handler({
    input: z.object({ watch: listWatchSchema, rows: z.array(knownRowSchema), levels: z.array(levelSchema) }),
    run: async (list) => void (await thenCatchUp(mergeList(list))),
  }),
};
