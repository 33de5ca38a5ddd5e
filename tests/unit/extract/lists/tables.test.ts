// @vitest-environment happy-dom
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { money } from '@/lib/core/money/money';
import { readLists } from '@/lib/extract/lists/read';
import { cards, each, NAMES, pageOf } from './pages';

const listsIn = (body: string) => readLists(pageOf(body));
const tr = (tag: string, ...cells: unknown[]) => `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
const table = (rows: string) => `<table><tbody>${rows}</tbody></table>`;

function sheetOf(body: string) {
  const [{ columns, rows, isTable }] = listsIn(body);
  expect(isTable).toBe(true);
  return [columns, ...rows.map(({ cells }) => cells)];
}

const BODY = tr('td', 'Oslo', 1, 2) + tr('td', 'Rome', 3, 4);
const CELLS = [
  ['Oslo', '1', '2'],
  ['Rome', '3', '4'],
];

describe('headings', () => {
  it.each([
    ['bold cells', tr('td', '<b>City</b>', '<b>Low</b>', '<strong>High</strong>'), ['City', 'Low', 'High']],
    ['an empty corner', '<tr><td></td><th>Low</th><th>High</th></tr>', [null, 'Low', 'High']],
    [
      'a row that is called a header',
      '<tr class="tableHeader"><td>City</td><td>Low</td><td>High</td></tr>',
      ['City', 'Low', 'High'],
    ],
    [
      'two rows',
      `<tr><th rowspan="2">City</th><th colspan="2">May</th></tr>${tr('th', 'Low', 'High')}`,
      ['City', 'May Low', 'May High'],
    ],
    [
      'a title above them',
      `<tr><th colspan="3">Weather</th></tr>${tr('th', 'City', 'Low', 'High')}`,
      ['City', 'Low', 'High'],
    ],
  ])('are read from %s', (_, head, columns) => {
    expect(sheetOf(table(head + BODY))).toEqual([columns, ...CELLS]);
  });

  it('are no rows where the table repeats them, and a bold total is no heading', () => {
    const head = tr('th', 'City', 'Low', 'High');
    const total = tr('td', '<b>All</b>', '<b>4</b>', '<b>6</b>');
    expect(sheetOf(table(head + total + BODY + head + BODY)).slice(1)).toEqual([['All', '4', '6'], ...CELLS, ...CELLS]);
  });

  it('are read from roles', () => {
    const row = (role, cells) =>
      `<div role="row">${cells.map((cell) => `<div role="${role}">${cell}</div>`).join('')}</div>`;
    const body = `<div role="rowgroup">${CELLS.map((cells) => row('cell', cells)).join('')}</div>`;
    const columns = ['City', 'Low', 'High'];
    expect(sheetOf(`<div role="table">${row('columnheader', columns)}${body}</div>`)).toEqual([columns, ...CELLS]);
  });
});

describe('cells', () => {
  it('that span rows are in each, but not past their group', () => {
    const first = `<tr><th rowspan="9">Italy</th><td>Rome</td><td>3</td></tr>${tr('td', 'Bari', 5)}`;
    const body = `<tbody>${first}</tbody><tbody>${tr('td', 'Norway', 'Oslo', 1)}</tbody>`;
    expect(sheetOf(`<table><thead>${tr('th', 'Land', 'City', 'Low')}</thead>${body}</table>`).slice(1)).toEqual([
      ['Italy', 'Rome', '3'],
      ['Italy', 'Bari', '5'],
      ['Norway', 'Oslo', '1'],
    ]);
  });

  it('stay under their headings however they span rows', () => {
    const columns = fc.array(fc.array(fc.boolean(), { minLength: 5, maxLength: 5 }), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(columns, (joins) => {
        // `joins[column][row]` says that the cell is the one above it. The last column never spans.
        const top = (column, row) => (row > 0 && joins[column]?.[row] ? top(column, row - 1) : row);
        const range = (length) => [...Array(length).keys()];
        const [across, down] = [range(joins.length + 1), range(5)];
        const cell = (column, row) => {
          const span = down.filter((other) => top(column, other) === row).length;
          return span ? `<td rowspan="${span}">${column}:${row}</td>` : '';
        };
        const rows = each(5, (row) => `<tr>${across.map((column) => cell(column, row)).join('')}</tr>`);
        expect(sheetOf(table(tr('th', ...across) + rows)).slice(1)).toEqual(
          down.map((row) => across.map((column) => `${column}:${top(column, row)}`)),
        );
      }),
      { seed: 15, numRuns: 40 },
    );
  });

  it('of first columns that a table of their own keeps in view belong to the same rows', () => {
    const names = table(tr('th', 'No', 'Lamp') + each(5, (n) => tr('td', n + 1, NAMES[n])));
    const figures = table(tr('th', ...'ABCDE') + each(5, (n) => tr('td', n, 1, 2, 3, 4)));
    const sheet = sheetOf(`<div>${names}<div>${figures}</div></div>`);
    expect(sheet[0]).toEqual(['No', 'Lamp', ...'ABCDE']);
    expect(sheet[3]).toEqual(['3', NAMES[2], '2', '1', '2', '3', '4']);
  });
});

describe('a table with a header', () => {
  it.each([
    [3, 3],
    [4, 3],
    [6, 2],
  ])('is offered with %i rows of %i short cells, even beside a long list', (height, width) => {
    const row = (tag, n) => tr(tag, ...Array.from({ length: width }, (_, column) => n + column));
    const small = table(row('th', 10) + each(height - 1, (n) => row('td', n)));
    expect(listsIn(small).map(({ rows }) => rows.length)).toEqual([height - 1]);
    expect(listsIn(`<div>${cards(60)}</div>${small}`).map(({ rows }) => rows.length)).toEqual([60, height - 1]);
  });

  it('is offered though all its cells are links, and in place of the tabs that hold it', () => {
    const links = table(
      tr('th', 'Year', 'Winner') + each(9, (n) => tr('td', `<a href="/${n}">${1990 + n}</a>`, '<a href="/w">Kiln</a>')),
    );
    const tabs = each(3, (n) => `<section><h2>League ${n}</h2>${links}</section>`);
    expect(listsIn(`<div>${tabs}</div>`).map(({ rows }) => rows.length)).toEqual([9, 9, 9]);
  });

  it.each([
    ['Visitors', '1,000'],
    ['Rainfall', '12.50'],
  ])('of years and %s has no prices', (heading, value) => {
    const [{ rows }] = listsIn(table(tr('th', 'Year', heading) + each(30, (n) => tr('td', 1990 + n, value))));
    expect(rows.map(({ price }) => price)).toEqual(Array(30).fill(null));
  });

  it('takes its prices from the column that says so', () => {
    const rows = each(3, (n) => tr('td', NAMES[n], '£4.00', `£2${n}.00`));
    const [list] = listsIn(table(tr('th', 'Lamp', 'Delivery cost', 'Price') + rows));
    expect(list.rows[1]).toMatchObject({ name: NAMES[1], price: money(21, 0, 'GBP') });
  });
});
