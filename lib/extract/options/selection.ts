import type { Page } from '../dom/page';
import { controlsOf } from './find-controls';

/** The labels and codes of what a page's controls have selected, by how recent that is. */
export interface Selection {
  /** What the user or the shop's scripts have set. It is newer than the page's address. */
  changed: string[];
  /** What is as the server sent it. */
  resting: string[];
  /** What a menu shows only because it comes first. */
  first: string[];
}

/** Fields in which shop platforms keep the variant that goes into the cart. */
const VARIANT_FIELDS = ['id', 'variation_id', 'variant_id', 'variantId', 'selected_configurable_option']
  .map((name) => `[name=${name}]:not([type=radio],[type=checkbox])`)
  .join();
/** Whatever is selected anywhere. It matters only if it names a variant, so it need not be known for an option. */
const SELECTED = 'select,input[type=radio]:checked,[aria-checked=true],[aria-pressed=true],[data-option-selected]';
// A product's own option may be named like one of these: a pack's "quantity", or "Sorte", a flavour.
const NOT_A_VARIANT = /^(?!attribute|option).*(?:qty|quantity|rating|sort|country|currency|locale)/i;
const MOST_SELECTED = 200;
const CODE_ATTRIBUTES = [
  'value',
  'data-value',
  'data-sku',
  'data-variant-id',
  'data-option-id',
  'data-option-selected',
];

/** A class or a hidden field does not remember its first value, so in a tab it counts as changed. */
export function ageOf({ hasLayout }: Page, element: Element): keyof Selection {
  if (element.matches('[type=radio]')) return element.hasAttribute('checked') ? 'resting' : 'changed';
  if (element.localName !== 'option') return hasLayout ? 'changed' : 'resting';
  const menu = element.closest('select');
  const marked = menu?.querySelector('option[selected]');
  if (element !== (marked ?? menu?.querySelector('option:not([disabled])'))) return 'changed';
  return marked ? 'resting' : 'first';
}

export function selectionOn(page: Page): Selection {
  const selection: Selection = { changed: [], resting: [], first: [] };
  const note = (element: Element, label: string): void => {
    selection[ageOf(page, element)].push(label, ...CODE_ATTRIBUTES.map((name) => element.getAttribute(name) ?? ''));
  };
  for (const { isChosen, element, label } of controlsOf(page).flatMap(({ values }) => values)) {
    if (isChosen) note(element, label);
  }
  const found = page.document.querySelectorAll<HTMLSelectElement>(`${SELECTED},${VARIANT_FIELDS}`);
  for (const control of [...found].slice(0, MOST_SELECTED)) {
    if (NOT_A_VARIANT.test(`${control.name} ${control.id}`)) continue;
    const element = control.options?.[control.selectedIndex] ?? control;
    const label =
      element.localName === 'input' ? (element.closest('label')?.textContent ?? control.value) : element.textContent;
    note(element, label);
  }
  return selection;
}
