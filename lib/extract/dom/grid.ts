/** A table's row, as HTML's table model lays it out. */
export interface GridRow {
  element: Element;
  /** The cell that covers each column. One that spans is in all its slots, also in the rows below it. */
  slots: Element[];
}

// Browsers let each cell span 1,000 columns, which would make a grid of millions from a small page.
const MOST_COLUMNS = 200;

function childrenOf(parent: Element, tags: RegExp): Element[] {
  return [...parent.children].filter(({ localName }) => tags.test(localName));
}

function spanOf(cell: Element, attribute: 'rowspan' | 'colspan'): number {
  const span = Number.parseInt(cell.getAttribute(attribute) ?? '', 10);
  if (span === 0 && attribute === 'rowspan') return Number.POSITIVE_INFINITY;
  return span > 0 ? span : 1;
}

/** No cell reaches past its `thead` or `tbody`. */
function layOut(group: Element): GridRow[] {
  const covering: { cell: Element; until: number }[] = [];
  return childrenOf(group, /^tr$/).map((element, row) => {
    const slots: Element[] = [];
    for (const [column, { cell, until }] of covering.entries()) if (row < until) slots[column] = cell;
    let column = 0;
    for (const cell of childrenOf(element, /^t[dh]$/)) {
      while (slots[column]) column++;
      const until = row + spanOf(cell, 'rowspan');
      for (const end = Math.min(column + spanOf(cell, 'colspan'), MOST_COLUMNS); column < end; column++) {
        slots[column] = cell;
        covering[column] = { cell, until };
      }
    }
    return { element, slots };
  });
}

function withRole(parent: Element, roles: RegExp): Element[] {
  return [...parent.children].flatMap((child) =>
    roles.test(child.getAttribute('role') ?? '') ? child : withRole(child, roles),
  );
}

/** A table made of other elements has no spans to go by, so its rows must all have the same number of cells. */
function gridByRoles(table: Element): GridRow[] {
  const rows = withRole(table, /^row$/).map((element) => ({ element, slots: withRole(element, /cell$|header$/) }));
  return rows.every(({ slots }) => slots.length === rows[0]?.slots.length) ? rows : [];
}

export function isTable(element: Element): boolean {
  return element.localName === 'table' || /^(?:table|grid)$/.test(element.getAttribute('role') ?? '');
}

/** A table's rows, without those of its footer. Rows that a script put straight into the table are a group too. */
export function gridOf(table: Element): GridRow[] {
  if (table.localName !== 'table') return gridByRoles(table);
  return [...childrenOf(table, /^thead$/), table, ...childrenOf(table, /^tbody$/)].flatMap(layOut);
}

/** A row's cells, each once. */
export function cellsOf({ slots }: GridRow): Element[] {
  return [...new Set(slots)].filter(Boolean);
}
