import type { JobSource } from './job';
import { watchJobs } from './watch-jobs';

export const JOB_SOURCES: JobSource[] = [watchJobs];
