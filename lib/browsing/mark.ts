import { meetsTarget } from '@/lib/alerts/rules';
import { t } from '@/lib/browser/strings';
import { fairYardstick, standingsOf } from '@/lib/comparison/compare';
import { gapOf, pricesAt } from '@/lib/comparison/prices';
import { atTarget } from '@/lib/comparison/target';
import type { Product } from '@/lib/core/groups';
import { changeBetween, formatPercent } from '@/lib/core/money/change';
import { formatMoney } from '@/lib/core/money/format';
import { compareAmounts } from '@/lib/core/money/money';
import type { Terms } from '@/lib/core/terms';
import type { Watch } from '@/lib/core/watch';

/** From the most to the least worth a place on the icon. */
const NEWS = ['cheaper', 'target', 'down', 'none'] as const;

/** Any less would read as 0% or 1%, and is a rate's wobble as often as not. */
const LEAST_DROP = 0.01;

/** What the toolbar icon says on a watched page. */
export interface Mark {
  news: (typeof NEWS)[number];
  /** Four characters at most. */
  badge: string;
  words: string;
  /** The share by which the price is down, where that is the news. */
  drop?: number;
}

function cheaperThan(watch: Watch, product: Product, terms: Terms, now: number): Watch | undefined {
  const prices = pricesAt(now);
  const standings = standingsOf(product, fairYardstick(product, terms, prices), terms, prices);
  const [best, own] = [standings[0], standings.find((standing) => standing.watch.id === watch.id)];
  const isCheaper = best && own && best.watch.shop !== watch.shop && compareAmounts(best.amount, own.amount) < 0;
  return isCheaper ? best.watch : undefined;
}

/** Only a price that is fresh, sure and can be paid gives news. */
export function markOf(watch: Watch, product: Product, terms: Terms, now: number): Mark {
  const prices = pricesAt(now);
  const price = prices(watch);
  if (!price)
    return { news: 'none', badge: '', words: t(gapOf(watch, now) === 'sold-out' ? 'markSoldOut' : 'markWatching') };

  const cheaper = cheaperThan(watch, product, terms, now);
  const there = cheaper && prices(cheaper);
  if (there) return { news: 'cheaper', badge: '⇄', words: t('markCheaper', cheaper.shop, formatMoney(there)) };
  if (meetsTarget(watch.rule, price) || atTarget(product, terms, now)?.watch.id === watch.id) {
    return { news: 'target', badge: '✓', words: t('markTarget', formatMoney(price)) };
  }
  const { first } = watch.summary;
  const drop = -(changeBetween(first, price) ?? 0);
  if (!first || drop < LEAST_DROP) return { news: 'none', badge: '', words: t('markPrice', formatMoney(price)) };
  const words = t('markDown', formatPercent(drop), formatMoney(first), formatMoney(price));
  return { news: 'down', badge: `-${Math.round(drop * 100)}%`.slice(-4), words, drop };
}

/** One mark for a page with several watched options: the best news, and a line for each. */
export function joinMarks(marks: (Mark & { option: string | null })[]): Mark | null {
  const sorted = marks.toSorted((a, b) => NEWS.indexOf(a.news) - NEWS.indexOf(b.news) || (b.drop ?? 0) - (a.drop ?? 0));
  const lines = sorted.map(({ option, words }) => (option ? t('markOption', option, words) : words));
  return sorted[0] ? { ...sorted[0], words: lines.join('\n') } : null;
}
