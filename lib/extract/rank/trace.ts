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

/** What the evidence says that an amount is, other than the plain price. The most telling comes first. */
export function rolesIn(terms: Term[]): Role[] {
  const { cons } = reasonsIn(terms);
  return ROLES.filter((role) => cons.includes(role));
}

export const roleIn = (terms: Term[]): Role | undefined => rolesIn(terms)[0];
