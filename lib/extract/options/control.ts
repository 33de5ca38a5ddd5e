import type { OptionGroup } from '@/lib/core/options';

type Value = OptionGroup['values'][number];

/** One value of a group, as the page offers it. */
export interface Control extends Value {
  /** What a shopper operates to choose it: an `<option>`, a radio, a button, a link or a swatch. */
  element: Element;
  /** Only its looks say that it is chosen. They may as well mark it as new or sold out. */
  isGuessed?: boolean;
}

export interface ControlGroup extends OptionGroup {
  values: Control[];
  /** What makes the page list the rest of a partial group. */
  opener?: Element;
}

/** Shops disable or mark all of a group until a script has run. Only the rest of the page tells that from a sell-out. */
function isAllClosed({ values }: ControlGroup): boolean {
  return values.every(({ isSoldOut, element }) => isSoldOut || element.matches('[disabled],[aria-disabled=true]'));
}

/** The group without marks that tell nothing of any one value. */
export function withoutBlanketMarks(group: ControlGroup): ControlGroup {
  return isAllClosed(group)
    ? { ...group, values: group.values.map((value) => ({ ...value, isSoldOut: false })) }
    : group;
}
