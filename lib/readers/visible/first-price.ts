import type { Amount } from '@/lib/page/amounts';
import type { Page } from '@/lib/page/page';
import { describe, NEAR_TEXTS } from './amount-features';
import { OPTION } from './place-features';
import { likeliest } from './price-in';
import { score } from './score';
import WEIGHTS from './weights.json';

const FEWEST_TEXTS = 16;
const MOST_TEXTS = 128;
/** Room for an amount's neighbours, and for the words and cents of the last of them. */
const MARGIN = NEAR_TEXTS + 3;
const LEAST_SCORE = -1;

/** The likeliest price up to a position, unless it is one of several or its words speak against it. */
function plainPriceUpTo(page: Page, end: number): Amount | null {
  const block = page.amounts.flatMap(({ position, element }, index) =>
    position <= end && !page.cardOf(element) ? describe(page, page.amounts, index) : [],
  );
  const winner = likeliest(block);
  if (!winner || score(winner.features(), WEIGHTS.price) < LEAST_SCORE) return null;
  const { amount } = winner.shown;
  const isInRange = block.some((shown) => shown.startsRange && !shown.isHidden && shown.index <= winner.shown.index);
  return isInRange || amount.element.closest(OPTION) ? null : amount;
}

/** The price in the first block of amounts after a heading, with the shortest excerpt that holds that block. */
export function firstPriceAfter(page: Page, heading: Element): { amount: Amount; excerpt: Page } | null {
  for (let length = FEWEST_TEXTS; length <= MOST_TEXTS; length *= 2) {
    const excerpt = page.excerpt({ from: heading, length });
    const first = excerpt.amounts.find(({ element, value }) => value.units > 0 && !page.isUnseen(element));
    const isCutShort = excerpt.texts.length === length && (first?.last ?? length) + MARGIN > length;
    if (isCutShort) continue;
    const amount = first && plainPriceUpTo(excerpt, first.last + NEAR_TEXTS);
    return amount ? { amount, excerpt } : null;
  }
  return null;
}
