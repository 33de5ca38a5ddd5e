import type { Features } from '@/lib/extract/rank/score';
import { type Choice, fit } from './fit';
import { type Model, PRIORS } from './priors';

/** Names features after the part of the model that weighs them, so that all parts are fitted as one. */
export function within<T extends Features>(part: keyof Model, features: T): T {
  return Object.fromEntries(Object.entries(features).map(([name, value]) => [`${part}.${name}`, value])) as T;
}

export function fitModel(choices: Choice[]): Model {
  const parts = Object.keys(PRIORS) as (keyof Model)[];
  const weights = fit(choices, Object.assign({}, ...parts.map((part) => within(part, PRIORS[part]))));
  const fitted = parts.map((part) => [
    part,
    Object.fromEntries(Object.keys(PRIORS[part]).map((name) => [name, weights[`${part}.${name}`]])),
  ]);
  return Object.fromEntries(fitted);
}
