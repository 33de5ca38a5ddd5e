import type { GridRow } from '../../dom/grid';
import { type HeadedTable, headedTable } from '../../dom/headed-table';
import type { Page } from '../../dom/page';
import { fieldsOf } from '../fields';

export interface TableColumn {
  name: string | null;
  /** Each record's cell. One that spans rows is in each of them, and one that spans columns in the first. */
  elements: (Element | undefined)[];
  cells: (string | null)[];
}

function shownText(page: Page, cell: Element): string {
  // A column that the page hides, as on a narrow screen, still has its values.
  return fieldsOf(page, [cell])
    .map(({ text }) => text)
    .join(' ');
}

function columnsOf(page: Page, { head }: HeadedTable, rows: GridRow[]): TableColumn[] {
  const width = [...head, ...rows].reduce((most, { slots }) => Math.max(most, slots.length), 0);
  const texts = new Map<Element, string>();
  const textOf = (cell: Element | undefined): string | null => {
    if (cell && !texts.has(cell)) texts.set(cell, shownText(page, cell));
    return (cell && texts.get(cell)) || null;
  };
  return Array.from({ length: width }, (_, column) => {
    const headings = new Set(head.flatMap(({ slots }) => textOf(slots[column]) ?? []));
    const elements = rows.map(({ slots }) => (slots[column] === slots[column - 1] ? undefined : slots[column]));
    return { name: [...headings].join(' ') || null, elements, cells: elements.map(textOf) };
  });
}

function columnsOfRows(page: Page, elements: (Element | undefined)[]): TableColumn[] | null {
  const holder = elements[0]?.matches('tr,[role=row]') && elements[0].closest('table,[role=table],[role=grid]');
  const table = holder && headedTable(holder);
  if (!table) return null;
  const byElement = new Map<Element | undefined, GridRow>(table.body.map((row) => [row.element, row]));
  const rows = elements.flatMap((element) => byElement.get(element) ?? []);
  return rows.length === elements.length ? columnsOf(page, table, rows) : null;
}

/**
 * For the rows of a table with a header: its own columns, each under its headings from the top down.
 * Null for any other list. A record has two rows where its first columns are a table of their own.
 */
export function tableColumns(page: Page, records: Element[][]): TableColumn[] | null {
  const columns: TableColumn[] = [];
  for (const part of (records[0] ?? []).keys()) {
    const found = columnsOfRows(
      page,
      records.map((parts) => parts[part]),
    );
    if (!found) return null;
    columns.push(...found.filter(({ cells }) => cells.some(Boolean)));
  }
  return columns.length > 0 ? columns : null;
}
