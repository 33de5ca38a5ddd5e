import type { ModelProblem } from '@/lib/core/model';

export class ModelError extends Error {
  constructor(readonly problem: ModelProblem) {
    super(`The model gave no answer: ${problem.kind}${problem.detail ? ` (${problem.detail})` : ''}`);
  }
}

export type Attempt<T> = { value: T; problem: null } | { value: null; problem: ModelProblem };

/** Turns a model's failure into data, which unlike an error survives a message to the popup. */
export async function attempt<T>(work: Promise<T>): Promise<Attempt<T>> {
  try {
    return { value: await work, problem: null };
  } catch (error) {
    if (error instanceof ModelError) return { value: null, problem: error.problem };
    throw error;
  }
}
