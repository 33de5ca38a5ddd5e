import type { List } from '@/lib/extract/lists/list';

/** A column is known by its name, and by its place among the columns of that name. */
function keysOf({ columns }: List): string[] {
  return columns.map((name, index) =>
    JSON.stringify([name, columns.slice(0, index).filter((other) => other === name).length]),
  );
}

/** The pages of a list as one list. A page need not have all the columns, nor in the same order. */
export function joined(first: List, ...others: List[]): List {
  const pages = [first, ...others];
  const names = new Map(pages.flatMap((page) => keysOf(page).map((key, index) => [key, page.columns[index] ?? null])));
  const rows = pages.flatMap((page) => {
    const own = keysOf(page);
    const places = [...names.keys()].map((key) => own.indexOf(key));
    return page.rows.map((row) => ({ ...row, cells: places.map((place) => row.cells[place] ?? null) }));
  });
  return { ...first, columns: [...names.values()], rows };
}
