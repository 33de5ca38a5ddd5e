import type { Reading } from '@/lib/core/reading';
import { WAY_TO_PAY } from '../data/price-words';
import type { Amount } from '../dom/amounts';
import { CUE, cuesIn } from '../dom/cues';
import type { Page } from '../dom/page';
import type { Evidence } from '../evidence';
import type { Ranked } from '../rank/ranking';
import { copiesInBuyBox } from './price-copies';

const LONGEST_LABEL = 30;
/** How many texts from the price a line such as "Condition: Used" may stand. */
const NEARBY = 6;
/** And how many one that is called the condition, after the seller's name and terms. */
const LONGEST_BUY_BOX = 16;
const CONDITION = /^(?:condition|zustand|état|estado|condici[oó]n|condizion[ei]|staat|stan|skick|状態) ?[:：]/i;

/** The labels right beside an amount, and the named facts near it. */
function labelsNear(page: Page, amount: Amount): string[] {
  const { texts } = page;
  const from = Math.max(amount.position - NEARBY, 0);
  return texts.strings.slice(from, amount.last + NEARBY + 1).filter((text, index) => {
    const position = from + index;
    const isBeside = position + 1 === amount.position || position - 1 === amount.last;
    // The colon is in this text, or ends the one before.
    const isNamedFact = /[:：]./.test(text) || /[:：]$/.test(texts.strings[position - 1] ?? '');
    // With a number, as in "3 used offers", it speaks of other offers.
    const isLabel = (isBeside || isNamedFact) && text.length <= LONGEST_LABEL && !/\d/.test(text);
    return isLabel && !page.isHidden(texts.elementAt(position));
  });
}

function conditionsAfter(page: Page, { last }: Amount): string[] {
  const { texts } = page;
  return texts.strings.slice(last, last + LONGEST_BUY_BOX).flatMap((text, index) => {
    const element = CONDITION.test(text) ? texts.elementAt(last + index) : null;
    if (!element || page.isHidden(element) || page.cardOf(element)) return [];
    return text.replace(CONDITION, '') || (texts.strings[last + index + 1] ?? '');
  });
}

/** Whether the page's words say that the price is for used goods, or for one way to pay. */
export function statedTerms(evidence: Evidence, winner: Ranked): Reading['statedTerms'] {
  const copies = copiesInBuyBox(evidence, winner);
  const labels = copies.flatMap(({ amount }) => [
    ...labelsNear(evidence.page, amount),
    ...conditionsAfter(evidence.page, amount),
  ]);
  if ([evidence.landmarks.title?.text ?? '', ...labels].some((text) => cuesIn(text) & CUE.used)) return 'used';
  return copies.some(({ wording: { before, after } }) => WAY_TO_PAY.test(`${before} ${after}`))
    ? 'wayToPay'
    : undefined;
}
