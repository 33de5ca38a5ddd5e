import type { ComponentChildren, JSX } from 'preact';
import { t } from '@/lib/browser/strings';
import type { ModelProblem } from '@/lib/core/model';
import { Notice } from '../Notice';

export function ProblemNotice({
  problem,
  title,
  actions,
}: {
  problem: ModelProblem;
  title?: string;
  actions?: ComponentChildren;
}): JSX.Element {
  return (
    <Notice tone="warn" title={title} actions={actions}>
      {t(
        `modelProblem_${problem.kind}`,
        `${location.protocol}//${location.protocol === 'moz-extension:' ? '*' : location.host}`,
      )}
      {problem.detail && <p class="small">{t('modelProblemDetail', problem.detail)}</p>}
    </Notice>
  );
}
