import { isSiteAllowed } from '@/lib/browser/sites';
import type { ListWatch } from '@/lib/core/list-watch/watch';
import type { Settings } from '@/lib/core/settings';
import { getListWatch, listListWatches, updateListWatch } from '@/lib/storage/list-watches';
import { settings } from '@/lib/storage/settings';
import type { Job, JobSource } from '../checks/job';
import { checkList } from './check';
import { listDueAt } from './schedule';

/** Brings `allowed` in step with the browser's permissions. */
async function inStep(watch: ListWatch): Promise<ListWatch> {
  const allowed = await isSiteAllowed(watch.url);
  if (allowed === watch.allowed) return watch;
  const change = { allowed, requestedAt: null };
  await updateListWatch(watch.id, change);
  return { ...watch, ...change };
}

function jobOf(watch: ListWatch, overall: Settings, now: number): Job {
  const { id, url, allowed, requestedAt, lastCheck, createdAt } = watch;
  return {
    id,
    url,
    allowed,
    due: listDueAt(watch, overall, now),
    awaitedSince: requestedAt ?? (lastCheck ? null : createdAt),
    run: (signal) => checkList(watch, signal),
    putOff: async () => requestedAt === null || updateListWatch(id, { requestedAt: null }),
  };
}

export const listJobs: JobSource = {
  async all(now) {
    const [watches, overall] = await Promise.all([listListWatches(), settings.get()]);
    return Promise.all(watches.map(async (watch) => jobOf(await inStep(watch), overall, now)));
  },
  async one(id, now) {
    const watch = await getListWatch(id);
    return watch && jobOf(await inStep(watch), await settings.get(), now);
  },
};
