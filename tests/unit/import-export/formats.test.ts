import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { csvStyleOf } from '@/lib/core/csv-style';
import { money } from '@/lib/core/money/money';
import { isoTime } from '@/lib/import-export/formats/iso-time';
import { defuse, undefuse } from '@/lib/import-export/formula';
import { tableFile } from '@/lib/import-export/save';
import { awkwardText } from './support';

const seen = new Date(2026, 0, 15, 18, 0);
const table = {
  columns: ['Name', 'Price', 'Seen', 'Change', 'Name'],
  rows: [
    ['=1+1', money(12995, 1, 'EUR'), seen, -2.5, 'Café, "large"'],
    ['a < b & _x0041_\u0001', null, null, true, ''],
  ],
};

async function workbookOf(table) {
  const files = unzipSync(new Uint8Array(await (await tableFile(table, 'xlsx')).arrayBuffer()));
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, strFromU8(bytes)]));
}

describe('CSV', () => {
  test('is marked as UTF-8, and keeps numbers as numbers and text as text', async () => {
    const bytes = Buffer.from(await (await tableFile(table, 'csv')).arrayBuffer());
    expect(bytes.toString().split('\r\n').slice(0, 2)).toEqual([
      '\uFEFFName,Price,Seen,Change,Name',
      `'=1+1,1299.50,${seen.toISOString()},-2.5,"Café, ""large"""`,
    ]);
  });

  test.each([
    ['en-GB', '1299.50,-2.5'],
    ['es-MX', '1299.50,-2.5'],
    ['de', '"1299,50";"-2,5"'],
    ['pt-BR', '"1299,50";"-2,5"'],
    ['de-CH', '1299.50;-2.5'],
  ])('is written as a spreadsheet in %s expects', async (locale, line) => {
    const numbers = { columns: ['A', 'B'], rows: [[money(12995, 1, 'EUR'), -2.5]] };
    expect((await (await tableFile(numbers, 'csv', csvStyleOf(locale))).text()).split('\r\n')[1]).toBe(line);
  });

  test('writes any time in ISO 8601', () => {
    const anyTime = fc.date({ noInvalidDate: true });
    fc.assert(
      fc.property(anyTime, (date) => isoTime(date) === date.toISOString()),
      { seed: 1, numRuns: 1000 },
    );
  });

  test('holds no formula, whichever delimiter the spreadsheet expects', async () => {
    const hasNoFormula = async (texts, style?) => {
      const text = await (await tableFile({ columns: texts, rows: [texts] }, 'csv', style)).text();
      const cells = [',', ';', '\t'].flatMap((delimiter) => Papa.parse(text, { delimiter }).data.flat());
      expect(cells.filter((cell) => /^\s*[=+@＝-]/.test(cell))).toEqual([]);
    };
    await hasNoFormula(['x;=1+1;y', ' @SUM(A1)', 'a\n-1+2']);
    await fc.assert(
      fc.asyncProperty(fc.array(awkwardText, { minLength: 1 }), fc.constantFrom('commas', 'semicolons'), hasNoFormula),
      { seed: 1, numRuns: 300 },
    );
  });

  test('defusing can always be undone, and leaves ordinary text alone', () => {
    fc.assert(
      fc.property(awkwardText, (text) => undefuse(defuse(text)) === text),
      { seed: 1, numRuns: 2000 },
    );
    for (const text of ["'80s lamp", '10,- €', 'T-shirt + cap']) expect(defuse(text)).toBe(text);
  });
});

test('JSON has an object for each row, and loses no column to a repeated name', async () => {
  const [first] = JSON.parse(await (await tableFile(table, 'json')).text());
  expect(first).toEqual({
    Name: '=1+1',
    Price: 1299.5,
    Seen: seen.toISOString(),
    Change: -2.5,
    'Name 2': 'Café, "large"',
  });
  expect(JSON.parse(await (await tableFile({ columns: ['A'], rows: [] }, 'json')).text())).toEqual([]);
});

describe('XLSX', () => {
  test('holds real numbers and dates, and text that stays text', async () => {
    const sheet = (await workbookOf(table))['xl/worksheets/sheet1.xml'];
    expect(sheet).toContain('<c r="A2" t="inlineStr"><is><t xml:space="preserve">=1+1</t>');
    expect(sheet).toContain('<c r="B2" s="3"><v>1299.5</v>');
    expect(sheet).toContain('<c r="C2" s="2"><v>46037.75</v>');
    expect(sheet).toContain('a &#60; b &#38; _x005f_x0041__x0001_');
  });

  test("goes on in a second sheet past a spreadsheet's last row", async () => {
    const batches = Array(1049).fill(Array(1000).fill([]));
    const files = await workbookOf({ columns: ['A'], batches });
    const rowsOf = (number) => files[`xl/worksheets/sheet${number}.xml`].split('<row ').length - 2;
    expect([rowsOf(1), rowsOf(2)]).toEqual([1_048_000, 1000]);
    expect(files['xl/workbook.xml']).toContain('name="Sheet2"');
  }, 60_000);
});
