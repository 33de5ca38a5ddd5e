import type { Outcome } from '@/lib/core/activity';
import { isStale } from '@/lib/core/stale';
import type { Watch } from '@/lib/core/watch';

export type HealthState =
  | 'ok'
  | 'paused'
  | 'not-allowed'
  | 'waiting'
  | 'unconfirmed'
  | 'visits-only'
  | 'rechecking'
  | 'stale'
  | Exclude<Outcome, 'price' | 'sold-out'>;

export interface Health {
  state: HealthState;
  needsAttention: boolean;
  /** What the user can do about it: allow the site, or open the page. */
  remedy: 'allow' | 'open' | null;
}

const NEEDS_THE_USER: HealthState[] = ['not-allowed', 'unconfirmed', 'blocked', 'gone'];
const MENDED_BY_A_VISIT: HealthState[] = [
  'unconfirmed',
  'visits-only',
  'stale',
  'unsure',
  'no-price',
  'blocked',
  'gone',
];

function stateOf(watch: Watch, now: number): HealthState {
  const outcome = watch.lastCheck?.outcome;
  if (watch.paused) return 'paused';
  if (!watch.allowed) return 'not-allowed';
  if (watch.method === 'visits') return 'visits-only';
  if (!outcome) return 'waiting';
  if (watch.suspectPrice) return 'rechecking';
  if (outcome === 'no-price' && !watch.confirmed) return 'unconfirmed';
  if (outcome !== 'price' && outcome !== 'sold-out') return outcome;
  return isStale(watch, now) ? 'stale' : 'ok';
}

export function healthOf(watch: Watch, now: number): Health {
  const state = stateOf(watch, now);
  return {
    state,
    needsAttention: NEEDS_THE_USER.includes(state) || (state !== 'paused' && isStale(watch, now)),
    remedy: state === 'not-allowed' ? 'allow' : MENDED_BY_A_VISIT.includes(state) ? 'open' : null,
  };
}
