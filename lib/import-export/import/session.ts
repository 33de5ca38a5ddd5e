// One import, as it runs in a worker of its own: parsing and storing a large backup would freeze a page.
import { mergeIncoming } from '@/lib/storage/backup';
import { noteImport } from '@/lib/storage/last-import';
import type { Added } from '@/lib/storage/merge-watches';
import { type Problem, Refused } from '../problem';
import type { Choices, Plan } from './plan';
import { planFile, planText } from './plan-file';
import { type Preview, previewOf } from './preview';

/** A file, or pasted text. */
export type ImportSource = File | string;

export type ImportReport =
  { step: 'preview'; preview: Preview } | { step: 'done'; added: Added } | { step: 'failed'; problem: Problem };

function problemOf(error: unknown): Problem {
  if (error instanceof Refused) return error.problem;
  // The database wraps the browser's error in its own, and quotes it.
  return /quota|no.space/i.test(String(error)) ? ['importDiskFull'] : ['importFailed', String(error)];
}

function failure(error: unknown): ImportReport {
  return { step: 'failed', problem: problemOf(error) };
}

export class ImportSession {
  private plan?: Promise<Plan>;

  /** Works out what importing would do, and stores nothing. */
  preview(source: ImportSource, choices: Choices): Promise<ImportReport> {
    const now = Date.now();
    this.plan =
      typeof source === 'string'
        ? planText(source, '', now, choices)
        : planFile(source, now, choices, navigator.language);
    return this.plan.then(previewOf).then((preview) => ({ step: 'preview', preview }), failure);
  }

  /** Stores what the last preview showed. */
  commit(onPercent: (percent: number) => void): Promise<ImportReport> {
    return this.store(onPercent).then((added) => ({ step: 'done', added }), failure);
  }

  private async store(onPercent: (percent: number) => void): Promise<Added> {
    if (!this.plan) throw new Error('Nothing has been previewed.');
    const { incoming } = await this.plan;
    await noteImport('started');
    let percent = 0;
    return mergeIncoming(incoming, (share) => {
      if (Math.floor(share * 100) === percent) return;
      percent = Math.floor(share * 100);
      onPercent(percent);
    });
  }
}
