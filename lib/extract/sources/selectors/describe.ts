import { sameAmount } from '@/lib/core/money/money';
import type { PricePick, Selectors } from '@/lib/core/pick';
import type { Layout, Teacher } from '@/lib/core/template';
import { NAMED } from '@/lib/extract/dom/names';
import type { Page } from '@/lib/extract/dom/page';
import { hostOf } from '@/lib/extract/dom/path';
import { hasTwin, rowOf } from '@/lib/extract/dom/rows';
import { textOf } from '@/lib/extract/dom/text';
import { isOwnField, isUsable, locateInRow, soleMatch } from './locate';
import { namesOf } from './names';
import { INTO_SHADOW, LABELLED, labelOf, WITH_TEXT } from './selector';
import { amountIn } from './templates';

const MOST_NAMED = 3;
const MOST_LEVELS_TO_A_BOX = 4;
const FEWEST_ROW_WORDS = 4;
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

function positionOf(element: Element): string {
  const twins = [...(element.parentNode?.children ?? [])].filter(({ localName }) => localName === element.localName);
  return `${looksOf(element)}:nth-of-type(${twins.indexOf(element) + 1})`;
}

/** Selectors that rest on names alone: the element's own, then with each named ancestor's. */
function* byName(element: Element, test = ''): Iterable<string> {
  const own = ownSelectors(element);
  const looks = looksOf(element);
  for (const selector of own) yield selector + test;
  let chain = looks;
  for (const ancestor of ancestorsOf(element).slice(0, MOST_ANCHORS)) {
    for (const anchor of ownSelectors(ancestor))
      yield own.length > 0 ? `${anchor} ${looks}${test}` : `${anchor} > ${chain}${test}`;
    chain = `${looksOf(ancestor)} > ${chain}`;
  }
  if (test && own.length === 0) yield looks + test;
}

/** Selectors that count siblings, from ever higher ancestors. */
function* byPosition(element: Element): Iterable<string> {
  let chain = positionOf(element);
  for (const ancestor of ancestorsOf(element)) {
    for (const anchor of ownSelectors(ancestor)) yield `${anchor} > ${chain}`;
    chain = `${positionOf(ancestor)} > ${chain}`;
  }
  yield element.getRootNode() === element.ownerDocument ? `body > ${chain}` : chain;
}

function shadowPrefix(element: Element): string {
  const host = hostOf(element.getRootNode());
  return host ? shadowPrefix(host) + looksOf(host) + INTO_SHADOW : '';
}

/** Several selectors that each name this element and no other, the sturdiest first. Empty if there is none. */
export function selectorsFor(page: Page, element: Element, field: string, most = MOST_NAMED): Selectors {
  const prefix = shadowPrefix(element);
  // Each try searches the whole page, so they stop as soon as there are enough.
  const working = (selectors: Iterable<string>, enough: number): string[] => {
    const found = new Set<string>();
    for (const selector of selectors) {
      if (soleMatch(page, prefix + selector, field) === element && found.add(prefix + selector).size === enough) break;
    }
    return [...found];
  };
  const label = field === 'price' || isOwnField(field) ? labelOf(element) : null;
  const labelled = label ? working(byName(element, LABELLED + label), 1) : [];
  if (isOwnField(field)) {
    const sturdy = labelled.length > 0 ? labelled : working(byName(element), most);
    return sturdy.length > 0 ? sturdy : working(byName(element, WITH_TEXT + textOf(element)), 1);
  }
  const named = working(byName(element), most);
  if (field !== 'price' && named.length + labelled.length > 0) return [...named, ...labelled];
  // Position settles it where the next page has a second element of the same name, as a range or an edition does.
  return [...named, ...labelled, ...working(byPosition(element), named.length > 0 ? 1 : most)];
}

/** A price and its copy for screen readers often have a name only together. */
function withItsCopy(page: Page, element: Element): Element {
  const { parentElement: parent } = element;
  const [first, copy, third] = parent && ownSelectors(element).length === 0 ? page.amountsIn(parent) : [];
  const isCopy = first && copy && !third && sameAmount(first.value, copy.value);
  return parent && isCopy && element.matches('[aria-hidden=true]') ? parent : element;
}

/** How to find a price again. In a row, the row's words do it: its place changes whenever another is added. */
export function describePrice(page: Page, pointed: Element): Extract<PricePick, { locators: unknown }> | null {
  const element = withItsCopy(page, pointed);
  const row = rowOf(page, element, hasTwin);
  if (row) {
    const steps = [element, ...ancestorsOf(element)].filter(
      (step) => step !== row.box.element && row.box.element.contains(step),
    );
    const inRow = (describe: (step: Element) => string): string =>
      shadowPrefix(element) + [tagOf(row.box.element), ...steps.map(describe).reverse()].join(' > ');
    // The second finds the price again when a sale gives it other classes.
    const locators = [inRow(looksOf), inRow(positionOf)];
    for (const words of [row.words.slice(0, FEWEST_ROW_WORDS), row.words]) {
      if (locateInRow(page, locators, words)?.element === element) return { locators, row: words };
    }
  }
  const locators = selectorsFor(page, element, 'price');
  return locators.length > 0 ? { locators } : null;
}

/** Selectors of the blocks around a price that the page itself calls a price, and that show this one. */
function boxSelectors(page: Page, price: Element): Selectors {
  const selectors: Selectors = [];
  let box = page.boxes.of(price).parent;
  for (let level = 0; box && level < MOST_LEVELS_TO_A_BOX; level++, box = box.parent) {
    if (!price.contains(amountIn(page, box.element)?.element ?? null)) break;
    if (box.own & NAMED.price) selectors.push(...selectorsFor(page, box.element, 'price', 1).slice(0, 1));
  }
  return selectors;
}

/** A layout for these elements, or none if its price, or its one own field, cannot be found again. */
export function describeLayout(page: Page, { price, ...others }: Record<string, Element>, teacher: Teacher): Layout[] {
  const fields = Object.fromEntries(
    Object.entries(others)
      .filter(([field, element]) => isUsable(page, element, field))
      .map(
        ([field, element]) => [field, selectorsFor(page, element, field, isOwnField(field) ? MOST_NAMED : 1)] as const,
      )
      .filter(([, selectors]) => selectors.length > 0),
  );
  const layout = { fields, teacher, trusted: teacher === 'pick' };
  if (!price) return Object.keys(fields).length > 0 ? [layout] : [];
  // A row's words name a way to pay only where the user chose it. Elsewhere they are one product's size or colour.
  const found = teacher === 'pick' ? describePrice(page, price) : { locators: selectorsFor(page, price, 'price') };
  if (!found?.locators.length) return [];
  const priceBox = found.row ? [] : boxSelectors(page, price);
  return [
    {
      ...layout,
      fields: { ...fields, price: found.locators },
      ...(found.row && { priceRow: found.row }),
      ...(priceBox.length > 0 && { priceBox }),
    },
  ];
}
