import { PROMPT, SIZE_OR_COLOUR } from '../data/option-words';
import { captionFrom, captionOf, namesAround } from './caption';
import type { ControlGroup } from './control';
import { isOption, signOf, signOfPrompt } from './is-option';
import { amountAlone, withoutRemarks } from './label';
import { isMarkedSoldOut, saysSoldOut } from './marks';

export const MOST_VALUES = 250;
const DIVIDER = /^[-–—─=_]{3,}$/;

function isPrompt(option: HTMLOptionElement, order: number): boolean {
  const isHeading = order === 0 && option.disabled && !saysSoldOut(option.text) && option.hasAttribute('selected');
  const text = option.text.trim();
  const isOpening = order === 0 && (PROMPT.test(text) || /^--|^- .* -$|wählen/.test(text));
  return option.getAttribute('value') === '' || isHeading || isOpening || DIVIDER.test(text);
}

/** The option that a menu chooses, or null where it chooses something else. */
export function readMenu(menu: HTMLSelectElement): ControlGroup | null {
  const [first] = menu.options;
  if (!first || menu.options.length > MOST_VALUES) return null;
  const prompted = (isPrompt(first, 0) && captionFrom([first.text])?.name) || '';
  // The words before a menu without a label may be the last group's. But every menu may prompt for "a variant".
  const isOwn = !menu.labels?.length && SIZE_OR_COLOUR.test(prompted.toLowerCase()) && !/varia[nt]/i.test(prompted);
  const name = isOwn ? prompted : captionOf(menu).name || prompted;
  const developersNames = namesAround(menu, 1);
  const sign =
    signOf(menu, name, developersNames) ?? (!name && isPrompt(first, 0) && signOfPrompt(menu, developersNames));
  if (!sign) return null;
  const chosen = menu.options[menu.selectedIndex];
  const values = [...menu.options]
    .filter((option, order) => !isPrompt(option, order))
    .map((option) => ({
      label: withoutRemarks(option.text) || amountAlone(option.text),
      isChosen: option === chosen,
      isSoldOut: option.disabled || isMarkedSoldOut([option]) || saysSoldOut(option.text),
      element: option,
    }));
  return isOption({ name, values }, sign) ? { name, values } : null;
}
