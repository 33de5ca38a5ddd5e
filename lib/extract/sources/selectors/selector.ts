import { innerRootOf } from '@/lib/extract/dom/path';
import { textOf, tidy } from '@/lib/extract/dom/text';

// A selector is CSS with three additions: "host >>> inner" enters a shadow root or a frame, "td @@ Material" keeps only
// the elements that follow that label, and "li @= Solid oak" only those with that very text.
export const INTO_SHADOW = ' >>> ';
export const LABELLED = ' @@ ';
export const WITH_TEXT = ' @= ';

const LONGEST_LABEL = 40;

/** The words that introduce an element's value: "Material" in `<dt>Material</dt><dd>Oak</dd>` or "Material: Oak". */
export function labelOf(element: Element): string | null {
  let label = /^([^:：]+)[:：]\s*\S/.exec(element.textContent ?? '')?.[1];
  for (let before = element.previousSibling; before && !label?.trim(); before = before.previousSibling) {
    // One bullet is no label for the next.
    if (before.nodeName === 'LI') break;
    if (before.nodeType !== before.COMMENT_NODE) label = before.textContent ?? '';
  }
  const words = tidy(label ?? '').replace(/\s?[:：]$/, '');
  return /^\D+$/.test(words) && words.length <= LONGEST_LABEL ? words : null;
}

export function matchesOf(document: Document, selector: string): Element[] {
  const [, steps = '', test, words] = /^(.*?)(?:( @[@=] )(.*))?$/s.exec(selector) ?? [];
  let matches: Element[] = [];
  let roots: ParentNode[] = [document];
  try {
    for (const [index, step] of steps.split(INTO_SHADOW).entries()) {
      if (index > 0) roots = matches.flatMap((host) => innerRootOf(host) ?? []);
      matches = roots.flatMap((root) => [...root.querySelectorAll(step)]);
    }
  } catch {
    // A selector from a damaged backup must not stop the page from being read.
    return [];
  }
  return test ? matches.filter((element) => (test === LABELLED ? labelOf : textOf)(element) === words) : matches;
}

export const countsSiblings = (selector: string): boolean => selector.includes(':nth-');

/** Whether only its place tells the element from its neighbours: it has no label, text or name of its own. */
export function restsOnPosition(selector: string): boolean {
  if (/ @[@=] /.test(selector)) return false;
  const last = selector.split(' ').at(-1) ?? '';
  return countsSiblings(selector) || !/[.#[]/.test(last) || /^li(?:\.|$)/.test(last);
}
