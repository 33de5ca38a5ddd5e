import type { JSX } from 'preact';
import { ProblemNotice } from '@/components/shared/model/ProblemNotice';
import { Notice } from '@/components/shared/Notice';
import { t } from '@/lib/browser/strings';
import type { ModelChoice, ModelProblem } from '@/lib/core/model';
import { isSameSetup } from '@/lib/core/model-identity';
import { TRAPS } from '@/lib/llm/test-pages';
import { Trust } from './Trust';
import type { Outcome } from './use-setup';

interface SetupOutcomeProps {
  outcome: Outcome | null;
  /** The model that is on, while the form shows it. */
  saved: ModelChoice | null;
  /** What went wrong with the saved model's latest call. */
  problem: ModelProblem | null;
}

/** What the last action came to, or else how the model that is on is doing. */
export function SetupOutcome({ outcome, saved, problem }: SetupOutcomeProps): JSX.Element | null {
  switch (outcome?.kind) {
    case 'problem':
      return <ProblemNotice problem={outcome.problem} title={outcome.wasSaving ? t('modelNotSaved') : undefined} />;
    case 'noModels':
      return <Notice tone="warn">{t('modelListEmpty')}</Notice>;
    case 'testing':
      return (
        <p class="row muted small" role="status">
          <progress value={outcome.done} max={TRAPS.length} aria-label={t('modelTest')} />
          {t('modelTesting', outcome.done + 1, TRAPS.length)}
        </p>
      );
    case 'tested':
      return <Trust model={outcome.model} isOn={isSameSetup(outcome.model, saved)} />;
    default:
      return (
        saved && (
          <>
            {problem && <ProblemNotice problem={problem} />}
            <Trust model={saved} isOn />
          </>
        )
      );
  }
}
