import { exportJobs } from '../lists/export-jobs';
import { listJobs } from '../lists/list-jobs';
import type { JobSource } from './job';
import { rateJobs } from './rate-jobs';
import { watchJobs } from './watch-jobs';

export const JOB_SOURCES: JobSource[] = [watchJobs, listJobs, exportJobs, rateJobs];
