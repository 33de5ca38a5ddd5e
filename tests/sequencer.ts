import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Files that mostly wait for checks. Started last, they would hold up the end with the processor idle. */
const LONG = /e2e\/(watching\/|list-watch\/|comparing|popup-watching|model\.)/;

/** Long files first, then by folder: neighbours share an environment, and with it a process. */
export class Sequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ project, moduleId }: TestSpecification): string =>
      `${project.name} ${LONG.test(moduleId) ? 0 : 1} ${moduleId}`;
    return files.toSorted((a, b) => rank(a).localeCompare(rank(b)));
  }
}
