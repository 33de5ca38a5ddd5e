import { type Hit, judgePrice, startingFrom } from '@/lib/alerts/rules';
import type { Alert } from '@/lib/core/alert';
import type { AlertRule, PriceMemory } from '@/lib/core/alert-rule';
import { NO_PRICE_MEMORY } from '@/lib/core/blanks';
import type { Product } from '@/lib/core/groups';
import { compareAmounts, type Money, nearest, sameMoney, toNumber } from '@/lib/core/money/money';
import type { PendingReading } from '@/lib/core/pending-reading';
import type { ProductMemory } from '@/lib/core/product-state';
import { isSoldOut } from '@/lib/core/stock';
import type { Terms } from '@/lib/core/terms';
import type { Watch } from '@/lib/core/watch';
import { alertYardstick, type Standing, standingsOf, type Yardstick } from '../compare';
import { type PriceList, priceOf, standingPricesAt } from '../prices';
import { alertOf, alikeOffers, hasOwnRule } from '../product';

export type Pending = Map<string, PendingReading>;

export interface ProductNews extends Hit {
  watch: Watch;
  /** Null where the news is of stock, at an offer that is not the best. */
  best: Standing | null;
  yardstick: Yardstick;
  isLowest: boolean;
}

/** The prices as they were before the pending readings. */
export function pricesBefore(pending: Pending, prices: PriceList): PriceList {
  return (watch) => (pending.has(watch.id) ? (pending.get(watch.id)?.was ?? null) : prices(watch));
}

function withPacksBefore(product: Product, pending: Pending): Product {
  return product.map((watch) => ({
    ...watch,
    pack: { ...watch.pack, read: pending.get(watch.id)?.pack ?? watch.pack.read },
  })) as Product;
}

function scaled({ peak, told, levels }: PriceMemory, factor: number): PriceMemory {
  const scale = (amount: Money): Money => nearest(toNumber(amount) * factor, 4, amount.currency);
  return {
    peak: peak && scale(peak),
    told: told && scale(told),
    levels: levels.map((level) => ({ ...level, price: scale(level.price) })),
  };
}

/** The best price also moves with rates, shipping and links. None of that is news, so the memory moves with it. */
function memoryAt(
  before: Standing | undefined,
  stored: ProductMemory | null,
  rule: AlertRule,
  yardstick: Yardstick,
): PriceMemory {
  const kept = stored?.basis === yardstick.basis && stored.last.currency === yardstick.currency ? stored : null;
  if (!before) return kept?.prices ?? NO_PRICE_MEMORY;
  if (kept && sameMoney(kept.last, before.amount)) return kept.prices;
  const isDrift = kept && before.rateAt !== null && kept.last.units > 0;
  return isDrift
    ? scaled(kept.prices, toNumber(before.amount) / toNumber(kept.last))
    : startingFrom(rule, before.amount);
}

/** Negative where the best price fell. An offer that has only now become measurable, as by shipping free, may have risen. */
function directionOf(best: Standing, earlier: Standing[], own: PendingReading | undefined): number {
  const direction = earlier[0] ? compareAmounts(best.amount, earlier[0].amount) : -1;
  if (!own?.was || earlier.some(({ watch }) => watch.id === best.watch.id)) return direction;
  return Math.max(direction, compareAmounts(priceOf(best.watch) as Money, own.was));
}

/** An offer's return is the product's news only where no other shop had it in stock all along. */
function returnOf(
  product: Product,
  ranked: Watch[],
  pending: Pending,
  before: PriceList,
): [Watch, Alert['kind']] | null {
  const kindOf = (watch: Watch): Alert['kind'] | null =>
    isSoldOut(watch) ? null : (pending.get(watch.id)?.stockNews ?? null);
  const wasInStock = (watch: Watch): boolean =>
    !kindOf(watch) && !!before(watch) && (watch.alertMemory.stock ?? 'InStock') === 'InStock';
  const back = alikeOffers(product).some(wasInStock) ? undefined : [...ranked, ...product].find(kindOf);
  return back ? [back, kindOf(back) as Alert['kind']] : null;
}

/**
 * What the pending readings mean for a product's best price. Before and after are both measured on today's terms,
 * so only a shop's own change can make news.
 */
export function judgeProduct(
  product: Product,
  pending: Pending,
  terms: Terms,
  now: number,
): { news: ProductNews | null; memory: ProductMemory | null } {
  const { rule } = alertOf(product);
  const prices = standingPricesAt(now);
  const yardstick = alertYardstick(product, terms, prices);
  const rank = (list: PriceList): Standing[] => standingsOf(withPacksBefore(product, pending), yardstick, terms, list);
  const standings = standingsOf(product, yardstick, terms, prices);
  const earlier = rank(pricesBefore(pending, prices));
  const [before] = earlier;
  const [best] = standings;
  const back = returnOf(
    product,
    standings.map(({ watch }) => watch),
    pending,
    pricesBefore(pending, prices),
  );
  const stockNews = back && { watch: back[0], kind: back[1], previous: null, best: null, yardstick, isLowest: false };
  const stored = product[0].product.memory;
  if (!best) return { news: stockNews, memory: stored };

  const lowest = rank((watch) => (pending.get(watch.id) ?? watch.summary).lowest)[0]?.amount ?? null;
  const move = { price: best.amount, at: now, previous: before?.amount ?? null, lowest };
  const judged = judgePrice(rule, memoryAt(before, stored, rule, yardstick), move);
  const own = pending.get(best.watch.id);
  const direction = directionOf(best, earlier, own);
  // An offer with a rule of its own has been opted out of the default one, and is never announced twice.
  const isSaid = own?.wasTold || (rule.kind === 'default' && hasOwnRule(best.watch));
  const hit = !isSaid && (direction < 0 || (direction > 0 && rule.kind === 'any')) ? judged.hit : null;

  const isLowest = lowest !== null && compareAmounts(best.amount, lowest) < 0;
  const priceNews = hit && { ...hit, kind: own?.stockNews ?? hit.kind, watch: best.watch, best, yardstick, isLowest };
  const isBestBack = back?.[0] === best.watch;
  return {
    news: priceNews ?? stockNews,
    memory: {
      basis: yardstick.basis,
      last: best.amount,
      prices: isBestBack ? startingFrom(rule, best.amount) : judged.memory,
    },
  };
}
