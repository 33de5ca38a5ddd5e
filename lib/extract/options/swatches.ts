import { labelKey } from '@/lib/core/chosen-options';
import { sameAmount } from '@/lib/core/money/money';
import { HELP, NOT_AN_OPTION, PROMPT } from '../data/option-words';
import type { Page } from '../dom/page';
import { captionOf, namesAround } from './caption';
import type { ControlGroup } from './control';
import { areLetterSizes, isField, isOption, type Sign, signOf, withFittingName } from './is-option';
import { fromNameOn, labelOf, textsIn } from './label';
import { isMarkedChosen, isMarkedDisabled, isMarkedSoldOut, oddOneOut, soldOutByNote } from './marks';
import { MOST_VALUES } from './menus';

/** What a value does not hold, and a block beside it may. */
const OWN_CONTROLS = 'select,input:not([type=hidden]),button,a,ul,[role=radio]';
const MOST_WRAPPERS = 3;
const MOST_ELEMENTS_IN_VALUE = 24;

/** A control, and the element that holds it with its label. They may be one. */
export interface Swatch {
  control: Element;
  holder: Element;
}

/** The control with those of its kind that stand in a row with it, each perhaps in wrappers of its own. */
export function rowOf(control: Element): Swatch[] {
  const kind = control.localName;
  let holder = control;
  for (let level = 0; level <= MOST_WRAPPERS && holder.parentElement; level++) {
    const parent = holder.parentElement;
    if (parent.childElementCount > MOST_VALUES) break;
    const row = [...parent.children].flatMap((sibling): Swatch[] => {
      const inside = level === 0 ? [sibling] : sibling.getElementsByTagName(kind);
      const isAlike =
        sibling.localName === holder.localName &&
        inside.length === 1 &&
        (level > 0 || !sibling.querySelector(OWN_CONTROLS));
      return isAlike ? [{ control: inside[0] as Element, holder: sibling }] : [];
    });
    if (row.length > 1) return row;
    // A parent that says more than the control is no wrapper, unless that is a field's label.
    const isLabelled = holder.localName === 'input' && holder.nextElementSibling?.localName === 'label';
    if (parent.childElementCount > 2 || (!isLabelled && textsIn(parent)[0] !== textsIn(holder)[0])) break;
    holder = parent;
  }
  return [{ control, holder: control.parentElement?.localName === 'li' ? control.parentElement : control }];
}

/** A field's holder is its label, which may stand around it, beside it or anywhere. */
export function fieldSwatch(field: HTMLInputElement): Swatch {
  const next = field.nextElementSibling;
  const beside = next?.localName === 'label' && next.getAttribute('for') === field.id ? next : null;
  return {
    control: field,
    holder: field.closest('label') ?? beside ?? field.labels?.[0] ?? field.parentElement ?? field,
  };
}

/** The elements that may carry a value's marks. */
function partsOf({ control, holder }: Swatch): Element[] {
  const around = control.parentElement?.querySelectorAll(control.localName).length === 1 ? control.parentElement : null;
  const parts = [control, holder, around, holder.firstElementChild, holder.querySelector('img')];
  return [...new Set(parts)].filter((part) => part !== null);
}

/** Without a caption that we know, sizes speak for themselves, and so do toggles of which one has the price. */
function signInValues(page: Page, swatches: Swatch[], name: string): Sign | null {
  if (NOT_AN_OPTION.test(name.toLowerCase())) return null;
  if (!name) return areLetterSizes(swatches.map(({ holder }) => holder.textContent.trim())) ? 'names' : null;
  const [on, ...alsoOn] = swatches.filter(({ control }) => control.getAttribute('aria-pressed') === 'true');
  const [asked] = on && alsoOn.length === 0 ? page.amountsIn(on.control) : [];
  if (!asked?.value.units) return null;
  // A plan of protection or a way of delivery has a price too, but the page does not repeat it as the product's.
  const isRepeated = page.amounts.some(
    ({ value, element }) => sameAmount(value, asked.value) && !swatches.some(({ holder }) => holder.contains(element)),
  );
  return isRepeated ? 'place' : null;
}

/** The option that a row of radios, buttons, links or swatches chooses, or null where it is for something else. */
export function readSwatches(page: Page, swatches: Swatch[]): ControlGroup | null {
  const [first] = swatches;
  if (!first || first.holder.getElementsByTagName('*').length > MOST_ELEMENTS_IN_VALUE) return null;
  // Most lone controls are ordinary links and buttons, and are dismissed before any text is read.
  if (
    swatches.length === 1 &&
    !isField(first.control) &&
    !first.control.closest('form') &&
    !isMarkedChosen(partsOf(first))
  )
    return null;
  const start = first.holder.contains(first.control) ? first.holder : first.control;
  const { name, rest } = captionOf(start);
  const developersNames = first.control.localName === 'input' ? namesAround(first.control, 1) : namesAround(start, 3);
  const sign = signOf(first.control, name, developersNames) ?? signInValues(page, swatches, name);
  if (!sign) return null;
  const allTexts = swatches.map(({ holder }) => textsIn(holder));
  const names = fromNameOn(allTexts);
  const read = swatches
    .map((swatch, order) => {
      const [parts, texts] = [partsOf(swatch), allTexts[order] ?? []];
      return { element: swatch.control, parts, texts, label: labelOf(names[order] ?? [], parts, name) };
    })
    .filter(({ label }) => !HELP.test(label) && !PROMPT.test(label));
  const noted = soldOutByNote(
    page,
    read.map(({ texts }) => texts),
  );
  const soldOut = read.map(({ parts }, order) => noted[order] || isMarkedSoldOut(parts));
  const disabled = read.map(({ parts }) => isMarkedDisabled(parts));
  const open = read.filter((_, order) => !soldOut[order] && !disabled[order]);
  // A radio knows whether it is chosen, whatever classes the server gave it.
  const marked = read.filter(({ element, parts }) =>
    element.localName === 'input' ? (element as HTMLInputElement).checked : isMarkedChosen(parts),
  );
  const stated =
    (marked.length === 1 ? marked[0] : undefined) ??
    read.find(({ label }) => label !== '' && labelKey(label) === labelKey(rest));
  const chosen =
    stated ??
    (isField(first.control) || sign !== 'caption' ? undefined : open[oddOneOut(open.map(({ parts }) => parts))]);
  const values = read.map((value, order) => ({
    label: value.label,
    isChosen: value === chosen,
    // Some shops disable the chosen value, since choosing it again would do nothing.
    isSoldOut: Boolean(soldOut[order] || (disabled[order] && value !== chosen)),
    element: value.element,
    isGuessed: value === chosen && !stated,
  }));
  return isOption({ name, values }, sign) ? withFittingName({ name, values }) : null;
}
