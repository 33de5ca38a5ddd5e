import { labelKey, valueIn } from '@/lib/core/chosen-options';
import { PROMPT } from '../data/option-words';
import { captionOf } from './caption';
import type { Control, ControlGroup } from './control';
import { signOf } from './is-option';
import { labelOf, textsIn } from './label';
import { isMarkedDisabled, isMarkedSoldOut, saysSoldOut } from './marks';
import { MOST_VALUES } from './menus';

/** A button that shows the chosen value, and may draw its list only when it is opened. */
export const DROPDOWN = '[aria-haspopup=listbox]:not(input),[role=combobox]:not(input,select)';

function listOf(button: Element): Element | null {
  const id = button.getAttribute('aria-controls') ?? button.getAttribute('aria-owns');
  const stated = id ? button.ownerDocument.getElementById(id) : null;
  const isAlone = button.parentElement?.querySelectorAll(DROPDOWN).length === 1;
  return stated ?? ((isAlone && button.parentElement?.querySelector('[role=listbox]')) || null);
}

function itemOf(element: Element, name: string, chosen: string): Control {
  const texts = textsIn(element);
  const label = labelOf(texts, [element], name);
  const isChosen = labelKey(label) === labelKey(chosen);
  const isSoldOut =
    isMarkedSoldOut([element]) ||
    texts.some(({ data }) => saysSoldOut(data)) ||
    (!isChosen && isMarkedDisabled([element]));
  return { label, isChosen, isSoldOut, element };
}

/** The option that a dropdown chooses. While its list is not drawn, the chosen value is all that is known of it. */
export function readDropdown(button: Element): ControlGroup | null {
  const id = button.getAttribute('aria-labelledby')?.split(' ')[0];
  const stated = (id && button.ownerDocument.getElementById(id)?.textContent.trim()) || '';
  const isOption = (caption: string): boolean => signOf(button, caption, '') === 'caption';
  const name = [captionOf(button).name, stated].find(isOption);
  if (!name) return null;
  const shown = labelOf(textsIn(button), [], name);
  const chosen = PROMPT.test(shown) ? '' : shown;
  const items = [...(listOf(button)?.querySelectorAll('[role=option]') ?? [])].slice(0, MOST_VALUES);
  const values = items.map((item) => itemOf(item, name, chosen)).filter(({ label }) => label && !PROMPT.test(label));
  if (values.length > 0) return { name, values };
  const known = chosen ? [{ label: chosen, isChosen: true, isSoldOut: false, element: button }] : [];
  return { name, values: known, isPartial: true, opener: button };
}

/** The dropdowns that are not just the face of one of the groups. */
export function besides(groups: ControlGroup[], dropdowns: ControlGroup[]): ControlGroup[] {
  const isFaceOf = ({ name, values: [first] }: ControlGroup, group: ControlGroup): boolean =>
    labelKey(name) === labelKey(group.name) || (first !== undefined && valueIn(group, first.label) !== undefined);
  return dropdowns.filter(
    (dropdown, order) =>
      !groups.some((group) => isFaceOf(dropdown, group)) &&
      dropdowns.findIndex(({ name }) => name === dropdown.name) === order,
  );
}
