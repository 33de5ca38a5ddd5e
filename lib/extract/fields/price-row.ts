import type { Reading } from '@/lib/core/reading';
import type { Page } from '../dom/page';
import type { Appearance } from '../rank/candidates';
import type { Ranked } from '../rank/ranking';
import { describePicked } from '../sources/selectors/picked';
import { describeRows } from '../sources/selectors/picked-rows';

const BUY_BOX_TEXTS = 20;
const MOST_OTHERS = 12;

/** The room, pack or grade that a price is for, where the page has several like it. */
export function rowOfPrice(page: Page, { appearance, appearances, backers }: Ranked): Reading['row'] {
  const start = appearance?.shown.amount.position ?? 0;
  const near = appearances.filter(({ shown }) => Math.abs(shown.amount.position - start) < BUY_BOX_TEXTS);
  const isOneOfSeveral = ({ shown }: Appearance): boolean => page.cards.sumsInSlotOf(shown.box) > 1;
  const amount = near.find(isOneOfSeveral)?.shown.amount;
  const [found] = amount ? describeRows(page, amount) : [];
  if (!amount || !found) return undefined;
  const names = found.rows.flatMap((row) => row.names);
  if (near.every(isOneOfSeveral)) {
    // Where markup states the price, that says which row is the product's.
    const pick = backers.length === 0 ? describePicked(page, amount.element, amount.value) : null;
    return { names, pick: pick?.rows ? pick : undefined };
  }
  // A row that repeats the page's price and has a link or a button is a seller's, and any seller's is the product's price.
  if (found.row.querySelector('a,button')) return undefined;
  const listed = page.amountsIn(found.row.parentElement ?? found.row).filter(({ element }) => !page.isStruck(element));
  return { names, listedPrices: listed.slice(0, MOST_OTHERS).map(({ value }) => value) };
}
