import type { MessageKey } from '@/lib/browser/strings';
/** What went wrong: the key of a string, then the values that fill it in. */
export type Problem = [key: MessageKey, ...values: (string | number)[]];

/** A file or a row that cannot be taken. Imports run where there are no strings, so the view words it. */
export class Refused extends Error {
  readonly problem: Problem;

  constructor(...problem: Problem) {
    super(problem.join(' '));
    this.problem = problem;
  }
}
