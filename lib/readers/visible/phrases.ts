import type { Cue, Phrases } from './cues';
import { LANGUAGES } from './languages.ts';

function merge(languages: Phrases[]): Phrases {
  const cues = new Map<string, Cue>();
  for (const [cue, phrases] of languages.flatMap(Object.entries)) {
    for (const phrase of phrases.split('|')) cues.set(phrase, cue as Cue);
  }
  const merged: Phrases = {};
  for (const [phrase, cue] of cues) merged[cue] = merged[cue] ? `${merged[cue]}|${phrase}` : phrase;
  return merged;
}

/** Every language is always on: shops often declare the wrong one. The build ships the result, packed. */
export const PHRASES: Phrases = merge(Object.values(LANGUAGES));
