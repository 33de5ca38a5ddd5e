export const DEFAULT_PAGE_LIMIT = 5;
export const MAX_PAGES = 100;
/** In one run or export. */
export const MAX_ROWS = 5000;
/** Those that have left count too. Past it, the ones that left longest ago are forgotten. */
export const MAX_KNOWN_ROWS = 20_000;
export const MAX_RULE_WORDS = 20;
/** Names and words are cut to it, so that one odd page cannot fill the disk. */
export const LONGEST_TEXT = 300;

/** Of the lines that a row has beside its name. */
export const MOST_DETAILS = 8;
export const LONGEST_DETAIL = 60;
