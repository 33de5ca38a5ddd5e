import type { Page } from '../../dom/page';
import type { List, PlacedRow } from '../list';
import { titleOf } from '../title';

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
