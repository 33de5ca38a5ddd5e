import type { Reason } from '@/lib/core/trace';
import FITTED from './weights.json';

/**
 * One piece of evidence. Its prior is what it is believed to be worth, in log-odds, before any page is seen. Training
 * starts there, so evidence that the corpus rarely holds keeps a sensible weight. True counts as 1.
 */
export type Feature<Subject> = [prior: number, value: (subject: Subject) => number | boolean, reason?: Reason];
export type Features<Subject> = Record<string, Feature<Subject>>;

/** A feature that fired. */
export interface Term {
  /** Its name in weights.json, such as "wording.unsigned". */
  name: string;
  prior: number;
  value: number;
  points: number;
  reason: Reason | undefined;
}

export type Scorer<Subject> = (subject: Subject) => Term[];

/** The prior of every declared feature, by its name in weights.json. */
export const PRIORS = new Map<string, number>();

export function scorer<Subject>(group: string, features: Features<Subject>): Scorer<Subject> {
  const declared = Object.entries(features).map(([key, [prior, measure, reason]]) => {
    const name = `${group}.${key}`;
    PRIORS.set(name, prior);
    return { name, prior, measure, reason };
  });
  return (subject) => {
    const terms: Term[] = [];
    for (const { name, prior, measure, reason } of declared) {
      const value = Number(measure(subject));
      if (!value) continue;
      const weight = (FITTED as Record<string, number>)[name] ?? prior;
      terms.push({ name, prior, value, points: value * weight, reason });
    }
    return terms;
  };
}

export function total(terms: Term[]): number {
  let sum = 0;
  for (const { points } of terms) sum += points;
  return sum;
}

/** The option whose terms add up to most. A lone option wins without its evidence being worked out. */
export function best<T>(options: T[], termsOf: (option: T, order: number) => Term[]): T | undefined {
  if (options.length < 2) return options[0];
  const scores = options.map((option, order) => total(termsOf(option, order)));
  return options[scores.indexOf(scores.reduce((a, b) => Math.max(a, b)))];
}

/** Turns rival scores into chances that add up to 1. */
export function chances(scores: number[]): number[] {
  const top = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  const odds = scores.map((value) => Math.exp(value - top));
  const sum = odds.reduce((a, b) => a + b, 0);
  return odds.map((value) => value / sum);
}
