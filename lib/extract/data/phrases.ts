import type { Cue, Phrases } from '../dom/cues';
import { LANGUAGES } from './languages';

function merge(languages: Phrases[]): Phrases {
  const cues = new Map<string, Cue>();
  for (const [cue, phrases] of languages.flatMap(Object.entries)) {
    for (const phrase of phrases.split('|')) cues.set(phrase, cue as Cue);
  }
  const merged: Phrases = {};
  for (const [phrase, cue] of cues) merged[cue] = merged[cue] ? `${merged[cue]}|${phrase}` : phrase;
  return merged;
}

/** Every language is always on: shops often declare the wrong one. */
export const PHRASES: Phrases = merge(Object.values(LANGUAGES));
