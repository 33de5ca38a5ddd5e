import type { Page } from '@/lib/extract/dom/page';
import { pathOf } from '@/lib/extract/dom/path';
import { essentialLines } from './essentials';
import { type Line, linesOf } from './lines';
import type { OutlineLine } from './text';

/** How much of a page a question needs: a product's name and price, any fact about it, or all its records. */
export type Scope = 'essentials' | 'details' | 'everything';

// More than any question's parts can hold.
const MOST_LINES = 5000;

function tagOf(page: Page, { element, hasAmount }: Line): string | null {
  if (hasAmount && page.isStruck(element)) return 'struck';
  return element.closest('h1,h2,h3,button')?.localName ?? null;
}

function linesIn(page: Page, scope: Scope): Line[] {
  const lines = linesOf(page);
  if (scope === 'essentials') return essentialLines(page, lines);
  return scope === 'details' ? lines.filter(({ element }) => !page.cardOf(element)) : lines;
}

export function outlineOf(page: Page, scope: Scope): OutlineLine[] {
  return linesIn(page, scope)
    .slice(0, MOST_LINES)
    .map((line, index) => ({ id: index + 1, tag: tagOf(page, line), text: line.text, path: pathOf(line.element) }));
}
