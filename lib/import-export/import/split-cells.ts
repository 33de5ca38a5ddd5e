// People who type a CSV leave out the quotes around "1,299" and "home, gifts", and the comma then starts a new cell.
import type { ColumnMeaning } from './columns';
import { isAmount } from './target';

/** A number in one of these columns is more likely the end of the amount before it. */
const OF_WORDS: (ColumnMeaning | undefined)[] = ['name', 'tags', 'notes', 'currency'];

/** Whether the cell at `position` and the next could be the halves of one amount. */
export function looksSplit(cells: string[], position: number): boolean {
  const [head = '', tail = ''] = [cells[position], cells[position + 1]];
  return (
    /^\D*\d+(?:[.\s'’]\d{3})*$/.test(head) && /^(?:\d\d|\d{3}(?:\.\d+)?)\D*$/.test(tail) && isAmount(`${head},${tail}`)
  );
}

/** The row with the halves of its target as one cell, or null where nothing suggests that it was cut. */
export function withTargetJoined(cells: string[], meanings: ColumnMeaning[], headings: string[]): string[] | null {
  const at = meanings.indexOf('target');
  // Where the cell before could be the first half as well, there is no telling which amount was cut.
  if (at < 0 || !looksSplit(cells, at) || looksSplit(cells, at - 1)) return null;
  const isTailOutOfPlace = cells.length > headings.length || !headings[at + 1] || OF_WORDS.includes(meanings[at + 1]);
  if (!isTailOutOfPlace) return null;
  // Millions are cut twice.
  const parts = looksSplit(cells, at + 1) && /^\d{3}/.test(cells[at + 2] ?? '') ? 3 : 2;
  return cells.toSpliced(at, parts, cells.slice(at, at + parts).join(','));
}

/** The row with words past its last column given to that column, where it is one of tags or notes. */
export function withLastJoined(cells: string[], meanings: ColumnMeaning[]): string[] {
  const at = meanings.length - 1;
  const parts = cells.slice(at);
  const takesWords = meanings[at] === 'tags' || meanings[at] === 'notes';
  const isCut = takesWords && parts.length > 1 && parts.every((part) => part && !isAmount(part));
  return isCut ? [...cells.slice(0, at), parts.join(', ')] : cells;
}
