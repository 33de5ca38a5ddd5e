import fc from 'fast-check';

export const FAILURES = ['403', '404', '500', 'challenge', 'redirect', 'dropped'] as const;

/** What one product's page does in one round. */
export interface Step {
  cents: number;
  inStock: boolean;
  failure: (typeof FAILURES)[number] | null;
}

const move = fc.record({
  factor: fc.constantFrom(1, 1, 1, 1, 0.99, 0.99, 0.9, 0.8, 1.1, 1.2),
  inStock: fc.integer({ min: 0, max: 19 }).map((roll) => roll > 0),
  failure: fc.oneof(
    { arbitrary: fc.constant(null), weight: 4 },
    { arbitrary: fc.constantFrom(...FAILURES), weight: 1 },
  ),
});

/** The same steps on every run. The first of each product is how it is when watched. */
export function scripts(products: number, rounds: number): Step[][] {
  const moves = fc.array(move, { minLength: rounds, maxLength: rounds });
  return fc.sample(moves, { seed: 4, numRuns: products, unbiased: true }).map((later, index) => {
    let cents = 5000 + index * 7;
    const steps: Step[] = [{ cents, inStock: true, failure: null }];
    for (const { factor, inStock, failure } of later) {
      // A price holds while nobody can see it, so that no step is far enough to need a second reading.
      if (!failure) cents = Math.round(cents * factor);
      steps.push({ cents, inStock, failure });
    }
    return steps;
  });
}

/** The history and the default alerts that steps should give, worked out without the extension's code. */
export function expectedOf(steps: Step[]): { history: string[]; alerts: string[] } {
  const seen = steps.filter((step) => !step.failure);
  const entries = seen.map(({ cents, inStock }) => `${cents} ${inStock ? 'InStock' : 'OutOfStock'}`);
  const alerts: string[] = [];
  // No rise lasts a day here, so a drop counts from the price that was last told.
  let told = seen[0]?.cents ?? 0;
  seen.forEach(({ cents, inStock }, index) => {
    const isBack = inStock && seen[index - 1]?.inStock === false;
    const isNews = isBack || (inStock && cents * 100 <= told * 98);
    if (isNews) alerts.push(`${isBack ? 'restock' : 'drop'} ${cents}`);
    if (isNews) told = cents;
  });
  return { history: entries.filter((entry, index) => entry !== entries[index - 1]), alerts };
}
