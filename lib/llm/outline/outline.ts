import { wordsNear } from '@/lib/extract/dom/boxes';
import { findLandmarks } from '@/lib/extract/dom/landmarks';
import { NAMED } from '@/lib/extract/dom/names';
import type { Page } from '@/lib/extract/dom/page';
import { pathOf } from '@/lib/extract/dom/path';
import { essentialLines } from './essentials';
import { factLines, labelIn } from './facts';
import { type Line, linesOf } from './lines';
import { maskFor } from './mask';
import { moneySentences } from './sentences';
import { recurringLines } from './slots';
import type { OutlineLine } from './text';

/** How much of a page a question needs: a product's name and price, any fact about it, or all its records. */
export type Scope = 'essentials' | 'details' | 'everything';

// More than any question's parts can hold.
const MOST_LINES = 5000;
const SHORTEST_GAP = 8;

function tagOf(page: Page, { element, hasAmount }: Line): string | null {
  if (hasAmount && page.isStruck(element)) return 'struck';
  const isChecked = element.closest('label')?.control?.matches(':checked') || element.closest('[aria-checked=true]');
  if (hasAmount && (isChecked || wordsNear(page.boxes.of(element), 3) & NAMED.selected)) return 'selected';
  return element.closest('h1,h2,h3,button')?.localName ?? null;
}

/**
 * The lines that a question needs, and nothing else of the page. Only the product's name and a list's records go as they
 * are: the rest is masked. `about` is the name and description of the fact that is wanted.
 */
export function outlineOf(page: Page, scope: Scope, about = ''): OutlineLine[] {
  const shown = linesOf(page);
  const title = findLandmarks(page).title?.box.element;
  const titles = shown.filter(
    ({ element }) => title?.contains(element) || (title && element === title.closest('h1,h2,h3')),
  );
  const known = [
    page.document.title,
    about,
    ...titles.map(({ text }) => text),
    ...(scope === 'details' ? shown.map(labelIn) : []),
  ];
  const mask = maskFor(page, shown, known.join(' '));
  const sentences = moneySentences(page, shown, mask);
  const lines = shown.filter((line) => titles.includes(line) || !sentences.has(line));

  const chosen = {
    essentials: () => essentialLines(page, lines, titles, mask),
    details: () => factLines(page, lines, about),
    everything: () => recurringLines(lines),
  }
    [scope]()
    .slice(0, MOST_LINES);
  const isPublic = (line: Line): boolean => scope === 'everything' || titles.includes(line);
  const positions = new Map(shown.map((line, position) => [line, position]));
  const positionOf = (line: Line): number => positions.get(line) ?? 0;

  return chosen.map((line, index) => ({
    id: index + 1,
    tag: tagOf(page, line),
    sent: isPublic(line) ? line.text : mask(line).text,
    isAfterGap: positionOf(line) - positionOf(chosen[index - 1] ?? line) >= SHORTEST_GAP,
    text: line.text,
    path: pathOf(line.element),
  }));
}
