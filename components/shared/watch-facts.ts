import { meetsTarget } from '@/lib/alerts/rules';
import type { Money } from '@/lib/core/money/money';
import type { Watch } from '@/lib/core/watch';

/** The last sure price. */
export function priceOf(watch: Watch): Money | null {
  return watch.summary.lastSure?.price ?? null;
}

export function targetOf({ rule }: Watch): Money | null {
  return rule.kind === 'target' ? rule.target : null;
}

export function isAtTarget(watch: Watch): boolean {
  return meetsTarget(watch.rule, priceOf(watch));
}
