import { chances, type Features, score } from '@/lib/extract/rank/score';

/** One decision on one page. An option scores as the best of its appearances. */
export type Choice = { appearances: Features[]; isRight: boolean }[];

export type Weights = Record<string, number>;

const STEPS = 300;
const STEP_SIZE = 0.05;
/** How far a weight is expected to lie from its prior. */
const SPREAD = 0.5;
// Labels can be wrong. Allowing for that keeps one page from dragging the weights after it.
const LABEL_NOISE = 0.01;

function addGradient(choice: Choice, weights: Weights, gradient: Weights): void {
  const bests = choice.map(({ appearances }) =>
    appearances
      .map((features) => ({ features, score: score(features, weights) }))
      .reduce((a, b) => (b.score > a.score ? b : a)),
  );
  const chance = chances(bests.map((best) => best.score));
  const right = chance.reduce((sum, value, index) => sum + (choice[index]?.isRight ? value : 0), 0);
  for (const [index, { features }] of bests.entries()) {
    const pull = ((chance[index] ?? 0) * (Number(choice[index]?.isRight) - right)) / (right + LABEL_NOISE);
    for (const name in features)
      if (features[name]) gradient[name] = (gradient[name] ?? 0) + pull * Number(features[name]);
  }
}

/** The weights that make the right options likeliest, under a normal prior: a conditional logit, fitted by RMSProp. */
export function fit(choices: Choice[], priors: Weights): Weights {
  const solvable = choices.filter((choice) => choice.some(({ isRight }) => isRight));
  const weights = { ...priors };
  const squares: Weights = {};
  for (let step = 0; step < STEPS; step++) {
    const gradient: Weights = {};
    for (const choice of solvable) addGradient(choice, weights, gradient);
    for (const [name, prior] of Object.entries(priors)) {
      const weight = weights[name] ?? prior;
      const slope = (gradient[name] ?? 0) - (weight - prior) / SPREAD ** 2;
      squares[name] = 0.9 * (squares[name] ?? slope ** 2) + 0.1 * slope ** 2;
      weights[name] = weight + (STEP_SIZE * (1 - step / STEPS) * slope) / (Math.sqrt(squares[name]) + 1e-6);
    }
  }
  return Object.fromEntries(Object.entries(weights).map(([name, weight]) => [name, Math.round(weight * 10) / 10]));
}
