import { toNumber } from '@/lib/core/money/money';
import { type Cell, isMoney, type TableFormat } from '../table';

/** "Price", "Price 2"…: an object cannot hold two columns of one name. */
function distinct(columns: string[]): string[] {
  const names = new Set<string>();
  for (const column of columns) {
    let name = column;
    for (let count = 2; names.has(name); count++) name = `${column} ${count}`;
    names.add(name);
  }
  return [...names];
}

function lineOf(keys: string[], row: Cell[]): string {
  const values = row.map((cell) => (isMoney(cell) ? toNumber(cell) : cell));
  return `\n${JSON.stringify(Object.fromEntries(keys.map((key, index) => [key, values[index] ?? null])))}`;
}

export const json: TableFormat = {
  label: 'JSON',
  mimeType: 'application/json',
  async *write({ columns, batches }) {
    const keys = distinct(columns);
    let separator = '';
    yield '[';
    for await (const rows of batches) {
      if (rows.length === 0) continue;
      yield separator + rows.map((row) => lineOf(keys, row)).join(',');
      separator = ',';
    }
    yield '\n]\n';
  },
};
