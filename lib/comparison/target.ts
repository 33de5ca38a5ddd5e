import { meetsTarget } from '@/lib/alerts/rules';
import type { Product } from '@/lib/core/groups';
import type { Money } from '@/lib/core/money/money';
import type { Terms } from '@/lib/core/terms';
import type { Watch } from '@/lib/core/watch';
import { alertYardstick, type Standing, standingsOf } from './compare';
import { pricesAt } from './prices';
import { alertOf, hasOwnRule } from './product';

/** The best offer, where it can be bought now at or under the product's target. */
export function atTarget(product: Product, terms: Terms, now: number): Standing | null {
  const { rule } = alertOf(product);
  if (rule.kind !== 'target') return null;
  const prices = pricesAt(now);
  const [best] = standingsOf(product, alertYardstick(product, terms, prices), terms, prices);
  return best && meetsTarget(rule, best.amount) ? best : null;
}

/** The target to draw across an offer's prices: its own, or else its product's where that is for the bare price. */
export function targetFor(watch: Watch, product: Product): Money | null {
  const { rule, basis } = hasOwnRule(watch) ? alertOf([watch]) : alertOf(product);
  return rule.kind === 'target' && basis === 'price' ? rule.target : null;
}
