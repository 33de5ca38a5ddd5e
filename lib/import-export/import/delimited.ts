import Papa from 'papaparse';
import { undefuse } from '../formula';
import { Refused } from '../problem';
import { looksLikeAddress } from './address';
import { isUrlHeading } from './columns';
import { limitRows, MAX_LINE, type Sheet } from './sheet';

const DELIMITERS = ['\t', ';', ',', '|'];
/** How far down the headings may stand, under titles and empty rows. */
const HEAD_ROWS = 50;
const PICTURE = /\.(?:jpe?g|png|webp|gif|avif)(?:$|\?)/i;

interface Layout {
  delimiter: string;
  headings: string[];
  /** The index of the first row under the headings. */
  firstRow: number;
}

/** People type a space after the separator, and Papa then takes the quotes for part of the value. */
function tightened(text: string, delimiter: string): string {
  return text.replace(new RegExp(`(^|[\\n${delimiter}]) *("[^"]*(?:""[^"]*)*")`, 'g'), '$1$2');
}

function configFor(delimiter: string): Papa.ParseConfig<string[]> {
  return { delimiter, newline: '\n', transform: (cell) => cell.trim() };
}

function headOf(text: string, delimiter: string): string[][] {
  const start = tightened(text.slice(0, MAX_LINE), delimiter);
  return Papa.parse(start, { ...configFor(delimiter), preview: HEAD_ROWS }).data;
}

function holdsAddress(cell = ''): boolean {
  return cell.split(' ').some(looksLikeAddress);
}

function namedLayouts(head: string[][], delimiter: string): Layout[] {
  const isHeadings = (row: string[]): boolean => row.length > 1 && row.some(isUrlHeading) && !row.some(holdsAddress);
  return head.flatMap((row, index) => (isHeadings(row) ? [{ delimiter, headings: row, firstRow: index + 1 }] : []));
}

/** Where no heading is one that we know, the first column that holds an address is the one. */
function guessedLayout(head: string[][], delimiter: string, isTableFile: boolean): Layout | null {
  const isPageAddress = (cell: string): boolean => looksLikeAddress(cell) && !PICTURE.test(cell);
  const index = head.findIndex((row) => row.some(isPageAddress));
  const row = head[index] ?? [];
  const position = row.findIndex(isPageAddress);
  const above = head.slice(0, index).findLast((cells) => cells.some(Boolean));
  const hasHeadings = above?.length === row.length;
  // An address may hold any delimiter but a tab. A plain list's title and tags may hold commas too.
  const isSurelyTable = isTableFile || delimiter === '\t' || (hasHeadings && delimiter !== ',');
  if (row.length < 2 || (holdsAddress(row[0]) && !isSurelyTable)) return null;
  const headings = hasHeadings ? above : row.map((_, column) => `#${column + 1}`);
  return { delimiter, headings: headings.with(position, 'URL'), firstRow: index };
}

/** A wrong delimiter gives fewer cells than the right one, and so does a title. */
function widest(layouts: Layout[]): Layout | undefined {
  const width = ({ headings }: Layout): number => headings.filter(Boolean).length;
  return layouts.sort((a, b) => width(b) - width(a))[0];
}

function findLayout(text: string, isTableFile: boolean): Layout | undefined {
  const heads = DELIMITERS.map((delimiter) => ({ delimiter, head: headOf(text, delimiter) }));
  const named = widest(heads.flatMap(({ head, delimiter }) => namedLayouts(head, delimiter)));
  if (named || heads[0]?.head.some((row) => row.length === 1 && row.every(isUrlHeading))) return named;
  return widest(heads.flatMap(({ head, delimiter }) => guessedLayout(head, delimiter, isTableFile) ?? []));
}

/** Reads CSV or TSV with "\n" line ends. Null where the text is no table of several columns. */
export function readDelimited(text: string, isTableFile: boolean): Sheet | null {
  const layout = findLayout(text, isTableFile);
  if (!layout) return null;
  const { delimiter, headings, firstRow } = layout;
  const rows: Sheet['rows'] = [];
  let number = 0;
  Papa.parse(tightened(text, delimiter), {
    ...configFor(delimiter),
    step({ data: cells, errors }) {
      number++;
      // An open quote swallows the rows after it, so nothing past it can be trusted.
      if (errors.length > 0) throw new Refused('importQuotes', number);
      if (number > firstRow && cells.some(Boolean)) rows.push({ number, cells: cells.map(undefuse) });
      limitRows(rows.length);
    },
  });
  return { headings: headings.map(undefuse), rows };
}
