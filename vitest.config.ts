import './scripts/node20.ts';
import { defineConfig, type TestProjectConfiguration } from 'vitest/config';
import { WxtVitest } from 'wxt/testing/vitest-plugin';

/** Tests that drive a browser, one file at a time. */
function browserProject(name: string, testTimeout: number): TestProjectConfiguration {
  return {
    resolve: { alias: { '@': import.meta.dirname } },
    test: {
      name,
      include: [`tests/${name}/**/*.test.ts`],
      fileParallelism: false,
      testTimeout,
      hookTimeout: Math.max(testTimeout, 600_000),
      expect: { poll: { timeout: 45_000 } },
    },
  };
}

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [WxtVitest()],
        test: {
          name: 'unit',
          include: ['tests/unit/**/*.test.{ts,tsx}'],
          testTimeout: 30_000,
          setupFiles: ['scripts/node20.ts'],
          // Its files import without extensions, which Node refuses.
          server: { deps: { inline: [/next-eval/] } },
        },
      },
      browserProject('e2e', 180_000),
      browserProject('evershop', 1_200_000),
      browserProject('ntfy', 180_000),
      browserProject('packages', 900_000),
      browserProject('model', 1_800_000),
    ],
  },
});
