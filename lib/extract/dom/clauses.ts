// One text may hold several prices, as in "60 min £82 | 90 min £115". No selector tells those apart.
import { labelKey } from '@/lib/core/chosen-options';
import type { Amount } from './amounts';
import type { Page } from './page';
import { describeAmounts, isPlainPrice } from './shown';

const BETWEEN_CLAUSES = /\s[/–—-]\s|[|·•;()]|,\s|\s(?:or|oder|ou|o|of)\s/;

function clauseOf({ before, after }: Amount): string {
  return labelKey(`${` ${before} `.split(BETWEEN_CLAUSES).at(-1)}#${` ${after} `.split(BETWEEN_CLAUSES)[0]}`);
}

/** The one amount in an element that has these words around it. */
export function amountWithClause(page: Page, element: Element, clause: string): Amount | undefined {
  const [only, second] = page.amountsIn(element).filter((amount) => clauseOf(amount) === clause);
  return second ? undefined : only;
}

/** The words that tell an amount from the others in its element, if any do. */
export function ownClause(page: Page, amount: Amount): string | undefined {
  const clause = clauseOf(amount);
  return amountWithClause(page, amount.element, clause) && clause;
}

/** Whether its text holds another price, with words of its own, that could as well be the one. */
export function sharesText(page: Page, amount: Amount): boolean {
  const inText = page.amountsIn(amount.element).filter(({ position }) => position === amount.position);
  const plain = describeAmounts(page, inText).filter(isPlainPrice);
  return new Set(plain.map((shown) => clauseOf(shown.amount))).size > 1;
}
