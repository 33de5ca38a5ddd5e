import type { InlineConfig, Plugin } from 'vite';
import { PHRASES } from '../lib/readers/visible/phrases.ts';
import { PRIVATE_NAMES } from './private-names.ts';

/** Merges the languages now, so that no script carries each language's keys and the words that they share. */
export const mergedPhrases: Plugin = {
  name: 'merged-phrases',
  transform: {
    filter: { id: /visible\/phrases\.ts$/ },
    handler: () => `export const PHRASES = ${JSON.stringify(PHRASES)};`,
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
