// A price list may have the same rows under "Adults" and under "Children".
import { textOf } from './text';

const SECTION = 'h2,h3,h4,h5,h6,caption,legend,summary,[role=heading]';
const MOST_LEVELS = 3;
const MOST_ROWS = 100;

function isHeading(element: Element): boolean {
  const only = element.childElementCount === 1 ? element.firstElementChild : null;
  return element.matches(SECTION) || only?.matches(`${SECTION},td,th`) === true;
}

/** The heading that a row stands under, less a count such as "(3)". */
export function sectionOf(row: Element | null, levels = MOST_LEVELS): string | undefined {
  if (!row || levels === 0) return undefined;
  let before = row.previousElementSibling;
  for (let passed = 0; before && passed < MOST_ROWS; passed++, before = before.previousElementSibling) {
    if (isHeading(before)) return textOf(before).replace(/ ?\(\d+\)$/, '') || undefined;
  }
  return sectionOf(row.parentElement, levels - 1);
}

/** Whether sections repeat each other's rows. Where they do not, as with "Best flights", a row may move between them. */
export function sectionsRepeat(rows: { section: string | undefined; words: string[] }[]): boolean {
  const lastSections = new Map(rows.map(({ words: [name], section }) => [name, section]));
  return rows.some(({ words: [name], section }) => lastSections.get(name) !== section);
}
