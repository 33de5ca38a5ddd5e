// One text may hold several prices, as in "60 min £82 | 90 min £115". No selector tells those apart.
import { labelKey } from '@/lib/core/chosen-options';
import { A_LETTER } from '@/lib/core/letters';
import type { Amount } from './amounts';
import { cuesIn } from './cues';
import type { Page } from './page';
import { describeAmounts, isPlainPrice } from './shown';

const BETWEEN_CLAUSES = /\s[/–—-]\s|[|·•;()]|,\s|\s(?:or|oder|ou|o)\s/;

/** What stands between two amounts, if they are in one text: it opens the first's `after`, and ends the second's `before`. */
function textBetween(first: Amount | undefined, second: Amount | undefined): string | undefined {
  if (!first || first.position !== second?.position) return undefined;
  let gap = first.after;
  while (!second.before.endsWith(gap)) gap = gap.slice(0, -1);
  return gap;
}

/** Its words on each side, as far as a break or another amount. */
function sidesOf({ amounts }: Page, amount: Amount): string[] {
  const before = textBetween(amounts[amount.index - 1], amount) ?? amount.before;
  const after = textBetween(amount, amounts[amount.index + 1]) ?? amount.after;
  return [` ${before} `.split(BETWEEN_CLAUSES).at(-1) ?? '', ` ${after} `.split(BETWEEN_CLAUSES)[0] ?? ''];
}

const clauseOf = (page: Page, amount: Amount): string => labelKey(sidesOf(page, amount).join('#'));

/** The one amount in an element that has these words around it. */
export function amountWithClause(page: Page, element: Element, clause: string): Amount | undefined {
  const [only, second] = page.amountsIn(element).filter((amount) => clauseOf(page, amount) === clause);
  return second ? undefined : only;
}

/** The words that tell an amount from the others in its element, if any do. */
export function ownClause(page: Page, amount: Amount): string | undefined {
  const clause = clauseOf(page, amount);
  return amountWithClause(page, amount.element, clause) && clause;
}

/** Whether its text lists several prices, each named on the same side. "$40 each, 3 for $100" is one price and a remark. */
export function sharesText(page: Page, amount: Amount): boolean {
  const inText = page.amountsIn(amount.element).filter(({ position }) => position === amount.position);
  if (inText.length < 2) return false;
  const sides = describeAmounts(page, inText)
    .filter(isPlainPrice)
    .map((shown) => sidesOf(page, shown.amount));
  const isName = (words = ''): boolean => A_LETTER.test(words) && cuesIn(words) === 0;
  return [0, 1].some((side) => sides.filter((own) => isName(own[side])).length > 1);
}
