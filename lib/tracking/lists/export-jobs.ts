import { isSiteAllowed } from '@/lib/browser/sites';
import type { Job, JobSource } from '../checks/job';

/** The exports that wait or run. They are in memory only: a worker that dies closes their ports, and the page says so. */
export const openExports = new Map<string, Omit<Job, 'allowed'>>();

async function withAccess(job: Omit<Job, 'allowed'>): Promise<Job> {
  const allowed = await isSiteAllowed(job.url);
  if (!allowed) await job.putOff();
  return { ...job, allowed, due: allowed ? job.due : null };
}

export const exportJobs: JobSource = {
  all: () => Promise.all([...openExports.values()].map(withAccess)),
  async one(id) {
    const job = openExports.get(id);
    return job && withAccess(job);
  },
};
