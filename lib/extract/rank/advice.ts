import { sameAmount } from '@/lib/core/money/money';
import type { Amount } from '../dom/amounts';
import { byScore, type Ranked, type Ranking } from './ranking';
import { scorer, total } from './scorer';
import { roleIn } from './trace';

/** The amounts that others point at. A model's null says that the page has no price. */
export interface Advice {
  template?: Amount | undefined;
  /** By a template that the user taught against the reader's own choice. */
  correction?: Amount | undefined;
  /** The amount that such a template's user turned down, on this page. */
  rejected?: Amount | null | undefined;
  model?: Amount | null | undefined;
  isModelProven: boolean;
}

export function pointsAt(advised: Amount | null | undefined, { value }: Ranked): boolean {
  return advised && value ? sameAmount(advised.value, value) : advised === value;
}

interface Advised {
  candidate: Ranked;
  advice: Advice;
  hasMarkup: boolean;
}

// These weights are set by what each may overturn, so training leaves them alone. A sure price leads by 1.73 at least.
const adviceTerms = scorer<Advised>('advice', {
  model: [1.7, ({ advice, candidate }) => pointsAt(advice.model, candidate), 'model'],
  // Its "no price" only casts doubt: a price that vanished would leave the user nothing to choose from.
  provenModel: [
    25,
    ({ advice, candidate, hasMarkup }) =>
      advice.isModelProven && !hasMarkup && candidate.value !== null && pointsAt(advice.model, candidate),
    'model',
  ],
  // After a redesign, a template's element may hold a delivery charge.
  template: [
    3.5,
    ({ advice, candidate }) => pointsAt(advice.template, candidate) && !roleIn(candidate.terms),
    'template',
  ],
  correction: [30, ({ advice, candidate }) => pointsAt(advice.correction, candidate), 'corrected'],
});

/** The ranking with the word of templates and the model added to its evidence. */
export function withAdvice(ranking: Ranking, advice: Advice): Ranking {
  const hasMarkup = ranking[0].backers.length > 0 && ranking[0].appearance !== undefined;
  const advised = ranking.map((candidate): Ranked => {
    const terms = adviceTerms({ candidate, advice, hasMarkup });
    // Of a value's several places, the one that is pointed at is the one to show.
    const pointed = [advice.correction, advice.template, advice.model];
    const appearance =
      candidate.appearances.find(({ shown }) => pointed.includes(shown.amount)) ?? candidate.appearance;
    return { ...candidate, appearance, terms: [...candidate.terms, ...terms], score: candidate.score + total(terms) };
  });
  return advised.sort(byScore) as Ranking;
}
