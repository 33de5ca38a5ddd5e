import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ProblemNotice } from '@/components/shared/model/ProblemNotice';
import { Notice } from '@/components/shared/Notice';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { requestSites } from '@/lib/browser/sites';
import { t } from '@/lib/browser/strings';
import type { Endpoint } from '@/lib/core/model';
import { askModel } from '@/lib/llm/client';
import { baseUrlIn, endpointIn } from '@/lib/llm/providers';
import { secrets } from '@/lib/storage/settings';
import { noteProblem } from '@/lib/storage/usage';

type Action = [run: () => void, busy: boolean];

interface Setup {
  draft: Endpoint;
  edit(change: Partial<Endpoint>): void;
  /** The field that stopped the last action. */
  fault: keyof Endpoint | null;
  outcome: JSX.Element | null;
  models: string[];
  list: Action;
  test: Action;
  save: Action;
}

const hostOf = (typed: string): string | undefined => baseUrlIn(typed)?.split('/')[2];

export function useSetup(saved: Endpoint | null): Setup {
  const [draft, setDraft] = useState(saved ?? { baseUrl: '', key: '', name: '' });
  const [fault, setFault] = useState<Setup['fault']>(null);
  const [outcome, setOutcome] = useState<Setup['outcome']>(null);
  const [models, setModels] = useState<string[]>([]);

  function edit(change: Partial<Endpoint>): void {
    // One provider's key must never reach another.
    const isMoving = draft.baseUrl !== '' && hostOf(change.baseUrl ?? draft.baseUrl) !== hostOf(draft.baseUrl);
    setDraft({ ...draft, ...(isMoving && { key: '' }), ...change });
    if (isMoving) setModels([]);
    setFault(null);
    setOutcome(null);
  }

  function useEndpoint(needsName: boolean, act: (endpoint: Endpoint) => Promise<Setup['outcome']>): Action {
    return useAction(async () => {
      const endpoint = endpointIn(draft);
      if (typeof endpoint === 'string') return setFault(endpoint);
      if (needsName && !endpoint.name) return setFault('name');
      setDraft(endpoint);
      setOutcome(null);
      const isAllowed = await requestSites([endpoint.baseUrl]);
      setOutcome(isAllowed ? await act(endpoint) : <Notice tone="warn">{t('modelNotAllowed')}</Notice>);
    });
  }

  const list = useEndpoint(false, async (endpoint) => {
    const { value: names, problem } = await askModel('listModels', endpoint);
    if (problem) return <ProblemNotice problem={problem} />;
    setModels(names);
    if (names.length === 1) setDraft((current) => ({ ...current, name: current.name || (names[0] ?? '') }));
    return names.length > 0 ? null : <Notice tone="warn">{t('modelListEmpty')}</Notice>;
  });

  const test = useEndpoint(true, async (endpoint) => {
    const { value, problem } = await askModel('testModel', endpoint);
    if (problem) return <ProblemNotice problem={problem} />;
    return (
      <Notice tone={value.isRight ? 'good' : 'warn'}>{t(value.isRight ? 'modelTestRight' : 'modelTestWrong')}</Notice>
    );
  });

  const save = useEndpoint(true, async (model) => {
    await Promise.all([secrets.update({ model }), noteProblem(null)]);
    showToast(t('modelSaved'));
    return null;
  });

  return { draft, edit, fault, outcome, models, list, test, save };
}
