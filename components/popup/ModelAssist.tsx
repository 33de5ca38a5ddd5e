import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { ProblemNotice } from '@/components/shared/model/ProblemNotice';
import { t } from '@/lib/browser/strings';
import type { ModelProblem } from '@/lib/core/model';
import type { Reading } from '@/lib/core/reading';
import { askModel } from '@/lib/llm/client';
import type { Improved } from '@/lib/llm/improve';

interface ModelAssistProps {
  tabId: number;
  reading: Reading;
  incognito: boolean;
  onReading(reading: Reading): void;
}

/** Lets the worker learn from the page once its price is showing, and waits for the model where one is needed. */
export function ModelAssist({ tabId, reading, incognito, onReading }: ModelAssistProps): JSX.Element | null {
  const [state, setState] = useState<'idle' | 'offered' | 'asking'>('idle');
  const [problem, setProblem] = useState<ModelProblem | null>(null);

  function adopt(better: Reading | null): void {
    if (better && JSON.stringify(better) !== JSON.stringify(reading)) onReading(better);
  }

  async function wait(answer: Promise<Improved>): Promise<void> {
    setState('asking');
    setProblem(null);
    const improved = await answer.finally(() => setState('idle'));
    adopt(improved.reading);
    setProblem(improved.problem);
  }

  // This is only ever an extra: if the tab has closed or moved on, the price that is showing stands.
  const quietly = (work: Promise<void>): void => void work.catch(console.warn);

  useEffect(() => {
    quietly(
      askModel('studyPage', { tabId }).then(async (studied) => {
        adopt(studied.reading);
        if (studied.wantsModel) incognito ? setState('offered') : await wait(askModel('assist', { tabId }));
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
