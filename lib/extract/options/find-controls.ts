import { compareNames } from '@/lib/core/names';
import { CUE, cuesIn } from '../dom/cues';
import type { Page } from '../dom/page';
import { textOf } from '../dom/text';
import type { ControlGroup } from './control';
import { distinctGroups } from './distinct';
import { besides, DROPDOWN, readDropdown } from './dropdowns';
import { CHOSEN_CLASS } from './marks';
import { readMenu } from './menus';
import { fieldSwatch, readSwatches, rowOf } from './swatches';

const MOST_ELEMENTS = 1500;
const MOST_ELEMENTS_AFTER_BUYING = 200;
const MOST_ROWS = 40;
const LONGEST_BUTTON = 60;
const OTHER_TAGS = /^(?:svg|script|style|template|noscript|picture|nav|footer|dialog|del|s|h1)$/;
/** Parts of a page that have controls of their own. */
const OTHER_PART =
  /related|(?<!not-)recommend|up-?sell|cross-?sell|recently|(?<!p)review|rating|gallery|breadcrumb|modal|mini-?cart|newsletter|size-?(?:guide|chart)|product-?(?:card|tile)|share(?!d)|\btabs\b/i;
/** It repeats the buy box, which is often sticky too. */
const STICKY_BAR =
  /sticky[\w-]{0,12}(?:atc|add|(?<!side)bar|cart|footer|header|bottom)|(?:atc|cart|(?<!side)bar)[\w-]{0,12}sticky/i;
const SWATCH_CLASS =
  /swatch|(?:^|[\s_-])(?<!(?:font|text|background)-)(?:size|colou?r|variant|option)(?:[_-]+(?:item|value|box|btn|button|option))?(?:\s|$)/i;
const SWATCH = 'button,a,[role=radio],[role=option],[role=button],[aria-pressed],[aria-checked]';
/** A patch of colour with a name. */
const PATCH = '[style*=background]:is([title],[aria-label]),[data-color],[data-colour]';

interface Controls {
  groups: ControlGroup[];
  dropdowns: ControlGroup[];
  /** The elements that were met between the title and the first buy button. */
  buyBox: Element[];
}

function after(element: Element): Element | null {
  let last: Element | null = element;
  while (last && !last.nextElementSibling) last = last.parentElement;
  return last?.nextElementSibling ?? null;
}

/** A list item or a named element counts only where it holds no better control. */
function isSwatch(element: Element, className: string): boolean {
  if (element.matches(SWATCH)) return true;
  const isNamed =
    element.localName === 'li' ||
    element.hasAttribute('data-value') ||
    (element.childElementCount === 0 && element.matches(PATCH)) ||
    SWATCH_CLASS.test(className) ||
    CHOSEN_CLASS.test(className);
  return (
    isNamed &&
    element.childElementCount < 3 &&
    !element.querySelector(
      `${SWATCH},input,select,li,[data-value],[class*=swatch] + *,[class*=option] + *,[class*=size] + *`,
    )
  );
}

/** The groups of controls from the product's title to its buy button, or to the end of its part of the page. */
function groupsAfter(page: Page, title: Element | null): Controls {
  const groups: ControlGroup[] = [];
  const dropdowns: ControlGroup[] = [];
  const taken = new Set<Element>();
  const met: Element[] = [];
  let buyBox: Element[] | undefined;
  let rows = 0;
  const add = (group: ControlGroup | null): void => {
    rows++;
    if (group) groups.push(group);
  };
  let element = title && after(title);
  for (let left = MOST_ELEMENTS; element && left > 0 && rows < MOST_ROWS; left--) {
    const tag = element.localName;
    const className = element.getAttribute('class') ?? '';
    let inside: Element | null = null;
    const isOtherPart = OTHER_PART.test(className) || STICKY_BAR.test(className);
    const dropdown = element.matches(DROPDOWN) && !isOtherPart && readDropdown(element);
    if (dropdown) dropdowns.push(dropdown);
    met.push(element);
    if (taken.has(element) || OTHER_TAGS.test(tag) || isOtherPart) {
      // Nothing in it is the product's.
    } else if (tag === 'select') {
      add(readMenu(element as HTMLSelectElement));
    } else if (tag === 'input') {
      const fields = fieldsWith(element as HTMLInputElement).map(fieldSwatch);
      for (const { control, holder } of fields) taken.add(control).add(holder);
      if (fields.length > 0) add(readSwatches(page, fields));
    } else if (/^h[2-4]$/.test(tag) && cuesIn(element.textContent) & CUE.related) {
      break;
    } else if (isSwatch(element, className)) {
      const text = element.textContent.trim();
      if (text.length < LONGEST_BUTTON && cuesIn(text) & CUE.buy) {
        buyBox ??= [...met];
        // Options seldom follow the buy button, but a bar that stays in view may repeat it before them.
        if (groups.length + dropdowns.length > 0) break;
        left = Math.min(left, MOST_ELEMENTS_AFTER_BUYING);
      } else {
        const row = rowOf(element);
        // What stands beside a stray control may hold the real ones, so only the controls are passed over.
        for (const { control } of row) taken.add(control);
        add(readSwatches(page, row));
      }
    } else {
      inside = element.firstElementChild;
    }
    element = inside ?? after(element);
  }
  const distinct = distinctGroups(groups);
  return { groups: distinct, dropdowns: besides(distinct, dropdowns), buyBox: buyBox ?? [] };
}

/** A radio or a checkbox with the others of its choice. */
function fieldsWith(field: HTMLInputElement): HTMLInputElement[] {
  if (field.type !== 'radio' && field.type !== 'checkbox') return [];
  const named =
    field.name && field.type === 'radio'
      ? field.ownerDocument.getElementsByName(field.name)
      : rowOf(field).map(({ control }) => control);
  const fields = ([...named] as HTMLInputElement[]).filter(
    ({ type, form }) => type === field.type && form === field.form,
  );
  return field.type === 'checkbox' && fields.length < 2 ? [] : fields;
}

/** Options help to choose the markup's offer, so they are found before the title is ranked. */
function titleOf({ document, headings }: Page): Element | null {
  const fit = (heading: Element): number => compareNames(document.title, textOf(heading)).inOther;
  return headings.toSorted((a, b) => fit(b) - fit(a))[0] ?? document.querySelector('[itemprop=name],h2');
}

const known = new WeakMap<Page, Controls>();

/** Where each variant is a product of its own, no control needs to be followed. */
function findControls(page: Page): Controls {
  const controls = known.get(page) ?? groupsAfter(page, page.marketplace?.idField ? null : titleOf(page));
  known.set(page, controls);
  return controls;
}

/** The product's option groups, as the page's controls show them. */
export function controlsOf(page: Page): ControlGroup[] {
  return findControls(page).groups;
}

/** Its further groups, which may show no more than their chosen value. */
export function dropdownsOf(page: Page): ControlGroup[] {
  return findControls(page).dropdowns;
}

export function buyBoxOf(page: Page): Element[] {
  return findControls(page).buyBox;
}
