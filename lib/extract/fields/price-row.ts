import type { Page } from '../dom/page';
import type { Appearance } from '../rank/candidates';
import type { Ranked } from '../rank/ranking';
import { describeRows } from '../sources/selectors/picked-rows';
import { stockInRow } from './row-stock';

const BUY_BOX_TEXTS = 20;

/**
 * The names of the room, pack or grade that a price is for, where the page has several like it. A copy of the price in a
 * row that can be bought by itself is a seller's, and any seller's is the product's price.
 */
export function rowOfPrice(page: Page, { appearance, appearances }: Ranked): string[] | undefined {
  const start = appearance?.shown.amount.position ?? 0;
  const isOneOfSeveral = ({ shown: { amount, box } }: Appearance): boolean =>
    amount.position >= start && amount.position < start + BUY_BOX_TEXTS && page.cards.sumsInSlotOf(box) > 1;
  const copy = appearances.find(isOneOfSeveral);
  const [found] = copy ? describeRows(page, copy.shown.amount) : [];
  if (!found || (copy !== appearance && stockInRow(page, found.row))) return undefined;
  return found.rows.flatMap(({ names }) => names);
}
