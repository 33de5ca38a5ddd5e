import { sameAmount } from '@/lib/core/money/money';
import { pageKey } from '@/lib/core/offer';
import type { Page } from '../dom/page';
import type { ListedItem } from '../sources/markup';
import type { List, PlacedRow } from './list';

/**
 * Uses a page's ItemList markup where the page agrees with it. The list that it describes goes first, unless it is
 * a small one beside the main list, and its items settle the name and price of the rows that show them.
 */
export function withItemList(page: Page, lists: List<PlacedRow>[], items: ListedItem[]): List<PlacedRow>[] {
  const byPage = new Map(items.flatMap((item) => (item.url ? [[pageKey(item.url), item] as const] : [])));
  if (byPage.size === 0) return lists;
  const itemOf = ({ url }: PlacedRow): ListedItem | undefined => (url ? byPage.get(pageKey(url)) : undefined);
  const described = lists.find(({ rows }) => rows.filter(itemOf).length * 2 > Math.min(rows.length, byPage.size));
  if (!described) return lists;

  const settled = { ...described, rows: described.rows.map((row) => settle(page, row, itemOf(row))) };
  const leads = described.rows.length * 2 >= (lists[0]?.rows.length ?? 0);
  return leads
    ? [settled, ...lists.filter((list) => list !== described)]
    : lists.map((list) => (list === described ? settled : list));
}

function settle(page: Page, row: PlacedRow, item: ListedItem | undefined): PlacedRow {
  if (!item) return row;
  const { name, price } = item;
  const isNameShown = name && row.elements.some((part) => part.textContent?.includes(name));
  // Stale markup often holds the price from before a sale, which the card then shows as its list price.
  const isPriceShown =
    price &&
    !(row.listPrice && sameAmount(row.listPrice, price)) &&
    row.elements
      .flatMap((part) => page.amountsIn(part))
      .some(({ value, element }) => sameAmount(value, price) && !page.isStruck(element) && !page.isHidden(element));
  return {
    ...row,
    name: isNameShown ? name : row.name,
    price: isPriceShown ? { ...price, currency: row.price?.currency ?? price.currency } : row.price,
  };
}
