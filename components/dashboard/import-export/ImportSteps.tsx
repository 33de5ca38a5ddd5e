import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { describeProblem } from '@/components/shared/export/wording';
import { Notice } from '@/components/shared/Notice';
import { t } from '@/lib/browser/strings';
import { ImportPreview } from './ImportPreview';
import { ImportResult } from './ImportResult';
import { ImportSource } from './ImportSource';
import { endImport, type ImportState, importState } from './import-state';
import { UnfinishedImport } from './UnfinishedImport';

function Progress({ label, percent }: { label: string; percent?: number }): JSX.Element {
  return (
    <div class="stack">
      <p role="status">{label}</p>
      <div class="row">
        <progress class="grow" aria-label={label} max={100} value={percent} />
        {/* At 100% the last write is under way, and stopping could no longer promise that nothing changed. */}
        <Button onClick={endImport} disabled={percent === 100}>
          {t('importCancel')}
        </Button>
      </div>
    </div>
  );
}

function stepView(state: ImportState): JSX.Element | undefined {
  switch (state.step) {
    case 'idle':
      return <UnfinishedImport />;
    case 'reading':
      return <Progress label={t('importReading')} />;
    case 'preview':
      return <ImportPreview preview={state.preview} />;
    case 'storing':
      return <Progress label={t('importStoring')} percent={state.percent} />;
    case 'done':
      return state.preview && <ImportResult preview={state.preview} added={state.added} />;
    case 'failed':
      return (
        <Notice tone="bad" title={t('importFailedTitle')}>
          {describeProblem(state.problem)}
        </Notice>
      );
  }
}

export function ImportSteps(): JSX.Element {
  const state = importState.value;
  const step = useRef<HTMLDivElement>(null);
  // Each step replaces the button that led to it, which would drop the keyboard's place.
  useEffect(() => {
    if (state.step !== 'idle') step.current?.focus();
  }, [state.step]);

  return (
    <>
      <div class="import-step stack" ref={step} tabIndex={-1}>
        {stepView(state)}
      </div>
      {/* Hidden, not removed, so that pasted text is still there to correct. */}
      {state.step !== 'done' && (
        <div hidden={state.step !== 'idle' && state.step !== 'failed'}>
          <ImportSource />
        </div>
      )}
    </>
  );
}
