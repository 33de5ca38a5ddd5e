import { createHash } from 'node:crypto';
import { type Decision, fit, type Weights } from './fit';

const FOLDS = 5;

const foldOf = ({ shop }: Decision): number => createHash('sha256').update(`fold ${shop}`).digest().readUInt8() % FOLDS;

function isMissed({ options }: Decision, weights: Weights): boolean {
  const scores = options.map(({ cases }) =>
    Math.max(
      ...cases.map((each) =>
        Object.entries(each).reduce((sum, [name, value]) => sum + value * (weights[name] ?? 0), 0),
      ),
    ),
  );
  return !options[scores.indexOf(Math.max(...scores))]?.isRight;
}

/**
 * For each question and version of the pages, the decisions missed with the priors, and with weights that were fitted
 * without the page's shop. A decision with no right option is left out, since no weight could mend it.
 */
export function crossValidate(decisions: Decision[], priors: Weights): Record<string, Record<string, number>> {
  const heldOut = Array.from({ length: FOLDS }, (_, fold) => {
    const others = decisions.filter((decision) => foldOf(decision) !== fold);
    return { ...priors, ...fit(others, priors) };
  });
  const solvable = decisions.filter(({ options }) => options.some(({ isRight }) => isRight));
  const labels = [...new Set(solvable.map(({ label }) => label))].sort();
  return Object.fromEntries(
    labels.map((label) => {
      const own = solvable.filter((decision) => decision.label === label);
      const missed = (weightsFor: (decision: Decision) => Weights): number =>
        own.filter((decision) => isMissed(decision, weightsFor(decision))).length;
      const row = {
        pages: own.length,
        'missed with priors': missed(() => priors),
        'missed at unseen shops': missed((decision) => heldOut[foldOf(decision)] ?? priors),
      };
      return [label, row];
    }),
  );
}
