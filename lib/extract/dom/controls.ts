import type { Page } from './page';

/** The values and labels of the options that a page's controls have selected. */
export interface Controls {
  /** Those that the user or the shop's scripts have set. They are newer than the page's address. */
  changed: string[];
  /** Those that are as the server sent them. */
  resting: string[];
  /** Those that a menu shows only because they come first. */
  first: string[];
}

/** Hidden fields in which shop platforms keep the variant that goes into the cart. */
const VARIANT_FIELDS = ['id', 'variation_id', 'variant_id', 'variantId', 'selected_configurable_option'];
const MARKED = '[aria-checked=true],[aria-pressed=true],[role=option][aria-selected=true],[data-option-selected]';
// A product's own option may be named like one of these: a pack's "quantity", or "Sorte", a flavour.
const NOT_A_VARIANT = /^(?!attribute|option).*(?:qty|quantity|rating|sort|country|currency|locale)/;
const LABEL_ATTRIBUTES = ['value', 'data-value', 'data-sku', 'data-variant-id', 'data-option-selected', 'aria-label'];
const MOST_CONTROLS = 200;

function textsOf(choice: Element, label: Element | null | undefined = choice): string[] {
  return [...LABEL_ATTRIBUTES.map((name) => choice.getAttribute(name) ?? ''), label?.textContent ?? ''];
}

export function readControls({ document, hasLayout }: Page): Controls {
  const controls: Controls = { changed: [], resting: [], first: [] };
  const note = (state: keyof Controls, texts: string[]): void => {
    controls[state].push(...texts);
  };
  const found = document.querySelectorAll<HTMLInputElement>(`select,input[type=radio]:checked,${MARKED}`);
  for (const control of [...found].slice(0, MOST_CONTROLS)) {
    if (NOT_A_VARIANT.test(`${control.name} ${control.id}`.toLowerCase())) continue;
    if (control.localName === 'select') {
      const { options, selectedIndex } = control as Element as HTMLSelectElement;
      const option = options[selectedIndex];
      const marked = control.querySelector('option[selected]');
      const isChanged = option !== (marked ?? control.querySelector('option:not([disabled])'));
      if (option) note(isChanged ? 'changed' : marked ? 'resting' : 'first', textsOf(option));
    } else if (control.localName === 'input') {
      note(control.hasAttribute('checked') ? 'resting' : 'changed', textsOf(control, control.labels?.[0]));
    } else {
      note('resting', textsOf(control));
    }
  }
  // A hidden field does not remember its first value, so in a tab it counts as changed.
  for (const field of document.querySelectorAll<HTMLInputElement>('input[name]:not([type=radio],[type=checkbox])')) {
    if (VARIANT_FIELDS.includes(field.name)) note(hasLayout ? 'changed' : 'resting', [field.value]);
  }
  return controls;
}
