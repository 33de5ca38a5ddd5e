import { chances } from '@/lib/extract/rank/scorer';

/** The features that fired, by name. */
export type Evidence = Record<string, number>;

/** One decision on one page. An option scores as the best of its cases. */
export interface Decision {
  shop: string;
  /** What is decided, and on which version of the page: "price, stripped". */
  label: string;
  /** How much it counts. */
  weight: number;
  options: { cases: Evidence[]; isRight: boolean }[];
}

export type Weights = Record<string, number>;

const STEPS = 150;
const STEP_SIZE = 0.08;
/** How far a weight is expected to lie from its prior. Cross-validation by shop does best from 0.3 to 0.5. */
const SPREAD = 0.4;
// Labels can be wrong. Allowing for that keeps one page from dragging the weights after it.
const LABEL_NOISE = 0.01;
/** Fewer shops than this say more of themselves than of a feature, which then keeps its prior. */
const LEAST_SHOPS = 3;

/** How many shops each feature fires at. */
export function supportIn(decisions: Decision[]): Map<string, number> {
  const shops = new Map<string, Set<string>>();
  for (const { shop, options } of decisions) {
    for (const name of options.flatMap(({ cases }) => cases.flatMap(Object.keys))) {
      shops.set(name, (shops.get(name) ?? new Set<string>()).add(shop));
    }
  }
  return new Map([...shops].map(([name, { size }]) => [name, size]));
}

/** Evidence as pairs of a weight's index and a value, which is ten times as fast to add up. */
type Packed = [index: number, value: number][];

function scoreOf(evidence: Packed, weights: number[]): number {
  let score = 0;
  for (const pair of evidence) score += pair[1] * (weights[pair[0]] ?? 0);
  return score;
}

/** The weights that make the right options likeliest, under a normal prior: a conditional logit, fitted by RMSProp. */
export function fit(decisions: Decision[], priors: Weights, spread = SPREAD): Weights {
  const names = Object.keys(priors);
  const indexes = new Map(names.map((name, index) => [name, index]));
  const pack = (evidence: Evidence): Packed =>
    Object.entries(evidence).map(([name, value]) => [indexes.get(name) ?? -1, value]);
  const solvable = decisions
    .filter(({ options }) => options.length > 1 && options.some(({ isRight }) => isRight))
    .map(({ weight, options }) => ({
      weight,
      options: options.map(({ cases, isRight }) => ({ cases: cases.map(pack), isRight })),
    }));
  const support = supportIn(decisions);
  const start = Object.values(priors);
  const weights = [...start];
  const squares: number[] = [];

  for (let step = 0; step < STEPS; step++) {
    const slopes = start.map((prior, index) => (prior - (weights[index] ?? 0)) / spread ** 2);
    for (const { weight, options } of solvable) {
      const bests = options.map(({ cases }) =>
        cases.reduce((a, b) => (scoreOf(b, weights) > scoreOf(a, weights) ? b : a)),
      );
      const chance = chances(bests.map((evidence) => scoreOf(evidence, weights)));
      const right = chance.reduce((sum, value, index) => sum + (options[index]?.isRight ? value : 0), 0);
      for (const [index, evidence] of bests.entries()) {
        const pull =
          (weight * (chance[index] ?? 0) * (Number(options[index]?.isRight) - right)) / (right + LABEL_NOISE);
        for (const [at, value] of evidence) slopes[at] = (slopes[at] ?? 0) + pull * value;
      }
    }
    for (const [index, name] of names.entries()) {
      if ((support.get(name) ?? 0) < LEAST_SHOPS) continue;
      const slope = slopes[index] ?? 0;
      const square = 0.9 * (squares[index] ?? slope ** 2) + 0.1 * slope ** 2;
      squares[index] = square;
      weights[index] = (weights[index] ?? 0) + (STEP_SIZE * (1 - step / STEPS) * slope) / (Math.sqrt(square) + 1e-6);
    }
  }
  const fitted = names.map((name, index) => [name, Math.round((weights[index] ?? 0) * 10) / 10] as const);
  return Object.fromEntries(fitted.filter(([name, weight]) => weight !== priors[name]));
}
