// A spreadsheet set to another delimiter also starts a cell after a semicolon, tab or line break, quoted or not.
const CELL_START = '(^|[;\\t\\r\\n])';
// Apostrophes count as lead-in, so that text which already looks defused gains one more and comes back as it was.
const FORMULA_AHEAD = `(?=['" ]*[=+@＝＋＠－-])`;

const LIVE = new RegExp(`${CELL_START}${FORMULA_AHEAD}`, 'g');
const DEFUSED = new RegExp(`${CELL_START}'${FORMULA_AHEAD}`, 'g');

/** Puts an apostrophe before anything that a spreadsheet could take for a formula. */
export function defuse(text: string): string {
  return text.replace(LIVE, "$1'");
}

/** Undoes `defuse`. */
export function undefuse(text: string): string {
  return text.replace(DEFUSED, '$1');
}
