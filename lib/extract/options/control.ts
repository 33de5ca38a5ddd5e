import type { OptionGroup } from '@/lib/core/options';

type Value = OptionGroup['values'][number];

/** One value of a group, as the page offers it. */
export interface Control extends Value {
  /** What a shopper operates to choose it: an `<option>`, a radio, a button, a link or a swatch. */
  element: Element;
}

export interface ControlGroup extends OptionGroup {
  values: Control[];
}
