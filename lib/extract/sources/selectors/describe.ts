import type { Locators } from '@/lib/core/pick';
import type { Page } from '@/lib/extract/dom/page';
import { INTO_SHADOW, LABELLED, labelOf } from './locator';
import { namesOf } from './names';
import { soleMatch } from './pointers';

const MOST_LOCATORS = 6;
const MOST_CLASSES = 4;
const MOST_ANCHORS = 8;

const tagOf = (element: Element): string => CSS.escape(element.localName);

function ancestorsOf(element: Element): Element[] {
  const { parentElement: parent } = element;
  return parent && parent.localName !== 'body' ? [parent, ...ancestorsOf(parent)] : [];
}

/** An element's tag with all its lasting classes. */
function looksOf(element: Element): string {
  return tagOf(element) + namesOf(element).classes.slice(0, MOST_CLASSES).join('');
}

function ownSelectors(element: Element): string[] {
  const { unique, classes } = namesOf(element);
  const isLandmark = element.matches('h1,main');
  return [...unique, ...(classes.length > 0 ? [looksOf(element)] : []), ...(isLandmark ? [element.localName] : [])];
}

function placeOf(element: Element): string {
  const twins = [...(element.parentNode?.children ?? [])].filter(({ localName }) => localName === element.localName);
  return `${looksOf(element)}:nth-of-type(${twins.indexOf(element) + 1})`;
}

/** Selectors that rest on names alone: the element's own, then with each named ancestor's. */
function byName(element: Element): string[] {
  const selectors = ownSelectors(element);
  const isNamed = selectors.length > 0;
  let chain = looksOf(element);
  for (const ancestor of ancestorsOf(element).slice(0, MOST_ANCHORS)) {
    for (const anchor of ownSelectors(ancestor)) {
      selectors.push(isNamed ? `${anchor} ${looksOf(element)}` : `${anchor} > ${chain}`);
    }
    chain = `${looksOf(ancestor)} > ${chain}`;
  }
  return selectors;
}

/** Selectors that count siblings, from ever higher ancestors. */
function byPlace(element: Element): string[] {
  const selectors: string[] = [];
  let chain = placeOf(element);
  for (const ancestor of ancestorsOf(element)) {
    selectors.push(...ownSelectors(ancestor).map((anchor) => `${anchor} > ${chain}`));
    chain = `${placeOf(ancestor)} > ${chain}`;
  }
  return [...selectors, element.getRootNode() === element.ownerDocument ? `body > ${chain}` : chain];
}

function shadowPrefix(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host ? shadowPrefix(host) + looksOf(host) + INTO_SHADOW : '';
}

/** Several locators that each name this element and no other, the sturdiest first. Empty if there is none. */
export function locatorsFor(page: Page, element: Element, field: string): Locators {
  const prefix = shadowPrefix(element);
  const working = (selectors: string[]): string[] =>
    [...new Set(selectors)]
      .map((selector) => prefix + selector)
      .filter((locator) => soleMatch(page, locator, field) === element);

  const label = labelOf(element);
  const names = byName(element);
  const labelled = label ? working([...names, looksOf(element)].map((name) => name + LABELLED + label)) : [];
  const named = working(names);
  // In a table of details, the next product has another fact in the same place. Only the label tells them apart.
  if (labelled.length > 0 && !working(ownSelectors(element)).length && field !== 'price' && field !== 'name') {
    return labelled.slice(0, MOST_LOCATORS);
  }
  const sturdy = [...named.slice(0, MOST_LOCATORS - 2), ...labelled.slice(0, 1)];
  // Position settles it where the next page has a second element of the same name, as a range or an edition does.
  return [...sturdy, ...working(byPlace(element)).slice(0, named.length > 0 ? 1 : 3)];
}
