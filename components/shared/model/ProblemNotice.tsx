import type { ComponentChildren, JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import type { ModelProblem } from '@/lib/core/model';
import { Notice } from '../Notice';

export function ProblemNotice({
  problem,
  actions,
}: {
  problem: ModelProblem;
  actions?: ComponentChildren;
}): JSX.Element {
  return (
    <Notice tone="warn" actions={actions}>
      {t(
        `modelProblem_${problem.kind}`,
        `${location.protocol}//${location.protocol === 'moz-extension:' ? '*' : location.host}`,
      )}
      {problem.detail && <p class="small">{t('modelProblemDetail', problem.detail)}</p>}
    </Notice>
  );
}
