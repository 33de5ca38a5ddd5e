import type { Page } from '@/lib/extract/dom/page';
import type { Line } from './lines';

const SHORTEST_RUN = 5;
const KEPT_OF_A_RUN = 3;

const shapeOf = (element: Element): string =>
  `${element.localName}.${element.classList[0] ?? ''}>${element.firstElementChild?.localName}`;

/** Siblings past the first few of their shape. Bare `div`s look alike without being so. */
function surplusChildren(parent: Element): Element[] {
  const runs = new Map<string, Element[]>();
  for (const child of parent.children) {
    if (child.matches('div:not([class]),section,[id]:not(li)')) continue;
    const run = runs.get(shapeOf(child)) ?? [];
    run.push(child);
    runs.set(shapeOf(child), run);
  }
  return [...runs.values()].flatMap((run) => (run.length >= SHORTEST_RUN ? run.slice(KEPT_OF_A_RUN) : []));
}

/** The lines that only repeat a pattern: other products' cards, and the tails of runs of similar subtrees. */
export function repeatedLines(page: Page, lines: Line[]): Set<Line> {
  const surplus = new Set<Element>();
  const verdicts = new Map<Element, boolean>();
  const examined = new Set<Element>();

  function isInSurplus(element: Element): boolean {
    const parent = element.parentElement;
    // A row that holds the product's name is the product, however much the page's other rows resemble it.
    if (!parent || element.localName === 'h1') return false;
    if (!examined.has(parent)) {
      examined.add(parent);
      for (const child of surplusChildren(parent)) if (!child.querySelector('h1')) surplus.add(child);
    }
    const verdict = verdicts.get(element) ?? (surplus.has(element) || isInSurplus(parent));
    verdicts.set(element, verdict);
    return verdict;
  }

  return new Set(lines.filter(({ element }) => page.cardOf(element) || isInSurplus(element)));
}
