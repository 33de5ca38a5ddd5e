import { tidy } from '@/lib/extract/dom/text';

// A locator is a CSS selector with two additions: "host >>> inner" enters a shadow root, and "td @@ Material" keeps
// only the elements that follow that label.
export const INTO_SHADOW = ' >>> ';
export const LABELLED = ' @@ ';

const LONGEST_LABEL = 40;

/** The words that introduce an element's value: "Material" in `<dt>Material</dt><dd>Oak</dd>` or "Material: Oak". */
export function labelOf(element: Element): string | null {
  let label = /^([^:：]+)[:：]\s*\S/.exec(element.textContent ?? '')?.[1];
  for (let before = element.previousSibling; before && !label?.trim(); before = before.previousSibling) {
    if (before.nodeType !== before.COMMENT_NODE) label = before.textContent ?? '';
  }
  const words = tidy(label ?? '').replace(/\s?[:：]$/, '');
  return /^\D+$/.test(words) && words.length <= LONGEST_LABEL ? words : null;
}

export function matchesOf(document: Document, locator: string): Element[] {
  const [selectors = '', label] = locator.split(LABELLED);
  let matches: Element[] = [];
  let roots: ParentNode[] = [document];
  try {
    for (const selector of selectors.split(INTO_SHADOW)) {
      matches = roots.flatMap((root) => [...root.querySelectorAll(selector)]);
      roots = matches.flatMap(({ shadowRoot }) => shadowRoot ?? []);
    }
  } catch {
    // A locator from a damaged backup must not stop the page from being read.
    return [];
  }
  return label ? matches.filter((element) => labelOf(element) === label) : matches;
}
