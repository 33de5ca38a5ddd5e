import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { ProblemNotice } from '@/components/shared/model/ProblemNotice';
import { t } from '@/lib/browser/strings';
import type { PageResult } from '@/lib/core/page-result';
import { askModel } from '@/lib/llm/client';
import type { Consulted } from '@/lib/llm/consult';

interface Consultation {
  /** `assist` is a question that the user did not ask for, which the worker may decline. */
  ask(request: 'assist' | 'consult'): void;
  /** The wait or the failure, while there is one. */
  status: JSX.Element | null;
  /** The last question has ended without a new reading. */
  isFruitless: boolean;
}

/** Asks the model about a tab's price. */
export function useConsult(tabId: number, onResult: (result: PageResult) => void): Consultation {
  const [state, setState] = useState<Consulted | 'asking' | null>(null);

  async function ask(request: 'assist' | 'consult'): Promise<void> {
    setState('asking');
    // This is only ever an extra: if the tab has closed or moved on, what is showing stands.
    const consulted = await askModel(request, { tabId }).catch(console.warn);
    setState(consulted ?? null);
    if (consulted?.result) onResult(consulted.result);
  }

  if (state === 'asking') {
    const status = (
      <p class="row muted small" role="status">
        <span class="spinner" />
        {t('modelAsking')}
      </p>
    );
    return { ask, status, isFruitless: false };
  }
  const actions = (
    <>
      <Button small icon="sparkle" onClick={() => ask('consult')}>
        {t('uiTryAgain')}
      </Button>
      <a href="/dashboard.html#/model" target="_blank" rel="noopener">
        {t('modelOpenSettings')}
      </a>
    </>
  );
  const status = state?.problem ? <ProblemNotice problem={state.problem} actions={actions} /> : null;
  return { ask, status, isFruitless: state?.result === null };
}
