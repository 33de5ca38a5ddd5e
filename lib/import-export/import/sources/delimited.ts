import Papa from 'papaparse';
import { undefuse } from '../../formula';
import { Refused } from '../../problem';
import { looksLikeAddress } from '../address';
import { isUrlHeading } from '../headings';
import { limitRows, MAX_LINE, type Sheet } from '../sheet';
import { isAmount, isPrice } from '../target';
import { filledCount, guessedLayout, HEAD_ROWS, holdsAddress, type Layout, namedLayout, sheetOf } from './grid';

const DELIMITERS = ['\t', ';', ',', '|'];

interface Candidate extends Layout {
  delimiter: string;
  width: number;
}

/** Mends what people type and Papa refuses: spaces around a quoted cell, and a quoted word that only starts its cell. */
function mended(text: string, delimiter: string): string {
  const quoted = new RegExp(`(^|[\\n${delimiter}]) *("[^"]*(?:""[^"]*)*")([^\\n${delimiter}]*)`, 'g');
  return text.replace(quoted, (all, start: string, quote: string, rest: string) => {
    if (rest.trim() === '') return start + quote;
    return quote.includes('\n') ? all : `${start}"${(quote + rest).replaceAll('"', '""')}"`;
  });
}

function configFor(delimiter: string): Papa.ParseConfig<string[]> {
  return { delimiter, newline: '\n', transform: (cell) => cell.trim() };
}

function headOf(text: string, delimiter: string): string[][] {
  const start = mended(text.slice(0, MAX_LINE), delimiter);
  return Papa.parse(start, { ...configFor(delimiter), preview: HEAD_ROWS }).data;
}

function named(head: string[][], delimiter: string): Candidate[] {
  const layout = namedLayout(head);
  return layout && layout.headings.length > 1 ? [{ ...layout, delimiter, width: filledCount(layout.headings) }] : [];
}

function guessed(head: string[][], delimiter: string, isTableFile: boolean): Candidate[] {
  const layout = guessedLayout(head);
  const row = head.find((cells) => cells.some(looksLikeAddress)) ?? [];
  // An address may hold any delimiter but a tab. A plain list's title and tags may hold commas too.
  const isTelling = delimiter === ',' ? row.some(isPrice) : layout?.headings.length || row.some(isAmount);
  const isTable = isTableFile || delimiter === '\t' || isTelling || !holdsAddress(row[0]);
  return layout && row.length > 1 && isTable ? [{ ...layout, delimiter, width: row.length }] : [];
}

/** A wrong delimiter gives fewer cells than the right one. */
function widest(candidates: Candidate[]): Candidate | undefined {
  return candidates.sort((a, b) => b.width - a.width)[0];
}

function findLayout(text: string, isTableFile: boolean): Candidate | undefined {
  const heads = DELIMITERS.map((delimiter) => ({ delimiter, head: headOf(text, delimiter) }));
  const found = widest(heads.flatMap(({ head, delimiter }) => named(head, delimiter)));
  if (found || heads[0]?.head.some((row) => row.length === 1 && row.every(isUrlHeading))) return found;
  return widest(heads.flatMap(({ head, delimiter }) => guessed(head, delimiter, isTableFile)));
}

/** Reads CSV or TSV with "\n" line ends. Null where the text is no table of several columns. */
export function readDelimited(text: string, isTableFile: boolean): Sheet | null {
  const layout = findLayout(text, isTableFile);
  if (!layout) return null;
  const { delimiter, headings, firstRow } = layout;
  const plain = (cells: string[]): string[] => cells.map((cell) => undefuse(cell, delimiter));
  const rows: Sheet['rows'] = [];
  let number = 0;
  Papa.parse(mended(text, delimiter), {
    ...configFor(delimiter),
    step({ data: cells, errors }) {
      number++;
      // An open quote swallows the rows after it, so nothing past it can be trusted.
      if (errors.length > 0) throw new Refused('importQuotes', number);
      if (number > firstRow && cells.some(Boolean)) rows.push({ number, cells: plain(cells) });
      limitRows(rows.length);
    },
  });
  return { ...sheetOf({ headings: plain(headings), firstRow }, rows), isCommaSeparated: delimiter === ',' };
}
