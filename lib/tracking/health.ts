import type { Outcome } from '@/lib/core/activity';
import type { Caveat } from '@/lib/core/caveat';
import { isStale } from '@/lib/core/stale';
import type { Watch } from '@/lib/core/watch';

export type HealthState =
  | 'ok'
  | 'paused'
  | 'not-allowed'
  | 'waiting'
  | 'unconfirmed'
  | 'open-once'
  | 'private'
  | 'which-option'
  | 'other-currency'
  | 'visits-only'
  | 'rechecking'
  | 'stale'
  | Exclude<Outcome, 'price' | 'sold-out'>;

export interface Health {
  state: HealthState;
  /** Why the price is unclear, where that is known. */
  caveat?: Caveat | undefined;
  needsAttention: boolean;
  /** What the user can do about it: allow the site, open the page, or watch the address as a list. */
  remedy: 'allow' | 'open' | 'watch-list' | null;
}

const NEEDS_A_VISIT: HealthState[] = ['unconfirmed', 'open-once', 'private', 'which-option', 'blocked', 'gone'];
const NEEDS_THE_USER: HealthState[] = [...NEEDS_A_VISIT, 'not-allowed', 'other-currency', 'list'];
const MENDED_BY_A_VISIT: HealthState[] = [...NEEDS_A_VISIT, 'visits-only', 'stale', 'unsure', 'no-price'];

/** A check without cookies may fail for that reason alone. */
function stateOfFailure({ check, summary }: Watch, outcome: Exclude<Outcome, 'price' | 'sold-out'>): HealthState {
  if (outcome !== 'no-price' && outcome !== 'blocked' && outcome !== 'gone') return outcome;
  if (check.state === 'private') return 'private';
  if (check.state !== 'unopened') return outcome;
  if (summary.latest) return 'open-once';
  return outcome === 'no-price' ? 'unconfirmed' : outcome;
}

function hasForeignTarget({ rule, summary }: Watch): boolean {
  const price = summary.lastSure?.price;
  return rule.kind === 'target' && Boolean(price) && (rule.target.currency ?? price?.currency) !== price?.currency;
}

function stateOf(watch: Watch, now: number): HealthState {
  const { check, lastCheck } = watch;
  const outcome = lastCheck?.outcome;
  if (watch.paused) return 'paused';
  if (!watch.allowed) return 'not-allowed';
  if (watch.choice === 'unknown') return 'which-option';
  if (check.state === 'blocked' && outcome !== 'gone') return 'visits-only';
  if (!outcome) return 'waiting';
  if (outcome !== 'price' && outcome !== 'sold-out') return stateOfFailure(watch, outcome);
  if (check.state === 'confirming' && check.seenBy === 'check') return 'rechecking';
  if (hasForeignTarget(watch)) return 'other-currency';
  return isStale(watch, now) ? 'stale' : 'ok';
}

function remedyFor(state: HealthState): Health['remedy'] {
  if (state === 'not-allowed') return 'allow';
  if (state === 'list') return 'watch-list';
  return MENDED_BY_A_VISIT.includes(state) ? 'open' : null;
}

export function healthOf(watch: Watch, now: number): Health {
  const state = stateOf(watch, now);
  return {
    state,
    caveat: state === 'unsure' ? watch.lastCheck?.caveat : undefined,
    needsAttention: NEEDS_THE_USER.includes(state) || (state !== 'paused' && isStale(watch, now)),
    remedy: remedyFor(state),
  };
}
