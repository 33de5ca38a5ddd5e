import { compareAmounts, type Money, sameMoney } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';
import { SECOND } from '@/lib/core/time';
import { isObservation } from '../finding';
import type { Look } from './look';

const BRIEF = 1 * SECOND;
const LONG = 6 * SECOND;

/**
 * Whether a reading is news that a slow script may yet take back. `served` is the price that the tab showed before any
 * script that we know of: the one that it loaded with, or the one before our last choice.
 */
export function isDoubtful({ reading }: Look, latest: Observation | null, served: Money | null): boolean {
  if (!reading || !latest) return false;
  const price = reading.price?.value ?? null;
  const stock = reading.fields.availability?.value ?? 'InStock';
  // Stock often comes by a request of its own, so a price that has come says nothing of it.
  if (stock !== (latest.availability ?? 'InStock')) return true;
  // A discount often comes last, after the script that draws the price.
  const hasRisen = price !== null && latest.price !== null && compareAmounts(price, latest.price) > 0;
  return !sameMoney(price, latest.price) && (hasRisen || sameMoney(price, served));
}

/** For how long a tab must show the same before it is believed. */
export function patienceFor(look: Look, latest: Observation | null, served: Money | null): number {
  const isAnswer = isObservation(look.outcome) || (look.status ?? 0) >= 400;
  return !isAnswer || isDoubtful(look, latest, served) ? LONG : BRIEF;
}
