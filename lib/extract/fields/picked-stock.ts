import { sameAmount } from '@/lib/core/money/money';
import type { Sourced } from '@/lib/core/reading';
import type { Availability } from '@/lib/core/values';
import type { Amount } from '../dom/amounts';
import { cellAround } from '../dom/columns';
import { CUE, cuesIn } from '../dom/cues';
import type { Page } from '../dom/page';
import { elementAt, pathOf } from '../dom/path';
import { shapeOf } from '../dom/slots';
import type { Evidence } from '../evidence';
import type { PlacedPick } from '../pick';
import type { Ranked } from '../rank/ranking';
import { stockInRow } from './row-stock';

/** A sold-out cell is often styled unlike the priced ones beside it. */
function isInTwin(page: Page, sign: Element, row: Element): boolean {
  const { boxes } = page;
  const holder = [...(row.parentElement?.children ?? [])].find((sibling) => sibling.contains(sign));
  if (!holder || holder === row) return false;
  return shapeOf(boxes.of(holder)) === shapeOf(boxes.of(row)) || cellAround(page, holder)?.element === holder;
}

/** The largest block around an amount that has no other price. */
function blockOf(page: Page, { element, value }: Amount): Element {
  const isOwn = (block: Element): boolean =>
    !block.querySelector('h1') &&
    page.amountsIn(block).every((other) => sameAmount(other.value, value) || page.isStruck(other.element));
  let block = element;
  while (block.parentElement && isOwn(block.parentElement)) block = block.parentElement;
  return block;
}

/**
 * The stock of a picked offer. A member's price or a way to pay shares the page's. A used one, a seller's or a fare has its own,
 * so that the page's return to stock is not its restock.
 */
export function pickedStock(
  { page, ranking: [own] }: Evidence,
  { pick, place, rows }: PlacedPick,
  picked: Ranked | undefined,
  ofPage: Sourced<Availability> | undefined,
): Sourced<Availability> | undefined {
  if (!picked || 'source' in pick) return ofPage;
  const isPagesPrice = picked.value === own.value;
  const isSoldOut = ofPage?.value === 'OutOfStock';
  if (isPagesPrice && isSoldOut && !ofPage.element) return ofPage;
  const isInOwnBlock = pick.kinds?.includes('used') && !isPagesPrice && typeof place === 'object' && 'amount' in place;
  const row = rows.at(-1) ?? (isInOwnBlock ? blockOf(page, place.amount) : undefined);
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
