import type { Basket } from '@/lib/core/basket';
import { compareAmounts, type Money, sameMoney } from '@/lib/core/money/money';
import type { Terms } from '@/lib/core/terms';
import type { Bill, Line } from '../basket/parcel';
import { isWhole, planBasket } from '../basket/plan';
import { type PriceList, pricesAt, standingPricesAt } from '../prices';
import { type Pending, pricesBefore } from './judge-product';

export interface BasketNews {
  bill: Bill;
  previous: Money | null;
}

/** A total this far over the target has missed it. One that hovers around the target is announced only once. */
const CLEAR_MISS = 1.02;

/** Announces a whole total at or under the target, where a shop's own change has lowered it. */
export function judgeBasket(
  basket: Basket,
  lines: Line[],
  pending: Pending,
  terms: Terms,
  now: number,
): { news: BasketNews | null; basket: Basket } {
  const { target, told, isOwed } = basket;
  const [standing, earlier] = [standingPricesAt(now), pricesBefore(pending, standingPricesAt(now))];
  const moves = lines.flatMap(({ product }) => product).map((watch) => [earlier(watch), standing(watch)] as const);
  if (!target || (!isOwed && moves.every(([was, is]) => sameMoney(was, is)))) return { news: null, basket };

  const totalAt = (prices: PriceList): Bill | null => {
    const plan = planBasket(lines, { terms, prices, currency: target.currency });
    return isWhole(plan) ? plan.split : null;
  };
  const bill = totalAt(pricesAt(now));
  if (!bill) {
    const hasFallen = moves.some(([was, is]) => is && (!was || compareAmounts(is, was) < 0));
    return { news: null, basket: { ...basket, isOwed: isOwed || hasFallen } };
  }
  const settled = { ...basket, isOwed: false };
  if (compareAmounts(bill.amount, target) > 0) {
    const isClear = compareAmounts(bill.amount, { ...target, units: target.units * CLEAR_MISS }) > 0;
    return { news: null, basket: isClear ? { ...settled, told: null } : settled };
  }
  const previous = totalAt(earlier)?.amount ?? null;
  const hasFallen = isOwed || !previous || compareAmounts(bill.amount, previous) < 0;
  if (!hasFallen || (told && compareAmounts(bill.amount, told) >= 0)) return { news: null, basket: settled };
  return { news: { bill, previous: isOwed ? null : previous }, basket: { ...settled, told: bill.amount } };
}
