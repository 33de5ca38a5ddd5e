/** Named evidence about one option. True counts as 1. */
export type Features = Record<string, number | boolean>;
export type Weights = Record<string, number | undefined>;

export function score(features: Features, weights: Weights): number {
  let total = 0;
  for (const name in features) {
    const value = features[name];
    if (value) total += Number(value) * (weights[name] ?? 0);
  }
  return total;
}

export function best<T>(
  options: T[],
  featuresOf: (option: T, order: number) => Features,
  weights: Weights,
): T | undefined {
  if (options.length < 2) return options[0];
  const scores = options.map((option, order) => score(featuresOf(option, order), weights));
  return options[scores.indexOf(scores.reduce((a, b) => Math.max(a, b)))];
}

/** Turns rival scores into chances that add up to 1. */
export function chances(scores: number[]): number[] {
  const top = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  const odds = scores.map((value) => Math.exp(value - top));
  const total = odds.reduce((a, b) => a + b, 0);
  return odds.map((value) => value / total);
}
