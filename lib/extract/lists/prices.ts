import { sameAmount } from '@/lib/core/money/money';
import type { Amount } from '../dom/amounts';
import { wordsNear } from '../dom/boxes';
import { NAMED, wordsIn } from '../dom/names';
import type { Page } from '../dom/page';
import { priceIn, type ShownPrice } from '../rank/price-in';
import type { TableColumn } from './tables/columns';

const NOT_THE_PRICE = NAMED.former | NAMED.regular | NAMED.saving | NAMED.shipping | NAMED.unit;
const LONGEST_REMARK = 40;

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

function isInProse(page: Page, { before, after, element }: Amount): boolean {
  return before.length + after.length > LONGEST_REMARK || (page.boxes.of(element).own & NAMED.prose) !== 0;
}

/** A sentence for screen readers repeats a price that also stands by itself. */
function standsApart(page: Page, { amount }: ShownPrice, record: Element[]): boolean {
  return record
    .flatMap((part) => page.amountsIn(part))
    .some((other) => sameAmount(other.value, amount.value) && !isInProse(page, other));
}

/** Each record's price, or null. */
export function rowPrices(page: Page, records: Element[][], table: TableColumn[] | null): (ShownPrice | null)[] {
  const column = table && priceColumn(table);
  if (column) return column.elements.map((cell) => (cell ? priceIn(page, cell) : null));
  const prices = records.map((parts) =>
    parts.reduce<ShownPrice | null>(
      (found, part) => found ?? (showsMoney(page, part) ? priceIn(page, part) : null),
      null,
    ),
  );
  // Where most rows have a place for their price, what a row without one mentions in its description is none.
  const apart = prices.map((price, row) => (price && standsApart(page, price, records[row] ?? []) ? price : null));
  return apart.filter(Boolean).length > records.length / 2 ? apart : prices;
}
