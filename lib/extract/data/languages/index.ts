import type { Phrases } from '@/lib/extract/dom/cues';
import { ASIA } from './asia';
import { EASTERN_EUROPE } from './eastern-europe';
import { ENGLISH } from './english';
import { NORTHERN_EUROPE } from './northern-europe';
import { WESTERN_EUROPE } from './western-europe';

/**
 * What shops write, by language. A phrase that two languages share stands in one of them.
 * Phrases are in lower case, apart by "|", of 31 characters at most. They match whole words; a closing "*" allows any ending.
 */
export const LANGUAGES: Record<string, Phrases> = {
  ...ENGLISH,
  ...WESTERN_EUROPE,
  ...NORTHERN_EUROPE,
  ...EASTERN_EUROPE,
  ...ASIA,
};
