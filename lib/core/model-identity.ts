import type { ModelChoice } from './model';

export const BUILT_IN: ModelChoice = { isBuiltIn: true };

/** What tells one model from another. A new key does not make a new model. */
export function idOfModel(model: ModelChoice): string {
  return 'isBuiltIn' in model ? 'built-in' : `${model.name} at ${model.baseUrl}`;
}

export function isSameSetup(model: ModelChoice, other: ModelChoice | null): boolean {
  const keyOf = (choice: ModelChoice): string => ('key' in choice ? choice.key : '');
  return other !== null && idOfModel(model) === idOfModel(other) && keyOf(model) === keyOf(other);
}
