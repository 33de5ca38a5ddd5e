import type { Page } from '../../dom/page';
import type { List, PlacedRow } from '../list';
import { titleOf } from '../title';
import { LOOSER_MATCHES } from './words';

export interface Section {
  title: string | null;
  rows: PlacedRow[];
}

/** A list cut at each heading inside it. Grids of the same cards that follow one another are found as one list. */
export function sectionsOf(page: Page, { title, rows }: List<PlacedRow>): Section[] {
  const sections: Section[] = [{ title, rows: [] }];
  for (const [index, row] of rows.entries()) {
    const opener = row.elements[0] as Element;
    const before = rows[index - 1]?.elements.at(-1);
    const heading = before && before.parentElement !== opener.parentElement ? titleOf(page, opener) : null;
    // The row before may have a heading of its own.
    if (heading && !before?.textContent?.replace(/\s+/g, ' ').includes(heading))
      sections.push({ title: heading, rows: [] });
    sections.at(-1)?.rows.push(row);
  }
  return sections;
}

/** Room for a note or a link under such a heading. */
const TEXTS_ABOVE = 3;

/** The rows that come before a search goes on with looser matches. */
export function exactMatches(page: Page, rows: PlacedRow[]): PlacedRow[] {
  const end = rows.findIndex(({ elements }) => {
    const start = page.texts.positionOf(elements[0] as Element);
    // The heading may itself have been taken for a row.
    return page.texts.strings
      .slice(Math.max(0, start - TEXTS_ABOVE), start + 1)
      .some((text) => LOOSER_MATCHES.test(text));
  });
  return end < 0 ? rows : rows.slice(0, end);
}
