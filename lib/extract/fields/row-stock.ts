import type { Availability } from '@/lib/core/values';
import { BOOKING, WAITING_LIST } from '../data/stock-words';
import { cellAround } from '../dom/columns';
import { CUE, cuesIn } from '../dom/cues';
import type { Page } from '../dom/page';
import { textOf } from '../dom/text';
import { DISABLED, stockIn } from './stock';

const CONTROLS = 'button,a,[role=button],[type=radio]';

/** Fares, rooms and courses are booked and not put in a cart, and seldom say that they are in stock. */
function stockByControls(page: Page, parts: Element[]): Availability | null {
  const controls = parts.flatMap((part) => [...part.querySelectorAll(CONTROLS)]);
  const open = controls.filter((control) => !control.closest(DISABLED) && !page.isHidden(control));
  if (parts.every((part) => page.amountsIn(part).length === 0)) {
    return controls.length > 0 && controls.every((control) => control.closest(DISABLED)) ? 'OutOfStock' : null;
  }
  const books = (control: Element): boolean =>
    BOOKING.test(textOf(control)) || (control.localName === 'button' && page.amountsIn(control).length > 0);
  if (open.some(books)) return 'InStock';
  const waits = (words: string): boolean => WAITING_LIST.test(words) || (cuesIn(words) & CUE.notify) !== 0;
  return open.length > 0 && open.map(textOf).every(waits) ? 'OutOfStock' : null;
}

/** What a row says of its own stock. A cell in a column of prices also has what its row says outside those columns. */
export function stockInRow(page: Page, row: Element): Availability | null {
  const cell = cellAround(page, row);
  const parts = cell?.element === row ? [row, ...cell.details] : [row];
  const said = parts.map((part) => stockIn(page, part));
  return said.includes('OutOfStock') ? 'OutOfStock' : (said.find(Boolean) ?? stockByControls(page, parts));
}
