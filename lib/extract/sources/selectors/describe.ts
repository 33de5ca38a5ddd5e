import type { Selectors } from '@/lib/core/pick';
import type { Page } from '@/lib/extract/dom/page';
import { hostOf } from '@/lib/extract/dom/path';
import { textOf } from '@/lib/extract/dom/text';
import { type Clues, isOwnField, soleMatch } from './locate';
import { namesOf } from './names';
import { INTO_SHADOW, LABELLED, labelOf, WITH_TEXT } from './selector';

const MOST_NAMED = 3;
const MOST_CLASSES = 4;
const MOST_ANCHORS = 8;
const LEVELS_OF_LOOKS = 3;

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
export function selectorsFor(
  page: Page,
  element: Element,
  field: string,
  { most = MOST_NAMED, ...clues }: Clues & { most?: number } = {},
): Selectors {
  const prefix = shadowPrefix(element);
  // Each try searches the whole page, so they stop as soon as there are enough.
  const working = (selectors: Iterable<string>, enough: number): string[] => {
    const found = new Set<string>();
    for (const selector of selectors) {
      if (soleMatch(page, prefix + selector, field, clues) === element && found.add(prefix + selector).size === enough)
        break;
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

export const hasName = (element: Element): boolean => ownSelectors(element).length > 0;

/** Selectors of all the blocks that stand where this one does: by their depth in the page, and by their own and their parent's looks. */
export function levelSelectors(block: Element): Selectors {
  const tags = [block, ...ancestorsOf(block)].map(tagOf).reverse();
  const fromRoot = block.getRootNode() === block.ownerDocument ? ['body', ...tags] : tags;
  const { parentElement: parent } = block;
  const nearby = [...(parent ? ownSelectors(parent).slice(0, 1) : []), tagOf(parent ?? block)].map(
    (each) => `${each} > ${tagOf(block)}`,
  );
  return [fromRoot.join(' > '), ...(hasName(block) ? [looksOf(block)] : []), ...nearby].map(
    (selector) => shadowPrefix(block) + selector,
  );
}

/** The tags and lasting classes of an element and those around it. Generated class names are left out. */
export function lastingLooksOf(element: Element): string {
  return [element, ...ancestorsOf(element).slice(0, LEVELS_OF_LOOKS)].map(looksOf).join(' ');
}

/** Selectors from a row down to an element in it. The second finds a price again when a sale gives it other classes. */
export function selectorsWithin(row: Element, element: Element): Selectors {
  const steps = [element, ...ancestorsOf(element)].filter((step) => step !== row && row.contains(step)).reverse();
  return [looksOf, positionOf].map((describe) => shadowPrefix(row) + [tagOf(row), ...steps.map(describe)].join(' > '));
}
