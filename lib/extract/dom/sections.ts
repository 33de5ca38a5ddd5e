// A price list may have the same rows under "Adults" and under "Children".
import { CLOCK_TIME } from '../data/date-words';
import type { Page } from './page';
import { textOf } from './text';

const SECTION = 'h2,h3,h4,h5,h6,caption,legend,summary,[role=heading]';
// Page builders wrap each heading and each list several times.
const MOST_LEVELS = 5;
const MOST_WRAPPERS = 2;
const MOST_ROWS = 100;

function isHeading(element: Element, wrappers = MOST_WRAPPERS): boolean {
  if (element.matches(SECTION)) return true;
  const only = wrappers > 0 && element.childElementCount === 1 ? element.firstElementChild : null;
  return only !== null && (only.matches('td,th') || isHeading(only, wrappers - 1));
}

/** Less a price, or a count such as "(3)". */
function nameIn(page: Page, heading: Element): string {
  const [amount] = page.amountsIn(heading);
  const first = page.texts.positionOf(heading);
  const text = amount
    ? [...page.texts.strings.slice(first, amount.position), amount.before].join(' ')
    : textOf(heading);
  return text.replace(/\(\d+\)$/, '').trim();
}

/** The heading that a row stands under. */
export function sectionOf(page: Page, row: Element | null, levels = MOST_LEVELS): string | undefined {
  if (!row || levels === 0) return undefined;
  let before = row.previousElementSibling;
  for (let passed = 0; before && passed < MOST_ROWS; passed++, before = before.previousElementSibling) {
    if (isHeading(before)) return nameIn(page, before) || undefined;
  }
  return sectionOf(page, row.parentElement, levels - 1);
}

/** Whether sections repeat each other's rows. Where they do not, as with "Best flights", a row may move between them. */
export function sectionsRepeat(rows: { section: string | undefined; words: string[] }[]): boolean {
  const nameOf = (words: string[]): string => words.filter((word, at) => at === 0 || CLOCK_TIME.test(word)).join();
  const lastSections = new Map(rows.map(({ words, section }) => [nameOf(words), section]));
  return rows.some(({ words, section }) => lastSections.get(nameOf(words)) !== section);
}
