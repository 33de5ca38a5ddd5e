// A list may be nothing but links, which only their length tells from a menu's.
import { type Block, totalOf } from './blocks';
import { showsPrice } from './priced';
import { sampleOf } from './siblings';
import { targetOf } from './turns';

export const SHORTEST_HEADLINE = 35;
const FEWEST = 4;
const SAMPLE = 12;
// The rest may be a rank, a date or a count.
const LINKED_SHARE = 0.7;

/** Long links to different pages. A table of contents leads to places in one. */
export function areHeadlines(records: Block[][]): boolean {
  const sample = sampleOf(records, SAMPLE).flat();
  return (
    records.length >= FEWEST &&
    sample.every(({ longestLink, characters }) => longestLink > LINKED_SHARE * characters) &&
    totalOf(sample, 'linkCharacters') >= SHORTEST_HEADLINE * sample.length &&
    new Set(sample.map((part) => targetOf(part)?.split('#')[0])).size > 1
  );
}

/** A box such as "Most read", however its stories are laid out. A product's card may link its rating and its offers too. */
export function holdsHeadlines(block: Block): boolean {
  const { longLinks, linkCharacters, characters } = block;
  // A job links its firm, its place and its sector, which are shorter.
  const areLong = longLinks >= FEWEST && linkCharacters >= SHORTEST_HEADLINE * longLinks;
  return areLong && linkCharacters * 3 > characters && !showsPrice(block);
}
