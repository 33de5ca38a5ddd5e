import type { Amount } from '@/lib/page/amounts';
import type { Page } from '@/lib/page/page';
import { describe, NEAR_TEXTS } from './amount-features';
import { OPTION } from './place-features';
import { likeliest } from './price-in';

const FEWEST_TEXTS = 16;
const MOST_TEXTS = 128;
/** Room for an amount's neighbours, and for the words and cents of the last of them. */
const MARGIN = NEAR_TEXTS + 3;
const LEAST_SCORE = -1;

/**
 * The price in the first block of amounts after a heading, unless it is a range, an option's or a card's,
 * or its words speak against it.
 * It reads no more of the page than that takes, and gives the excerpt that it read.
 */
export function firstPriceAfter(page: Page, heading: Element): { amount: Amount; excerpt: Page } | null {
  for (let length = FEWEST_TEXTS; length <= MOST_TEXTS; length *= 2) {
    const excerpt = page.excerpt({ from: heading, length });
    const { amounts, texts } = excerpt;
    const first = amounts.find(({ element, value }) => value.units > 0 && !page.isHidden(element));
    if (texts.length === length && (first?.last ?? length) + MARGIN > length) continue;
    if (!first) break;
    const block = amounts
      .filter(({ position }) => position <= first.last + NEAR_TEXTS)
      .map((_, index) => describe(excerpt, amounts, index));
    const winner = likeliest(block);
    if (!winner || winner.score < LEAST_SCORE || block.some(({ startsRange, isHidden }) => startsRange && !isHidden))
      break;
    const { amount } = winner.shown;
    return amount.element.closest(OPTION) || excerpt.cardOf(amount.element) ? null : { amount, excerpt };
  }
  return null;
}
