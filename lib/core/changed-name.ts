// What it means when the product at an address gets a name that is nearly its old one.
import { wordsOf } from './names';
import { COUNT_OF, COUNTED, MEASURES } from './pack-words';

const QUANTITIES = [...MEASURES.map(([, , spellings]) => spellings), COUNTED, '%', 'x'].join('|');
/** Numbers that shops change in the name of one product: its pack's size, a discount, the year. */
const PASSING_NUMBER = new RegExp(
  `(?:${COUNT_OF}) \\d+|(?<![a-z\\d])(?:\\d{1,6}(?:[.,]\\d+)?[ -]?(?:${QUANTITIES})(?![a-z])|20\\d\\d\\b)`,
  'gi',
);

/** What shops put in a name while a sale or a wait lasts. Any word that is not here may name something else. */
const PASSING_WORDS = new RegExp(
  `(?<!\\p{L})(?:${[
    '(?:on |final |flash |summer |winter )?sale|(?:special )?offer|deals?|clearance|reduced|save|off|new',
    'black friday|cyber monday|sold out|pre-?order|(?:sonder)?angebot|aktion|rabatt|reduziert|neu|soldes|nouveau',
    'promo\\p{L}*|oferta|rebajas|nuevo|offerta|saldi|sconto|aanbieding|korting|nieuw|wyprzedaż|rea|tilbud',
  ].join('|')})(?!\\p{L})|セール|送料無料`,
  'giu',
);

/** Words in `neutral`, such as the brand, may come and go. */
export function changedWords(before: string, after: string, neutral = ''): { removed: string[]; added: string[] } {
  const lastingWords = (name: string): Set<string> =>
    wordsOf(`${neutral} ${name}`.replace(PASSING_NUMBER, ' ').replace(PASSING_WORDS, ' '));
  const [old, now] = [lastingWords(before), lastingWords(after)];
  return { removed: [...old].filter((word) => !now.has(word)), added: [...now].filter((word) => !old.has(word)) };
}

const isNumber = (word: string): boolean => /^\d/.test(word);

/** "Trail Runner 7" has become "Trail Runner 8". */
export function namesOtherModel(before: string, after: string): boolean {
  const { removed, added } = changedWords(before, after);
  return removed.some(isNumber) && added.some(isNumber);
}
