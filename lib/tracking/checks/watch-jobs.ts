import type { Settings } from '@/lib/core/settings';
import type { Watch } from '@/lib/core/watch';
import { settings } from '@/lib/storage/settings';
import { getWatch, updateWatches } from '@/lib/storage/watches';
import { currentWatches } from '../site-access';
import { check } from './check';
import type { Job, JobSource } from './job';
import { dueAt } from './schedule';

function awaitedSince({ requestedAt, check, failures, createdAt }: Watch): number | null {
  if (check.state === 'confirming' && check.seenBy === 'user') return requestedAt ?? check.seen.lastAt;
  return requestedAt ?? (check.state === 'starting' && failures === 0 ? createdAt : null);
}

function jobOf(watch: Watch, schedule: Settings, now: number): Job {
  const { id, url, allowed, requestedAt } = watch;
  return {
    id,
    url,
    allowed,
    due: dueAt(watch, schedule, now),
    awaitedSince: awaitedSince(watch),
    run: (signal) => check(watch, signal),
    putOff: async () => requestedAt === null || updateWatches([id], () => ({ requestedAt: null })),
  };
}

export const watchJobs: JobSource = {
  async all(now) {
    const [watches, schedule] = await Promise.all([currentWatches(), settings.get()]);
    return watches.map((watch) => jobOf(watch, schedule, now));
  },
  async one(id, now) {
    const [watch, schedule] = await Promise.all([getWatch(id), settings.get()]);
    return watch && jobOf(watch, schedule, now);
  },
};
