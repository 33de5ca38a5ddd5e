import type { Sourced } from '@/lib/core/reading';
import type { Availability } from '@/lib/core/values';
import type { Page } from '../dom/page';
import { elementAt, pathOf } from '../dom/path';
import { shapeOf } from '../dom/slots';
import type { Evidence } from '../evidence';
import type { PlacedPick } from '../pick';
import type { Ranked } from '../rank/ranking';
import { stockIn } from './stock';

function isInTwin({ boxes }: Page, sign: Element, row: Element): boolean {
  const holder = [...(row.parentElement?.children ?? [])].find((sibling) => sibling.contains(sign));
  return holder !== undefined && holder !== row && shapeOf(boxes.of(holder)) === shapeOf(boxes.of(row));
}

/**
 * The stock of a picked offer. A member's price or a way to pay shares the page's. A used one, a seller's or a fare has its own,
 * so that the page's return to stock is not its restock.
 */
export function pickedStock(
  { page, ranking: [own] }: Evidence,
  { pick, rows }: PlacedPick,
  picked: Ranked | undefined,
  ofPage: Sourced<Availability> | undefined,
): Sourced<Availability> | undefined {
  if (!picked || 'source' in pick) return ofPage;
  const row = rows.at(-1);
  const value = row && stockIn(page, row);
  // The row with the page's own price is the one that its markup and its notices speak of.
  const isPagesOwn = picked.value !== null && picked.value === own.value;
  if (value && (value === 'OutOfStock' || !isPagesOwn)) return { value, source: 'visible', element: pathOf(row) };
  const sign = elementAt(page.document, ofPage?.element ?? '');
  const isOtherRows = sign && rows.some((each) => isInTwin(page, sign, each));
  const isApart = !isPagesOwn && (pick.kinds?.includes('used') || row?.querySelector('button:not([disabled])'));
  return isOtherRows || isApart ? undefined : ofPage;
}
