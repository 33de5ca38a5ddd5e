import { textOf } from '../dom/text';
import { isHeaderRow } from './candidates';
import type { NamedColumn } from './columns';
import type { Field } from './fields';

// Browsers allow 1,000, which on every cell would make a table of a million columns.
const WIDEST_CELL = 20;

/** For the rows of a table with a header: its own columns, under its own names. Null for any other list. */
export function tableColumns(records: Element[][], fields: Field[][]): NamedColumn[] | null {
  const first = records[0]?.[0];
  if (first?.localName !== 'tr' || records.some((parts) => parts.length > 1)) return null;
  const header = headerAbove(first);
  if (!header) return null;

  const rows = records.map(([row], index) => {
    const cells = slotsOf(row as Element);
    return cells.map((cell, slot) => {
      const inside =
        cell === cells[slot - 1] ? [] : (fields[index] ?? []).filter(({ element }) => cell.contains(element));
      return inside.map(({ text }) => text).join(' ') || null;
    });
  });
  return slotsOf(header)
    .map((cell, slot) => ({ name: textOf(cell) || null, cells: rows.map((row) => row[slot] ?? null) }))
    .filter(({ cells }) => cells.some(Boolean));
}

function headerAbove(row: Element): Element | null {
  const head = row.closest('table')?.querySelector(':scope > thead > tr:last-child');
  if (head) return head;
  let above = row.previousElementSibling;
  while (above && !isHeaderRow(above)) above = above.previousElementSibling;
  return above;
}

/** A row's cells, each as often as the columns that it spans. */
function slotsOf(row: Element): Element[] {
  return [...row.children].flatMap((cell) =>
    Array<Element>(Math.min((cell as HTMLTableCellElement).colSpan || 1, WIDEST_CELL)).fill(cell),
  );
}
