/** The letters of the world's scripts, near enough. `\p{L}` is exact, but takes a millisecond to compile at each use. */
export const LETTERS =
  'A-Za-z\\u00aa\\u00ba\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u1fff\\u3040-\\ud7ff\\uf900-\\ufdff\\ufe70-\\ufefc\\uff21-\\uff9f';

export const A_LETTER = new RegExp(`[${LETTERS}]`);
export const A_LETTER_OR_DIGIT = new RegExp(`[\\d${LETTERS}]`);
export const A_WORD = new RegExp(`[${LETTERS}]{3}`);
