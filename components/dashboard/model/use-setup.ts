import { useState } from 'preact/hooks';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { requestSending } from '@/lib/browser/recipients';
import { t } from '@/lib/browser/strings';
import type { Endpoint, ModelChoice, ModelProblem } from '@/lib/core/model';
import { BUILT_IN } from '@/lib/core/model-identity';
import { type EndpointFault, endpointIn } from '@/lib/llm/providers';
import { askSetup } from '@/lib/llm/setup-client';
import { TRAPS } from '@/lib/llm/test-pages';
import { useDraft } from './use-draft';

type Action = [run: () => void, busy: boolean];

/** What the last action has come to. */
export type Outcome =
  | { kind: 'fault'; fault: EndpointFault | 'name' }
  | { kind: 'problem'; problem: ModelProblem; wasSaving?: boolean }
  | { kind: 'noModels' }
  | { kind: 'testing'; done: number }
  | { kind: 'tested'; model: ModelChoice };

export interface Setup {
  /** Null while the built-in model is chosen. */
  draft: Endpoint | null;
  edit(change: Partial<Endpoint>): void;
  chooseBuiltIn(): void;
  outcome: Outcome | null;
  models: string[];
  list: Action;
  test: Action;
  save: Action;
  turnOff: Action;
}

export function useSetup(saved: ModelChoice | null): Setup {
  const [isBuiltIn, setBuiltIn] = useState(saved !== null && 'isBuiltIn' in saved);
  const [draft, editDraft] = useDraft(saved?.baseUrl === undefined ? { baseUrl: '', key: '', name: '' } : saved);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [models, setModels] = useState<string[]>([]);

  function edit(change: Partial<Endpoint>): void {
    editDraft(change);
    if (change.baseUrl !== undefined) setModels([]);
    setBuiltIn(false);
    setOutcome(null);
  }

  async function withEndpoint(act: (endpoint: Endpoint) => Promise<Outcome | null>, needsName = true): Promise<void> {
    const endpoint = endpointIn(draft);
    if (typeof endpoint === 'string') return setOutcome({ kind: 'fault', fault: endpoint });
    if (needsName && !endpoint.name) return setOutcome({ kind: 'fault', fault: 'name' });
    editDraft(endpoint);
    setOutcome(null);
    const isAllowed = await requestSending('model', endpoint.baseUrl);
    setOutcome(isAllowed ? await act(endpoint) : { kind: 'problem', problem: { kind: 'notAllowed' } });
  }

  const useModel = (act: (model: ModelChoice) => Promise<Outcome | null>): Action =>
    useAction(() => (isBuiltIn ? act(BUILT_IN).then(setOutcome) : withEndpoint(act)));

  const list = useAction(() =>
    withEndpoint(async (endpoint) => {
      const { value: names, problem } = await askSetup('listModels', endpoint);
      if (problem) return { kind: 'problem', problem };
      setModels(names);
      if (names.length === 1 && !endpoint.name) editDraft({ name: names[0] });
      return names.length > 0 ? null : { kind: 'noModels' };
    }, false),
  );

  const test = useModel(async (model) => {
    for (const [done, trap] of TRAPS.entries()) {
      setOutcome({ kind: 'testing', done });
      const { problem } = await askSetup('testModel', { model, trap }).finally(() => setOutcome(null));
      if (problem) return { kind: 'problem', problem };
    }
    return { kind: 'tested', model };
  });

  const save = useModel(async (model) => {
    const { problem } = await askSetup('turnModelOn', model);
    if (problem) return { kind: 'problem', problem, wasSaving: true };
    showToast(t('modelSaved'));
    return null;
  });

  const turnOff = useAction(async () => {
    await askSetup('turnModelOff', null);
    edit({ key: '' });
    showToast(t('modelTurnedOff'));
  });

  function chooseBuiltIn(): void {
    setBuiltIn(true);
    setOutcome(null);
  }

  return { draft: isBuiltIn ? null : draft, edit, chooseBuiltIn, outcome, models, list, test, save, turnOff };
}
