import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { ProblemNotice } from '@/components/shared/model/ProblemNotice';
import { t } from '@/lib/browser/strings';
import type { ModelProblem } from '@/lib/core/model';
import type { PageResult } from '@/lib/core/page-result';
import type { Reading } from '@/lib/core/reading';
import { askModel } from '@/lib/llm/client';
import type { Consulted } from '@/lib/llm/consult';

interface ModelAssistProps {
  tabId: number;
  result: PageResult<Reading>;
  incognito: boolean;
  onResult(result: PageResult): void;
}

/** Asks the model, where one is set up and the page needs it, once the page's own price is showing. */
export function ModelAssist({ tabId, result, incognito, onResult }: ModelAssistProps): JSX.Element | null {
  const [state, setState] = useState<'idle' | 'offered' | 'asking'>('idle');
  const [problem, setProblem] = useState<ModelProblem | null>(null);

  async function wait(answer: Promise<Consulted>): Promise<void> {
    setState('asking');
    setProblem(null);
    const consulted = await answer.finally(() => setState('idle'));
    if (consulted.result) onResult(consulted.result);
    setProblem(consulted.problem);
  }

  // This is only ever an extra: if the tab has closed or moved on, the price that is showing stands.
  const quietly = (work: Promise<void>): void => void work.catch(console.warn);

  useEffect(() => {
    const { reading, isLayoutKnown } = result;
    quietly(
      askModel('wantsModel', { reading, isLayoutKnown, isPrivate: incognito }).then(async (isWanted) => {
        if (isWanted) incognito ? setState('offered') : await wait(askModel('assist', { tabId }));
      }),
    );
  }, [tabId]);

  const ask = (label: string): JSX.Element => (
    <Button small icon="sparkle" onClick={() => quietly(wait(askModel('consult', { tabId })))}>
      {label}
    </Button>
  );
  if (problem) {
    const settings = (
      <a href="/dashboard.html#/model" target="_blank" rel="noopener">
        {t('modelOpenSettings')}
      </a>
    );
    return <ProblemNotice problem={problem} actions={[ask(t('uiTryAgain')), settings]} />;
  }
  if (state === 'offered') return <div>{ask(t('modelAsk'))}</div>;
  return state === 'asking' ? (
    <p class="row muted small" role="status">
      <span class="spinner" />
      {t('modelAsking')}
    </p>
  ) : null;
}
