import { LONGEST_TEXT } from '@/lib/core/list-watch/limits';
import { sameAmount } from '@/lib/core/money/money';
import { unitIn } from '../../data/unit-words';
import type { Page } from '../../dom/page';
import { describeAmounts, type Shown } from '../../dom/shown';
import type { PlacedRow } from '../list';

const MOST_AMOUNTS = 12;

/** Each place where a row shows its price. There is often a second, for screen readers. */
export function copiesOfPrice(page: Page, { elements, price }: PlacedRow): Shown[] {
  const amounts = elements.flatMap((part) => page.amountsIn(part)).slice(0, MOST_AMOUNTS);
  return describeAmounts(page, amounts).filter(({ amount }) => price && sameAmount(amount.value, price));
}

/** What a row's price is for, where that is not one piece. */
export function unitOf(copies: Shown[]): string | undefined {
  const [first] = copies;
  return first && (unitIn(first.wording.after) ?? unitIn(first.amount.before))?.slice(0, LONGEST_TEXT);
}
