// Too few words would also fit the row that takes this one's place, and too many would lose it when a note changes.
import { CLOCK_TIME } from '../data/date-words';
import { CUE, cuesIn } from './cues';

const MOST_NAMES = 4;
const LONGEST_NAME = 45;

const wordCount = (text: string): number => text.match(/\p{L}{2,}/gu)?.length ?? 0;

/** "Arrives on 7 January" and "4.8 (1,204 sales)" change from day to day. So may a sentence that all rows have. */
function isNote(text: string, isShared: boolean): boolean {
  const isSentence = wordCount(text) > 2 && (isShared || /\d/.test(text));
  const cues = CUE.shipping | CUE.buy | (isShared ? CUE.gross : 0);
  return isSentence || text.length > LONGEST_NAME || /\(\d/.test(text) || (cuesIn(text) & cues) !== 0;
}

interface Naming {
  /** The words of the other rows. */
  others: string[][];
  title: string | undefined;
  /** A plan keeps its title while its features change. */
  isPlan: boolean;
}

/** Ways to name a row, the likeliest to last first. None where it has no word that another lacks. */
export function namesAmong(words: string[], { others, title, isPlan }: Naming): string[][] {
  const isShared = (word: string): boolean => others.every((theirs) => theirs.includes(word));
  if (words.every(isShared)) return [];
  const lead = title ?? words[0];
  const lasting = words.filter((word) => word === lead || !isNote(word, isShared(word))).slice(0, MOST_NAMES);
  const withLead = (names: string[]): string[] =>
    words.filter((word) => word === lead || names.includes(word) || CLOCK_TIME.test(word));
  return [...(title && isPlan ? [[]] : []), lasting, words.filter((word) => !isShared(word))].map(withLead);
}

/** In the same order, since "London", "Paris" is not "Paris", "London". */
export function bearsNames(words: string[], names: string[]): boolean {
  const places = names.map((name) => words.indexOf(name));
  return places.every((place, order) => place > (places[order - 1] ?? -1));
}
