import { CUE, cuesIn } from '../dom/cues';
import type { Landmarks } from '../dom/landmarks';
import type { Page } from '../dom/page';
import { isOtherProducts, type Sign } from '../dom/signs';
import { textOf } from '../dom/text';
import { controlsOf } from '../options/find-controls';

const MOST_BUTTONS = 4;
const BUY_BOX_TEXTS = 120;
const SUBMITS = ['form[action*="cart/add"]', 'form.cart'].map((form) => `${form} button:not([type=button])`).join();

export function submitsToCart({ box }: Sign): boolean {
  return box.element.closest(SUBMITS) !== null;
}

/** Working buy buttons that are known by their form and not by their words: "Reserve yours", or an icon. */
export function cartButtons(page: Page, { origin, title }: Landmarks): Sign[] {
  const values = new Set(controlsOf(page).flatMap((group) => group.values.map(({ element }) => element)));
  const buttons = [...page.document.querySelectorAll(SUBMITS)].filter((button) => !values.has(button));
  return buttons.slice(0, MOST_BUTTONS).flatMap((element) => {
    const [text, position] = [textOf(element), page.texts.positionOf(element)];
    const isClosed =
      element.matches(':disabled,[aria-disabled=true],.disabled') || cuesIn(text) & (CUE.soldOut | CUE.notify);
    const isOwn = position > origin && position < origin + BUY_BOX_TEXTS && !isOtherProducts(page, element, title);
    const box = page.boxes.of(element);
    return isOwn && !isClosed ? { position, box, cues: CUE.buy, text, isHidden: page.isHidden(element) } : [];
  });
}
