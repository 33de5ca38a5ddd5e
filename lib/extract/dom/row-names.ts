// Too few words would also fit the row that takes this one's place, and too many would lose it when a note changes.
import { LETTERS } from '@/lib/core/letters';
import { CLOCK_TIME, DATE, DURATION } from '../data/date-words';
import { BOOKING_TERMS, LESSER_TERMS } from '../data/option-words';
import { CUE, cuesIn } from './cues';

const MOST_NAMES = 4;
const LONGEST_NAME = 45;
const WORDS = new RegExp(`[${LETTERS}]{2,}`, 'g');
/** Of a flight or a train. */
const NUMBER = /^[A-Z][A-Z\d]{1,2} ?\d{2,5}$/;
const GIFT = /^(?:free gift|gift|bonus|regalo|omaggio|cadeau|geschenk|gratis|brinde|特典) ?[:：]/i;

const isSentence = (text: string): boolean => (text.match(WORDS)?.length ?? 0) > 2;

/** "Arrives on 7 January", where "Fri 12 March" is a day to travel. */
const isDeadline = (text: string): boolean =>
  DATE.test(text) && (isSentence(text) || (cuesIn(text) & CUE.shipping) !== 0);

/** "Only 2 left at this price" and "4.8 (1,204 sales)" change from day to day. So may a sentence that all rows have. */
function isNote(text: string, isShared: boolean): boolean {
  if (DURATION.test(text)) return false;
  if (isSentence(text) && (isShared || /\d/.test(text))) return true;
  const cues = CUE.shipping | CUE.buy | (isShared ? CUE.gross : 0);
  return text.length > LONGEST_NAME || GIFT.test(text) || /\(\d|[:：]$/.test(text) || (cuesIn(text) & cues) !== 0;
}

const statesTerms = (text: string): boolean =>
  NUMBER.test(text) || BOOKING_TERMS.test(text.toLowerCase()) || DATE.test(text) || (cuesIn(text) & CUE.used) !== 0;

/**
 * Ways to name a row, the likeliest to last first. None where it has no word that another lacks. A title or a clock time
 * names a row with its terms alone, so that a plan keeps its name while its features change, and a ferry while its ship does.
 */
export function namesAmong(words: string[], others: string[][], title: string | undefined): string[][] {
  const isShared = (word: string): boolean => others.every((theirs) => theirs.includes(word));
  if (words.every(isShared)) return [];
  const lead = title ?? words.find((word) => !isDeadline(word));
  const lasting = words.filter((word) => word === lead || !isNote(word, isShared(word))).slice(0, MOST_NAMES);
  const terms = lasting.filter((word) => DURATION.test(word) || (!isShared(word) && statesTerms(word)));
  const isHeaded = title !== undefined || words.some((word) => CLOCK_TIME.test(word));
  return [...(isHeaded ? [terms] : []), lasting, words.filter((word) => !isShared(word))].map((names) =>
    words.filter((word) => word === lead || names.includes(word) || CLOCK_TIME.test(word) || LESSER_TERMS.test(word)),
  );
}

/** The names that a row has whatever stands beside it. */
export const namesAlone = (words: string[], title: string | undefined): string[] =>
  namesAmong(words, [[]], title)[0] ?? [];

/** In the same order, since "London", "Paris" is not "Paris", "London". */
export function bearsNames(words: string[], names: string[]): boolean {
  const places = names.map((name) => words.indexOf(name));
  return places.every((place, order) => place > (places[order - 1] ?? -1));
}

/** The room is the same, but it has become non-refundable. */
export function hasLesserTerms(words: string[], names: string[]): boolean {
  return words.some((word) => LESSER_TERMS.test(word) && !names.includes(word));
}
