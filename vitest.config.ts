import './scripts/node20.ts';
import { availableParallelism } from 'node:os';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { WxtVitest } from 'wxt/testing/vitest-plugin';
import { Sequencer } from './tests/sequencer.ts';

type Options = TestProjectInlineConfiguration['test'];

/** Tests that drive a browser. */
function browserProject(
  name: string,
  testTimeout: number,
  options: Options = { fileParallelism: false },
): TestProjectInlineConfiguration {
  return {
    resolve: { alias: { '@': import.meta.dirname } },
    test: {
      name,
      include: [`tests/${name}/**/*.test.ts`],
      testTimeout,
      hookTimeout: Math.max(testTimeout, 600_000),
      expect: { poll: { timeout: 45_000, interval: 250 } },
      ...options,
    },
  };
}

export default defineConfig({
  test: {
    sequence: { sequencer: Sequencer },
    projects: [
      {
        plugins: [WxtVitest()],
        test: {
          name: 'unit',
          include: ['tests/unit/**/*.test.{ts,tsx}'],
          testTimeout: 30_000,
          isolate: false,
          maxWorkers: availableParallelism(),
          setupFiles: ['scripts/node20.ts', 'tests/unit/fresh-start.ts'],
          // Its files import without extensions, which Node refuses.
          server: { deps: { inline: [/next-eval/] } },
        },
      },
      browserProject('e2e', 180_000, {
        // A browser test mostly waits, for a shop's pace or for a page to settle.
        maxWorkers: Math.min(8, 2 * availableParallelism()),
        // For the option matrix. It cannot set this itself, since a shared process keeps the limit of its first file.
        maxConcurrency: 60,
        isolate: false,
        globalSetup: 'tests/e2e/support/prepare-once.ts',
        sequence: { groupOrder: 1 },
      }),
      browserProject('evershop', 1_200_000),
      browserProject('ntfy', 180_000),
      browserProject('packages', 900_000),
      browserProject('model', 1_800_000),
    ],
  },
});
