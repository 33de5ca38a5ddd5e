// Kept outside the views, so that an import goes on while the user looks at another one.
import { signal } from '@preact/signals';
import { proxy, type Remote, wrap } from 'comlink';
import { browser } from 'wxt/browser';
import { showFailure } from '@/components/shared/Toast';
import type { Choices } from '@/lib/import-export/import/plan';
import type { Preview } from '@/lib/import-export/import/preview';
import type { ImportReport, ImportSession, ImportSource } from '@/lib/import-export/import/session';
import { lastImport } from '@/lib/storage/last-import';
import { observe } from '@/lib/storage/live';
import { askWatching } from '@/lib/tracking/client';

type Step = { step: 'idle' } | { step: 'reading' } | { step: 'storing'; percent: number } | ImportReport;

export type ImportState = Step & { preview?: Preview };

export const importState = signal<ImportState>({ step: 'idle' });
export const importChoices = signal<Choices>({});

let current: { source: ImportSource; session: Remote<ImportSession>; end: (() => void)[] } | undefined;

function show(step: Step): void {
  importState.value = { ...importState.value, ...step };
}

/** Ending the worker rolls back whatever it has not finished storing. */
export function endImport(): void {
  for (const end of current?.end ?? []) end();
  current = undefined;
  importState.value = { step: 'idle' };
}

/** Reads the source again as the user says. The last preview stays until the new one is in. */
export async function chooseForImport(choices: Choices): Promise<void> {
  importChoices.value = choices;
  const report = await current?.session.preview(current.source, choices);
  if (report && importChoices.value === choices && importState.value.step !== 'storing') show(report);
}

export function previewImport(source: ImportSource): void {
  endImport();
  const worker = new Worker(browser.runtime.getURL('/importer.js'));
  worker.onerror = ({ message }) => show({ step: 'failed', problem: ['importFailed', message ?? ''] });
  current = { source, session: wrap(worker), end: [() => worker.terminate()] };
  show({ step: 'reading' });
  void chooseForImport({});
}

export async function commitImport(): Promise<void> {
  if (!current) return;
  const { session, end } = current;
  show({ step: 'storing', percent: 0 });
  // Progress comes by a channel of its own, and so may arrive after the end.
  const onPercent = (percent: number): unknown =>
    importState.value.step === 'storing' && show({ step: 'storing', percent });
  const report = await session.commit(proxy(onPercent));
  for (const stop of end.splice(0)) stop();
  show(report);
  if (report.step !== 'done') return;
  // "Delete everything" takes the note too, and the result is then no longer true.
  end.push(observe(lastImport.get, ({ isFinished }) => isFinished || endImport(), showFailure));
  await askWatching('afterImport', null).catch(showFailure);
}
