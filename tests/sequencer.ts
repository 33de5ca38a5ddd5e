import { readFileSync } from 'node:fs';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Files that mostly wait for checks. Started last, they would hold up the end with the processor idle. */
const LONG = /e2e\/(watching\/|list-watch\/|comparing|popup-watching|model\.|firefox)/;

function rankOf({ project, moduleId }: TestSpecification): string {
  const environment = /@vitest-environment (\S+)/.exec(readFileSync(moduleId, 'utf8'))?.[1] ?? 'node';
  return `${project.name} ${LONG.test(moduleId) ? 0 : 1} ${environment} ${moduleId}`;
}

/** Long files first, then by environment: each change of environment starts a new process. */
export class Sequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const ranked = files.map((file) => ({ file, rank: rankOf(file) }));
    return ranked.sort((a, b) => a.rank.localeCompare(b.rank)).map(({ file }) => file);
  }
}
