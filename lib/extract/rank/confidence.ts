import { A_WORD } from '@/lib/core/letters';
import type { Doubt } from '@/lib/core/trace';
import { isSaleLabel } from '../data/price-words';
import { CUE, isKnownPhrase } from '../dom/cues';
import { isFormer, isPlainPrice, mayBeAskingPrice, type Shown } from '../dom/shown';
import { type Advice, pointsAt } from './advice';
import type { Ranked } from './ranking';
import { reasonsIn } from './trace';

/** The chance from which the page alone makes a price sure, and from which it counts as agreeing with a model. */
const SURE = 0.85;
const LIKELY = 0.6;
/** Being the only amount on the page is not enough: something must speak for it. */
const LEAST_SCORE = -1;
/** In a menu, a banner or a link, it takes more. */
const LEAST_SCORE_ELSEWHERE = 0.5;

const NO_ADVICE: Advice = { isModelProven: false };

const HARMLESS = CUE.price | CUE.gross | CUE.from | CUE.saving | CUE.buy | CUE.inStock | CUE.shipping;

/** "Student price": the word for price does not explain the other one. */
function namesKindOfPrice(before: string, cues: number): boolean {
  const label = before.replace(/^.*[,;.]\s*/s, '');
  return cues === CUE.price && /\S\s+[^\s:]/.test(label) && !isKnownPhrase(label) && !isSaleLabel(label);
}

/** "Reserve for £99" beside "£54,995": beside a higher price, words that we do not know may be a deposit's or a condition. */
function mayHaveTerms({ wording: { before, after, leading, trailing }, higher }: Shown): boolean {
  const isUnexplained = (words: string, cues: number): boolean => A_WORD.test(words) && !(cues & HARMLESS);
  return (
    (isUnexplained(before, leading) || namesKindOfPrice(before, leading) || isUnexplained(after, trailing)) &&
    higher.some(mayBeAskingPrice)
  );
}

/** Why the winner is not sure, or null if it is. `own` is the winner by the page and its markup alone. */
export function doubtAbout(winner: Ranked, own: Ranked = winner, advice = NO_ADVICE): Doubt | null {
  const isKnownMistake = advice.rejected === null || (advice.rejected && pointsAt(advice.rejected, own));
  const isCorrected = pointsAt(advice.correction, winner);
  if (own.value !== winner.value && own.chance >= SURE && !(isCorrected && isKnownMistake)) return 'disputed';
  if (isCorrected) return null;

  const isModels = pointsAt(advice.model, winner);
  const isOwnOnly = winner.backers.length === 0 && !isModels;
  if (advice.isModelProven && advice.model !== undefined && isOwnOnly) return 'disputed';
  if (winner.terms.some(({ reason }) => reason === 'template')) return winner.undercutsMarkup ? 'close' : null;
  if (winner.value && !winner.isBorneOut) return 'markupAlone';
  if (winner.leastChance < (isModels ? LIKELY : SURE)) return 'close';
  const { cons } = reasonsIn(winner.terms);
  const shown = winner.appearance?.shown;
  // Markup states a member's price or a price per kilo as readily as the plain one.
  const isPartOrPerk = cons.includes('member') || cons.includes('perUnit') || cons.includes('bulk');
  // Beside a member's price, one that is called the former but not struck out is what everyone else pays.
  const isOpenToAll = (other: Shown): boolean =>
    isPlainPrice(other) || (cons.includes('member') && !other.isStruck && isFormer(other));
  if (isPartOrPerk && !isModels && shown?.higher.some(isOpenToAll)) return 'close';
  if (winner.isUpstaged && !isModels) return 'close';
  const mayBeAnothers = cons.includes('otherOption') || winner.appearance?.isUnderLinkedName;
  if (isOwnOnly && (mayBeAnothers || (shown && mayHaveTerms(shown)))) return 'close';
  // "+ £31.99" is paid on top of a price, though the page may not show that.
  if (isOwnOnly && shown?.amount.before.startsWith('+')) return 'weak';
  if (cons.includes('notShown') && cons.includes('markupDoubt')) return 'markupAlone';
  const least = cons.includes('elsewhere') ? LEAST_SCORE_ELSEWHERE : LEAST_SCORE;
  return winner.value && winner.score <= least ? 'weak' : null;
}
