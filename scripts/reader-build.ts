import type { InlineConfig, Plugin } from 'vite';
import { PHRASES } from '../lib/readers/visible/phrases.ts';
import { PRIVATE_NAMES } from './private-names.ts';

const CAPITAL_A = 65;
const MOST_SHARED = 25;

/** Sorts phrases, and writes the start that each shares with the last as its length: "sale|sample" is "AsaleCmple". */
export function pack(phrases: string): string {
  let last = '';
  return phrases
    .split('|')
    .sort()
    .map((phrase) => {
      let shared = 0;
      while (shared < Math.min(last.length, MOST_SHARED) && phrase[shared] === last[shared]) shared++;
      last = phrase;
      return String.fromCharCode(CAPITAL_A + shared) + phrase.slice(shared);
    })
    .join('');
}

/** The source of the function that undoes `pack`. Phrases are in lower case, so a capital always starts one. */
export const UNPACK = `(packed, last = '') => packed.split(/(?=[A-Z])/)
  .map((part) => (last = last.slice(0, part.charCodeAt(0) - ${CAPITAL_A}) + part.slice(1))).join('|')`;

/** Ships the languages merged and packed, which saves 5 kB of the reader's 100. */
export const packedPhrases: Plugin = {
  name: 'packed-phrases',
  transform: {
    filter: { id: /visible\/phrases\.ts$/ },
    handler() {
      const entries = Object.entries(PHRASES).map(([cue, all]) => `${cue}: unpack(${JSON.stringify(pack(all))})`);
      return `const unpack = ${UNPACK}; export const PHRASES = { ${entries.join()} };`;
    },
  },
};

/** Makes the injected reader small, and quick to answer. */
export function tuneReader({ build }: InlineConfig): void {
  if (!build?.rollupOptions) return;
  build.rollupOptions.output = {
    ...build.rollupOptions.output,
    minify: { compress: true, mangle: true, mangleProps: { include: PRIVATE_NAMES, quoted: true } },
    // Nearly all of it runs at once. This has Chromium compile it in one pass, while the popup still waits for its store.
    postBanner: '//# allFunctionsCalledOnLoad',
  };
  // Terser also inlines the constants and functions that are used once.
  build.minify = 'terser';
  build.terserOptions = { ecma: 2020, compress: { passes: 2, unsafe_arrows: true } };
  build.rollupOptions.checks = { ...build.rollupOptions.checks, pluginTimings: false };
}
