import { LETTERS } from './letters';

const ACCENTS = /[\u0300-\u036f]/g;
/** Normalising would spell them out, as the end of the word before. */
const TRADE_MARKS = /[™℠]/g;
const NEITHER = new RegExp(`[^\\d${LETTERS}]|・`, 'g');

function folded(name: string): string {
  return name.replace(TRADE_MARKS, ' ').normalize('NFKD').toLowerCase().replace(ACCENTS, '').normalize('NFC');
}

/** Letters and digits alone, in one case and width. */
export function plainName(name: string): string {
  return folded(name).replace(NEITHER, '');
}

const LONGEST_NAME = 500;
// Letters and digits are apart, so "WH-1000XM5" is "WH1000XM5". Scripts without spaces are taken two characters at a time.
const WORD = /\d+|[a-z\u00c0-\u02ff\u0370-\u1fff]+|[\u3040-\ud7ff](?=([\u3040-\ud7ff]?))/g;

export function wordsOf(name: string): Set<string> {
  const text = folded(name.slice(0, LONGEST_NAME));
  const words = new Set<string>();
  for (const [word, next = ''] of text.matchAll(WORD)) words.add(word + next);
  return words;
}

type Name = string | Set<string>;

/** How two names compare, each figure from 0 to 1. */
export interface NameMatch {
  /** The share of the first name's words that the second has too. */
  inOther: number;
  /** The share of the second name's words that the first has too. */
  coversOther: number;
  /** 1 only for the same words. */
  sameness: number;
}

export function compareNames(name: Name, other: Name): NameMatch {
  const [a, b] = [name, other].map((each) => (typeof each === 'string' ? wordsOf(each) : each)) as [
    Set<string>,
    Set<string>,
  ];
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return {
    inOther: shared / (a.size || 1),
    coversOther: shared / (b.size || 1),
    sameness: (2 * shared) / (a.size + b.size || 1),
  };
}

/** From 0 to 1: how much of the shorter name is in the longer. Shops add and drop words around a name. */
export function nameLikeness(name: Name, other: Name): number {
  const { inOther, coversOther } = compareNames(name, other);
  return Math.max(inOther, coversOther);
}
