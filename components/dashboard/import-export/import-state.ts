// Kept outside the views, so that an import goes on while the user looks at another one.
import { signal } from '@preact/signals';
import { browser } from 'wxt/browser';
import { showFailure } from '@/components/shared/Toast';
import type { ImportReport, ImportRequest, Preview } from '@/lib/import-export/import/session';
import { askWatching } from '@/lib/tracking/client';

export type ImportState = ({ step: 'idle' } | { step: 'reading' } | ImportReport) & { preview?: Preview };

export const importState = signal<ImportState>({ step: 'idle' });

let worker: Worker | undefined;

function ask(request: ImportRequest): void {
  worker?.postMessage(request);
}

function receive(report: ImportReport): void {
  importState.value = { ...importState.value, ...report };
  if (report.step === 'done' || report.step === 'failed') worker?.terminate();
  if (report.step === 'done') askWatching('afterImport', null).catch(showFailure);
}

export function previewImport(file: File): void {
  worker?.terminate();
  worker = new Worker(browser.runtime.getURL('/importer.js'));
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = ({ message }) => receive({ step: 'failed', problem: ['importFailed', message ?? ''] });
  importState.value = { step: 'reading' };
  ask(file);
}

export function commitImport(): void {
  receive({ step: 'storing', percent: 0 });
  ask('commit');
}

/** Ending the worker rolls back whatever it has not finished storing. */
export function endImport(): void {
  worker?.terminate();
  importState.value = { step: 'idle' };
}
