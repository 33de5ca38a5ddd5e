// What it means when the product at an address gets a name that is nearly its old one.
import { wordsOf } from './names';
import { COUNT_OF, COUNTED, MEASURES } from './pack-words';

const QUANTITIES = [...MEASURES.map(([, , spellings]) => spellings), COUNTED, '%', 'x'].join('|');
/** Numbers that shops change in the name of one product: its pack's size, a discount, the year. */
const PASSING_NUMBER = new RegExp(
  `(?:${COUNT_OF}) \\d+|(?<![a-z\\d])(?:\\d{1,6}(?:[.,]\\d+)?[ -]?(?:${QUANTITIES})(?![a-z])|20\\d\\d\\b)`,
  'gi',
);

export function changedWords(before: string, after: string): { removed: string[]; added: string[] } {
  const lastingWords = (name: string): Set<string> => wordsOf(name.replace(PASSING_NUMBER, ' '));
  const [old, now] = [lastingWords(before), lastingWords(after)];
  return { removed: [...old].filter((word) => !now.has(word)), added: [...now].filter((word) => !old.has(word)) };
}

const isNumber = (word: string): boolean => /^\d/.test(word);

/** "Trail Runner 7" has become "Trail Runner 8". */
export function namesOtherModel(before: string, after: string): boolean {
  const { removed, added } = changedWords(before, after);
  return removed.some(isNumber) && added.some(isNumber);
}
