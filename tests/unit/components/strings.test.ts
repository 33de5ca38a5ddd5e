import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '@/scripts/browser/module';
import { STRINGS as messages } from '@/tests/unit/strings';

const source = ['components', 'entrypoints', 'lib']
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)))
  .concat('wxt.config.ts')
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => readFileSync(join(ROOT, path), 'utf8'))
  .join('\n');

const found = (pattern, text = source) => [...text.matchAll(pattern)].map(([, match]) => match);
const keys = Object.keys(messages);

it('declares each key in one file only', () => {
  const folder = join(ROOT, 'locales/en');
  const declared = readdirSync(folder).flatMap((file) =>
    Object.keys(JSON.parse(readFileSync(join(folder, file), 'utf8'))),
  );
  expect(declared.sort()).toEqual(keys.toSorted());
});

it('has no string that the code does not use', () => {
  const words = new Set([...found(/'(\w+)'/g), ...found(/\b(\w+):/g), ...found(/__MSG_(\w+?)__/g)]);
  // Some keys are put together: a prefix and a word, as in modelProblem_quota, or a key and a suffix.
  const prefixes = found(/`(\w+)\$\{/g);
  const isUsed = (key) =>
    words.has(key) ||
    prefixes.some((prefix) => key.startsWith(prefix) && words.has(key.slice(prefix.length))) ||
    (/(Many|Detail)$/.test(key) && isUsed(key.replace(/(Many|Detail)$/, '')));
  expect(keys.filter((key) => !isUsed(key))).toEqual([]);
});
