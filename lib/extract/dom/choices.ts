import type { Box } from './boxes';
import type { Page } from './page';

const CONTROL = 'input[type=radio],input[type=checkbox],[aria-checked]';
const MOST_LEVELS = 6;
const MOST_TEXTS = 16;

/** The control that an amount is the price of, such as the radio button of "Subscribe and save". */
export interface PricedChoice {
  isChosen: boolean;
  isCheckbox: boolean;
}

function stateOf(control: Element): PricedChoice {
  const { checked, type } = control as HTMLInputElement;
  return { isChosen: checked ?? control.getAttribute('aria-checked') === 'true', isCheckbox: type === 'checkbox' };
}

/** The sole control in a small block around an amount. A lone checkbox counts only in its label: many say "Compare". */
export function choiceAround(
  page: Page,
  start: Box,
  position: number,
  title: Element | undefined,
): PricedChoice | null {
  const own = start.element.closest('option,label,[aria-checked]');
  if (own?.localName === 'option') return { isChosen: (own as HTMLOptionElement).selected, isCheckbox: false };
  const labelled = own?.localName === 'label' ? (own as HTMLLabelElement).control : own;
  if (labelled?.matches(CONTROL)) return stateOf(labelled);

  let box = start.parent;
  for (let level = 0; box && level < MOST_LEVELS; level++, box = box.parent) {
    const [from, to] = page.texts.spanOf(box.element, position);
    if (to - from > MOST_TEXTS || box.element.contains(title ?? null)) break;
    if (page.cards.repeats(box) < 2) continue;
    const controls = box.element.querySelectorAll(CONTROL);
    if (controls.length > 0)
      return controls.length === 1 && !controls[0]?.matches('[type=checkbox]') ? stateOf(controls[0] as Element) : null;
  }
  return null;
}
