import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Files that spend a minute or more waiting for checks. Started last, they would hold up the end. */
const LONG = /option-matrix|paging|comparing|worker|states/;

/** Long files first, then by folder: neighbours share an environment, and with it a process. */
export class Sequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ project, moduleId }: TestSpecification): string =>
      `${project.name} ${LONG.test(moduleId) ? 0 : 1} ${moduleId}`;
    return files.toSorted((a, b) => rank(a).localeCompare(rank(b)));
  }
}
