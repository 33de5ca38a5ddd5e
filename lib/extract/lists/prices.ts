import { sameAmount } from '@/lib/core/money/money';
import type { Amount } from '../dom/amounts';
import { wordsNear } from '../dom/boxes';
import { NAMED, wordsIn } from '../dom/names';
import type { Page } from '../dom/page';
import { startsRange } from '../dom/ranges';
import { isUpfront, wordingOf } from '../dom/wording';
import { priceIn, type ShownPrice } from '../rank/price-in';
import { withoutAsides, withoutFormer } from './asides';
import type { TableColumn } from './tables/columns';
import { inUsualPlace } from './usual-place';

const NOT_THE_PRICE = NAMED.former | NAMED.regular | NAMED.saving | NAMED.shipping | NAMED.unit;

/** The one column whose heading says that it holds the price. */
function priceColumn(table: TableColumn[]): TableColumn | undefined {
  const named = table.filter(({ name }) => (wordsIn(name ?? '') & (NAMED.price | NOT_THE_PRICE)) === NAMED.price);
  return named.length === 1 ? named[0] : undefined;
}

/** A number needs something to mark it as money. In a table's row cents are not enough: any measure has decimals. */
function showsMoney(page: Page, part: Element): boolean {
  const isMarked = ({ currencies, element }: Amount): boolean =>
    currencies !== null || (wordsNear(page.boxes.of(element), 2) & NAMED.price) !== 0;
  const amounts = page.amountsIn(part);
  return part.matches('tr,[role=row]') ? amounts.some(isMarked) : amounts.length > 0;
}

/** Then its price is by the month, where that would else be an instalment. */
function hasUpfrontCost(page: Page, part: Element): boolean {
  const amounts = page.amountsIn(part);
  return amounts.length > 1 && amounts.some((amount) => isUpfront(wordingOf(page, amount)));
}

/** Of a price that is written twice, only one may say "from". */
function withRange(page: Page, shown: ShownPrice, amounts: Amount[]): ShownPrice {
  const saysFrom = (copy: Amount): boolean =>
    copy !== shown.amount &&
    sameAmount(copy.value, shown.amount.value) &&
    !page.isHidden(copy.element) &&
    startsRange(page, copy, wordingOf(page, copy));
  return { ...shown, isRange: shown.isRange || amounts.some(saysFrom) };
}

/** Each record's price, or null. */
export function rowPrices(page: Page, records: Element[][], table: TableColumn[] | null): (ShownPrice | null)[] {
  const column = table && priceColumn(table);
  if (column) return column.elements.map((cell) => (cell ? priceIn(page, cell) : null));
  const prices = records.map((parts) =>
    parts.reduce<ShownPrice | null>(
      (found, part) =>
        found ?? (showsMoney(page, part) ? priceIn(page, part, null, { mayBePlan: hasUpfrontCost(page, part) }) : null),
      null,
    ),
  );
  const amounts = records.map((parts) => parts.flatMap((part) => page.amountsIn(part)));
  const current = withoutFormer(page, withoutAsides(page, inUsualPlace(page, prices, amounts), amounts));
  return current.map((shown, row) => shown && withRange(page, shown, amounts[row] ?? []));
}
