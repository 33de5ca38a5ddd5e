import { readFileSync } from 'node:fs';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/**
 * The long files, in the order in which they start. Started last, they would hold up the end. Most of them wait for checks,
 * so busy ones stand between them, to use the processor meanwhile.
 */
const LONG = [
  'list-watch/paging',
  'watching/option-matrix',
  'watching/worker',
  'manifests',
  'comparing',
  'dashboard',
  'watching/states',
  'saved-pages',
  'model',
  'start',
  'watching/checks',
  'firefox',
  'watching/side-effects',
  'transfer-failures',
  'watching/slow-scripts',
  'lists',
  'list-watch/dashboard',
  'popup-watching',
  'transfer',
  'browsing',
  'picker',
];

function rankOf({ project, moduleId }: TestSpecification): string {
  const environment = /@vitest-environment (\S+)/.exec(readFileSync(moduleId, 'utf8'))?.[1] ?? 'node';
  const place = LONG.findIndex((name) => moduleId.endsWith(`e2e/${name}.test.ts`));
  return `${project.name} ${place < 0 ? LONG.length : place} ${environment} ${moduleId}`;
}

/** Long files first, then by environment: each change of environment starts a new process. */
export class Sequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const ranked = files.map((file) => ({ file, rank: rankOf(file) }));
    return ranked.sort((a, b) => a.rank.localeCompare(b.rank, 'en', { numeric: true })).map(({ file }) => file);
  }
}
