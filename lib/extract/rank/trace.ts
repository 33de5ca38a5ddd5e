import { type Reason, ROLES, type Role } from '@/lib/core/trace';
import type { Term } from './scorer';

/** Less than this changes the odds too little to mention. */
const LEAST_POINTS = 0.7;

/** What spoke for and against a candidate, the strongest first. */
export function reasonsIn(terms: Term[]): { pros: Reason[]; cons: Reason[] } {
  const points = new Map<Reason, number>();
  for (const { reason, points: more } of terms) if (reason) points.set(reason, (points.get(reason) ?? 0) + more);
  const strongest = (sign: number): Reason[] =>
    [...points]
      .filter(([, sum]) => sum * sign >= LEAST_POINTS)
      .sort(([, a], [, b]) => (b - a) * sign)
      .map(([reason]) => reason);
  return { pros: strongest(1), cons: strongest(-1) };
}

/** What an amount is, where the evidence says that it is not the plain price. */
export function roleIn(terms: Term[]): Role | undefined {
  const { cons } = reasonsIn(terms);
  return ROLES.find((role) => cons.includes(role));
}
