// Apostrophes count as lead-in, so that text which already looks defused gains one more and comes back as it was.
const FORMULA_AHEAD = `(?=['" ]*[=+@＝＋＠－-])`;

/** A spreadsheet set to another delimiter than the file's also starts a cell after that one, quoted or not. */
function patternsAfter(delimiters: string): { live: RegExp; defused: RegExp } {
  const start = `(^|[${delimiters}\\t\\r\\n])`;
  return { live: new RegExp(start + FORMULA_AHEAD, 'g'), defused: new RegExp(`${start}'${FORMULA_AHEAD}`, 'g') };
}

const IN_SEMICOLON_FILES = patternsAfter(';,');
const ELSEWHERE = patternsAfter(';');

/** Puts an apostrophe before anything that a spreadsheet could take for a formula. */
export function defuse(text: string, delimiter = ','): string {
  return text.replace((delimiter === ';' ? IN_SEMICOLON_FILES : ELSEWHERE).live, "$1'");
}

/** Undoes `defuse`. */
export function undefuse(text: string, delimiter = ','): string {
  return text.replace((delimiter === ';' ? IN_SEMICOLON_FILES : ELSEWHERE).defused, '$1');
}
