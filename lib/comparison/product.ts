import type { AlertRule } from '@/lib/core/alert-rule';
import type { Product } from '@/lib/core/groups';
import { sameMoney } from '@/lib/core/money/money';
import type { ProductAlert, Purchase } from '@/lib/core/product-state';
import type { Watch } from '@/lib/core/watch';

const NO_ALERT: ProductAlert = { rule: { kind: 'default' }, basis: 'price', setAt: 0 };

/** The offer whose name and picture stand for the product: one that the user has named, or else the first. */
export function leadOf(product: Product): Watch {
  return product.find(({ renamed }) => renamed) ?? product.find(({ pageName }) => pageName) ?? product[0];
}

function sameRule(a: AlertRule, b: AlertRule): boolean {
  if (a.kind === 'target' && b.kind === 'target') return sameMoney(a.target, b.target);
  return a.kind === 'percent' && b.kind === 'percent' ? a.percent === b.percent : a.kind === b.kind;
}

/** Whether the user gave this one offer a rule. An offer's copy of its product's rule is none. */
export function hasOwnRule({ rule, product: { alert } }: Watch): boolean {
  return rule.kind !== 'default' && !(alert && sameRule(rule, alert.rule));
}

/** What the product alerts on. For a product at one shop, that is its offer's rule. */
export function alertOf(product: Product): ProductAlert {
  const [first] = product;
  if (product.length === 1 && first.rule.kind !== 'default') return { ...NO_ALERT, rule: first.rule };
  const copies = alikeOffers(product).flatMap(({ product: { alert } }) => alert ?? []);
  return copies.reduce((newest, copy) => (copy.setAt >= newest.setAt ? copy : newest), NO_ALERT);
}

export function quantityIn(basketId: string, product: Product): number {
  return Math.max(...product.map(({ product: { baskets } }) => baskets[basketId] ?? 0));
}

export function snoozeEnd(product: Product, now: number): number | null {
  const end = Math.max(...product.map(({ product: { snoozedUntil } }) => snoozedUntil ?? 0));
  return end > now ? end : null;
}

/** Buying pauses every offer, so resuming one, or watching another, brings the product back. */
export function purchaseOf(product: Product): Purchase | null {
  return product.every(({ paused }) => paused)
    ? (product.find((offer) => offer.product.bought)?.product.bought ?? null)
    : null;
}

/** The offers in the condition that the product is compared in: new, unless none is. */
export function alikeOffers(product: Product): Watch[] {
  const conditions = product.map(({ condition }) => condition ?? 'new');
  const wanted = conditions.includes('new') ? 'new' : conditions[0];
  return product.filter((_, index) => conditions[index] === wanted);
}

/** Whether alerts come from the product's best price. A lone offer's rule serves, unless it cannot say what is wanted. */
export function isJudgedAsOne(product: Product): boolean {
  return product.length > 1 || (product[0].rule.kind === 'default' && alertOf(product).rule.kind !== 'default');
}
