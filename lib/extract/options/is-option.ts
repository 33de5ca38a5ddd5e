import { COLOUR, NOT_AN_OPTION, namesOption, OTHER_OPTION, OUTRIGHT, SIZE_OR_COLOUR } from '../data/option-words';
import { CUE, cuesIn } from '../dom/cues';
import type { ControlGroup } from './control';

const LONGEST_LABEL = 70;
const LONGEST_BUTTON = 40;
const LONGEST_PLAIN_ITEM = 12;
const MOST_WORDS_IN_NAME = 3;
/** Shop platforms' names for the fields that choose a variant. */
const VARIANT_FIELD = /^(?:attribute_|super_attribute|options?\[|group\[|id$)/;
const CART_FORM = ['action*="cart"', 'class*="cart"', 'id*="cart"', 'id*="product"', 'class*="product"']
  .map((test) => `form[${test} i]`)
  .join();
const OPERABLE = 'a,button,label,[role],[tabindex],[onclick],[data-value],[class*=swatch]';
const LETTER_SIZE = /^\d?X{0,4}[SML]$/;
const NUMBER_SIZE = /^(?:(?:EU|UK|US) ?)?\d\d?(?:[.,]5)?$/;
/** Shopify's name for the one variant of a product that has no options. */
export const NO_VARIANT = 'Default Title';

/** What says that a group is an option, before its values are read: its caption, its developers' names, or little. */
export type Sign = 'caption' | 'names' | 'place';

/** Menus and radios are made for choosing. Buttons and links are made for anything. */
export function isField(control: Element): boolean {
  return control.matches('select,option,input,[role=radio]');
}

export function signOf(control: Element, name: string, developersNames: string): Sign | null {
  const caption = name.toLowerCase();
  // A pack's own "Quantity" is told from the cart's by the platform's name for the field.
  if (VARIANT_FIELD.test(control.getAttribute('name') ?? '') && isField(control)) return 'caption';
  if (NOT_AN_OPTION.test(caption)) return null;
  const isBrief = caption.split(' ').length <= MOST_WORDS_IN_NAME;
  if (isBrief && namesOption(caption)) return 'caption';
  if (NOT_AN_OPTION.test(developersNames)) return null;
  if (SIZE_OR_COLOUR.test(developersNames) || (isField(control) && OTHER_OPTION.test(developersNames))) return 'names';
  return name && isBrief && (isField(control) || (control.localName !== 'a' && control.closest(CART_FORM)))
    ? 'place'
    : null;
}

/** A menu without a name asks for a choice, in the form that buys the product. */
export function signOfPrompt(menu: Element, developersNames: string): Sign | null {
  return menu.closest(CART_FORM) && !NOT_AN_OPTION.test(developersNames) ? 'place' : null;
}

/** A lone value is no choice, but a size or a colour is often the last one left of several. */
export function isWorthNaming(name: string, count: number): boolean {
  return count > 1 || SIZE_OR_COLOUR.test(name.toLowerCase());
}

/** "S", "M" and "L" need no caption. */
export function areLetterSizes(labels: string[]): boolean {
  return labels.length > 2 && labels.every((label) => LETTER_SIZE.test(label));
}

/** Sizes often stand right under "Colour: Forest", with their own caption below them or none. */
export function withFittingName(group: ControlGroup): ControlGroup {
  return areLetterSizes(group.values.map(({ label }) => label)) && COLOUR.test(group.name.toLowerCase())
    ? { ...group, name: '' }
    : group;
}

/** Some shops list their sizes as checkboxes, of which one is ticked. Any others are extras, which a check must never tick. */
function areSizesAsCheckboxes(labels: string[]): boolean {
  return labels.length > 1 && labels.every((label) => LETTER_SIZE.test(label) || NUMBER_SIZE.test(label));
}

/** Whether a group's values bear out that it chooses among the product's own variants. */
export function isOption({ name, values }: ControlGroup, sign: Sign): boolean {
  const [first] = values;
  const labels = values.map(({ label }) => label);
  if (!first || !isWorthNaming(name, values.length) || new Set(labels).size < labels.length) return false;
  const longest = isField(first.element) ? LONGEST_LABEL : LONGEST_BUTTON;
  const isValue = (label: string): boolean =>
    label !== '' &&
    label !== NO_VARIANT &&
    label.length <= longest &&
    !/:$|^buy from/i.test(label) &&
    !(cuesIn(label) & (CUE.buy | CUE.shipping));
  if (!labels.every(isValue)) return false;
  if (first.element.matches('[type=checkbox]')) return sign !== 'place' && areSizesAsCheckboxes(labels);
  const isTerms =
    first.element.matches('[type=radio]') && !VARIANT_FIELD.test(first.element.getAttribute('name') ?? '');
  if (isTerms && values.some(({ label, isChosen }) => isChosen && OUTRIGHT.test(label))) return false;
  const start = labels[0] === '0' ? 0 : 1;
  if (sign !== 'caption' && labels.slice(0, 4).every((label, order) => label === String(start + order))) return false;
  if (isField(first.element) || values.some(({ isChosen }) => isChosen)) return true;

  // With nothing chosen, a row may as well be a list of facts or of links.
  const areShort = labels.every((label) => label.length <= LONGEST_PLAIN_ITEM);
  if (values.length === 1) return first.element.localName === 'button' && first.element.closest(CART_FORM) !== null;
  return sign === 'caption' ? areShort || first.element.matches(OPERABLE) : sign === 'names' && areShort;
}
