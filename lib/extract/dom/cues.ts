import { LANGUAGES } from '../data/languages';

/** What a phrase on a shop's page can mean, one bit each. */
export const CUE = {
  buy: 1 << 0,
  soldOut: 1 << 1,
  inStock: 1 << 2,
  notify: 1 << 3,
  price: 1 << 4,
  former: 1 << 5,
  regular: 1 << 6,
  saving: 1 << 7,
  shipping: 1 << 8,
  instalment: 1 << 9,
  member: 1 << 10,
  used: 1 << 11,
  net: 1 << 12,
  gross: 1 << 13,
  from: 1 << 14,
  total: 1 << 15,
  related: 1 << 16,
  sku: 1 << 17,
  listing: 1 << 18,
  blocked: 1 << 19,
  missing: 1 << 20,
  withheld: 1 << 21,
  addOn: 1 << 22,
  startingBid: 1 << 23,
  /** "300 bought in past month", so that its month is not taken for an instalment's. */
  pastTime: 1 << 24,
  /** "Where to buy", so that its last word is not taken for a button's. */
  aboutBuying: 1 << 25,
} as const;

export type Cue = keyof typeof CUE;
export type Phrases = Partial<Record<Cue, string>>;

const LONGEST_LABEL = 64;

const cuesByPhrase = new Map<string, number>();
const cuesByStem = new Map<string, number>();
/** For the first two characters of a phrase, the lengths that such phrases have, one bit each. */
const lengthsByStart = new Map<number, number>();

function startAt(text: string, index: number): number {
  return (
    ((text.charCodeAt(index) & 0x3fff) << 16) | (isUnspaced(text.charCodeAt(index)) ? 0 : text.charCodeAt(index + 1))
  );
}

/** Thai, Chinese and Japanese put no spaces between words. */
function isUnspaced(code: number): boolean {
  return (code >= 0x3040 && code <= 0x9fff) || (code >= 0xe00 && code <= 0xe7f);
}

function isLetter(code: number): boolean {
  if (code < 0xc0) return code >= 97 && code <= 122;
  return !isUnspaced(code) && (code < 0x2000 || (code >= 0xac00 && code < 0xd800));
}

/** Sets the languages that are understood. Training withholds them, to learn what is left without a shop's words. */
export function understand(languages: Phrases[]): void {
  for (const table of [cuesByPhrase, cuesByStem, lengthsByStart]) table.clear();
  for (const [cue, entries] of languages.flatMap(Object.entries)) {
    for (const entry of entries.split('|')) {
      const isStem = entry.endsWith('*');
      const phrase = isStem ? entry.slice(0, -1) : entry;
      (isStem ? cuesByStem : cuesByPhrase).set(phrase, CUE[cue as Cue]);
      const start = startAt(phrase, 0);
      lengthsByStart.set(start, (lengthsByStart.get(start) ?? 0) | (1 << phrase.length));
    }
  }
}

// Every language is always on: shops often declare the wrong one.
understand(Object.values(LANGUAGES));

/** Whether a label is one phrase that we know, with no word beside it. */
export function isKnownPhrase(label: string): boolean {
  return label.length <= LONGEST_LABEL && cuesByPhrase.has(label.toLowerCase().replace(/[\s:：*]+$/, ''));
}

/** The cues in a text, as bits of `CUE`. The longest phrase wins, so "not in stock" does not also say "in stock". */
export function cuesIn(original: string): number {
  const text = original.toLowerCase();
  let cues = 0;
  let inWord = false;
  for (let index = 0; index < text.length; index++) {
    const letter = isLetter(text.charCodeAt(index));
    let lengths = inWord && letter ? 0 : (lengthsByStart.get(startAt(text, index)) ?? 0);
    inWord = letter;
    while (lengths) {
      const length = 31 - Math.clz32(lengths);
      lengths ^= 1 << length;
      const end = index + length;
      if (end > text.length) continue;
      const phrase = text.slice(index, end);
      const endsWord = !isLetter(text.charCodeAt(end)) || !isLetter(text.charCodeAt(end - 1));
      const cue = (endsWord && cuesByPhrase.get(phrase)) || cuesByStem.get(phrase);
      if (cue) {
        cues |= cue;
        index = end - 1;
        inWord = isLetter(text.charCodeAt(index));
        break;
      }
    }
  }
  return cues;
}
