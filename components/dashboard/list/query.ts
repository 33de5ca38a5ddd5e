import { changeBetween } from '@/components/shared/format';
import { isAtTarget, priceOf } from '@/components/shared/watch-facts';
import type { MessageKey } from '@/lib/browser/strings';
import { type Money, toNumber } from '@/lib/core/money/money';
import type { Watch } from '@/lib/core/watch';
import { healthOf } from '@/lib/tracking/health';

const changeOf = (watch: Watch): number => changeBetween(watch.summary.first, priceOf(watch)) ?? 0;

export const FILTERS = {
  all: { label: 'watchlistFilterAll', keeps: () => true },
  dropped: { label: 'watchlistFilterDropped', keeps: (watch) => changeOf(watch) < 0 },
  atTarget: { label: 'watchlistFilterAtTarget', keeps: isAtTarget },
  attention: { label: 'watchlistFilterAttention', keeps: (watch, now) => healthOf(watch, now).needsAttention },
  soldOut: { label: 'uiSoldOut', keeps: (watch) => watch.summary.latest?.availability === 'OutOfStock' },
  paused: { label: 'healthPaused', keeps: (watch) => watch.paused },
} satisfies Record<string, { label: MessageKey; keeps(watch: Watch, now: number): boolean }>;

const { compare: alphabetically } = new Intl.Collator(undefined, { numeric: true });

/** Amounts in two currencies are never compared: each currency keeps together, and watches with no price come last. */
function byPrice(a: Money | null, b: Money | null, direction: 1 | -1): number {
  if (!a || !b) return Number(!a) - Number(!b);
  return alphabetically(a.currency ?? '', b.currency ?? '') || direction * (toNumber(a) - toNumber(b));
}

export const SORTS = {
  newest: { label: 'watchlistSortNewest', order: (a, b) => b.createdAt - a.createdAt },
  drop: { label: 'watchlistSortDrop', order: (a, b) => changeOf(a) - changeOf(b) },
  cheapest: { label: 'watchlistSortCheapest', order: (a, b) => byPrice(priceOf(a), priceOf(b), 1) },
  dearest: { label: 'watchlistSortDearest', order: (a, b) => byPrice(priceOf(a), priceOf(b), -1) },
  name: { label: 'watchlistSortName', order: (a, b) => alphabetically(a.name, b.name) },
  shop: { label: 'watchlistSortShop', order: (a, b) => alphabetically(a.shop, b.shop) },
  checked: { label: 'watchlistSortChecked', order: (a, b) => (a.lastCheck?.at ?? 0) - (b.lastCheck?.at ?? 0) },
} satisfies Record<string, { label: MessageKey; order(a: Watch, b: Watch): number }>;

export interface ListQuery {
  search: string;
  filter: keyof typeof FILTERS;
  /** Empty for any. */
  shop: string;
  tag: string;
  sort: keyof typeof SORTS;
}

export const EVERYTHING: ListQuery = { search: '', filter: 'all', shop: '', tag: '', sort: 'newest' };

/** Without case and accents, so that "creme" finds "Crème". */
function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

// Folding is most of what a search costs, and it would be done again at every key.
const searchTexts = new WeakMap<Watch, string>();

function searchTextOf(watch: Watch): string {
  const { name, pageName, variant, shop, brand, sku, gtin, mpn, notes, tags } = watch;
  const text =
    searchTexts.get(watch) ?? folded([name, pageName, variant, shop, brand, sku, gtin, mpn, notes, ...tags].join(' '));
  searchTexts.set(watch, text);
  return text;
}

/** The watches that have every word of the search, and the shop and tag. The filters' counts are of these. */
export function searchWatches(watches: Watch[], { search, shop, tag }: ListQuery): Watch[] {
  const words = folded(search).split(/\s+/).filter(Boolean);
  const hasEveryWord = (text: string): boolean => words.every((word) => text.includes(word));
  return watches.filter(
    (watch) =>
      (!shop || watch.shop === shop) &&
      (!tag || watch.tags.includes(tag)) &&
      (words.length === 0 || hasEveryWord(searchTextOf(watch))),
  );
}

export function arrangeWatches(watches: Watch[], { filter, sort }: ListQuery, now: number): Watch[] {
  return watches.filter((watch) => FILTERS[filter].keeps(watch, now)).sort(SORTS[sort].order);
}
