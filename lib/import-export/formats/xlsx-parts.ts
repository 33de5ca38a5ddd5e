// The XML files inside a workbook, by ECMA-376 (Office Open XML).

import { toDecimal } from '@/lib/core/money/money';
import { DAY, MINUTE } from '@/lib/core/time';
import { type Cell, isMoney } from '../table';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const SPREADSHEET = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
export const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** Positions in the `cellXfs` list below. */
const STYLE = { heading: 1, date: 2, money: 3 };
const STYLES = `${DECLARATION}<styleSheet ${SPREADSHEET}>
<numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd\\ hh:mm"/>
<numFmt numFmtId="165" formatCode="#,##0.00##"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="4"><xf xfId="0"/><xf xfId="0" fontId="1" applyFont="1"/>
<xf xfId="0" numFmtId="164" applyNumberFormat="1"/><xf xfId="0" numFmtId="165" applyNumberFormat="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

const LONGEST_TEXT = 32_767;
const DAYS_FROM_1900_TO_1970 = 25_569;

// XML cannot hold most control characters, and a spreadsheet reads `_x0041_` as an escape of its own.
const NEEDS_ESCAPE = /[&<>]|[^\t\n -\uFFFD]|_(?=x[\da-f]{4}_)/gi;

function escaped(character: string): string {
  const code = character.charCodeAt(0);
  return '&<>\r'.includes(character) ? `&#${code};` : `_x${code.toString(16).padStart(4, '0')}_`;
}

/** "A" to "Z", then "AA". */
export function columnName(index: number): string {
  return (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** Spreadsheets know no time zones, so this is the time on the user's clock. */
function serialDay(date: Date): number {
  return (date.getTime() - date.getTimezoneOffset() * MINUTE) / DAY + DAYS_FROM_1900_TO_1970;
}

function cellXml(cell: Cell, column: number, row: number): string {
  const start = `<c r="${columnName(column)}${row}"`;
  if (typeof cell === 'string' && cell) {
    const text = cell.slice(0, LONGEST_TEXT).replace(NEEDS_ESCAPE, escaped);
    const style = row === 1 ? ` s="${STYLE.heading}"` : '';
    return `${start}${style} t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
  }
  if (typeof cell === 'boolean') return `${start} t="b"><v>${Number(cell)}</v></c>`;
  if (cell instanceof Date) return `${start} s="${STYLE.date}"><v>${serialDay(cell)}</v></c>`;
  if (isMoney(cell)) return `${start} s="${STYLE.money}"><v>${toDecimal(cell)}</v></c>`;
  return Number.isFinite(cell) ? `${start}><v>${cell}</v></c>` : '';
}

export function rowXml(cells: Cell[], row: number): string {
  return `<row r="${row}">${cells.map((cell, column) => cellXml(cell, column, row)).join('')}</row>`;
}

/** A sheet up to and including its heading row, which stays in view. Columns are as wide as `sample` needs. */
export function sheetStart(columns: string[], sample: Cell[][]): string {
  const lengthOf = (cell?: Cell): number => (cell instanceof Date ? 16 : typeof cell === 'string' ? cell.length : 9);
  const widths = columns.map((name, index) => {
    const width = 2 + Math.min(50, Math.max(name.length, ...sample.map((row) => lengthOf(row[index]))));
    return `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`;
  });
  return `${DECLARATION}<worksheet ${SPREADSHEET}><sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
${widths.length ? `<cols>${widths.join('')}</cols>` : ''}
<sheetData>${rowXml(columns, 1)}`;
}

export const SHEET_END = '</sheetData></worksheet>';

export function sheetPath(number: number): string {
  return `xl/worksheets/sheet${number}.xml`;
}

function relationships(links: [type: string, target: string][]): string {
  const items = links.map(
    ([type, target], index) => `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `${DECLARATION}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${items.join('')}</Relationships>`;
}

/** Every file but the sheets, by path. */
export function workbookFiles(sheetCount: number): Record<string, string> {
  const sheets = Array.from({ length: sheetCount }, (_, index) => index + 1);
  const typed = (path: string, type: string): string =>
    `<Override PartName="/${path}" ContentType="${CONTENT_TYPE}.${type}+xml"/>`;
  return {
    '[Content_Types].xml': `${DECLARATION}<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
${typed('xl/workbook.xml', 'sheet.main')}${typed('xl/styles.xml', 'styles')}
${sheets.map((number) => typed(sheetPath(number), 'worksheet')).join('')}</Types>`,
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `${DECLARATION}<workbook ${SPREADSHEET} xmlns:r="${RELATIONS}">
<bookViews><workbookView/></bookViews><sheets>
${sheets.map((number) => `<sheet name="Sheet${number}" sheetId="${number}" r:id="rId${number}"/>`).join('')}
</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships([
      ...sheets.map((number): [string, string] => ['worksheet', `worksheets/sheet${number}.xml`]),
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': STYLES,
  };
}
