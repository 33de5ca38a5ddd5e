import type { Availability } from '@/lib/core/values';
import { BOOKING, FULL, WAITING_LIST } from '../data/stock-words';
import { cellAround } from '../dom/columns';
import { CUE, cuesIn } from '../dom/cues';
import type { Page } from '../dom/page';
import { textOf } from '../dom/text';
import { DISABLED, stockIn } from './stock';

const CONTROLS = 'button,a,[role=button],[type=radio]';

const isBooking = (control: Element): boolean => BOOKING.test(textOf(control));

function isWaiting(control: Element): boolean {
  const words = textOf(control);
  return WAITING_LIST.test(words) || (cuesIn(words) & (CUE.notify | CUE.price)) === CUE.notify;
}

function endsInFull({ texts }: Page, row: Element | undefined): boolean {
  const [from = 0, to = 0] = row ? texts.spanOf(row, texts.positionOf(row)) : [];
  return to - from > 2 && FULL.test(texts.strings[to - 1] ?? '');
}

/** Fares, rooms and courses are booked and not put in a cart, and seldom say that they are in stock. */
function stockByControls(page: Page, parts: Element[], isCell: boolean): Availability | null {
  const controls = parts.flatMap((part) => [...part.querySelectorAll(CONTROLS)]);
  const closed = controls.filter((control) => control.closest(DISABLED));
  if (parts.every((part) => page.amountsIn(part).length === 0)) {
    return closed.length > 0 && closed.length === controls.length ? 'OutOfStock' : null;
  }
  const open = controls.filter((control) => !closed.includes(control) && !page.isHidden(control));
  // In a table of fares the price is the button. On a product's page, such a button only chooses a size.
  const isFare = (control: Element): boolean => isCell && page.amountsIn(control).length > 0;
  if (open.some((control) => isBooking(control) || isFare(control))) return closed.some(isBooking) ? null : 'InStock';
  const isFull = open.length > 0 ? open.every(isWaiting) : endsInFull(page, parts.at(-1));
  return isFull ? 'OutOfStock' : null;
}

/** What a row says of its own stock. A cell in a column of prices also has what its row says outside those columns. */
export function stockInRow(page: Page, row: Element): Availability | null {
  const cell = cellAround(page, row);
  const isCell = cell?.element === row;
  const parts = isCell ? [row, ...cell.details] : [row];
  const said = parts.map((part) => stockIn(page, part));
  return said.includes('OutOfStock') ? 'OutOfStock' : (said.find(Boolean) ?? stockByControls(page, parts, isCell));
}
