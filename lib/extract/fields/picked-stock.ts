import type { Sourced } from '@/lib/core/reading';
import type { Availability } from '@/lib/core/values';
import { CUE, cuesIn } from '../dom/cues';
import type { Page } from '../dom/page';
import { elementAt, pathOf } from '../dom/path';
import { shapeOf } from '../dom/slots';
import type { Evidence } from '../evidence';
import type { PlacedPick } from '../pick';
import type { Ranked } from '../rank/ranking';
import { stockInRow } from './row-stock';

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
  const isPagesPrice = picked.value === own.value;
  const isSoldOut = ofPage?.value === 'OutOfStock';
  if (isPagesPrice && isSoldOut && !ofPage.element) return ofPage;
  const row = rows.at(-1);
  const ofRow = row && stockInRow(page, row);
  if (ofRow) return { value: ofRow, source: 'visible', element: pathOf(row) };
  const notice = ofPage?.element && elementAt(page.document, ofPage.element);
  const isOtherRows = notice && rows.some((each) => isInTwin(page, notice, each));
  const names = pick.rows?.flatMap((each) => each.names) ?? [];
  const isUsed = pick.kinds?.includes('used') || names.some((name) => cuesIn(name) & CUE.used);
  // Without a price it may have gone, whatever else the page sells.
  const mayBeGone = !picked.value && !isSoldOut;
  return isOtherRows || (isUsed && !isPagesPrice) || mayBeGone ? undefined : ofPage;
}
