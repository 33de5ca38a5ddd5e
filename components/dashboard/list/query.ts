import type { MessageKey } from '@/lib/browser/strings';
import { atHome } from '@/lib/comparison/offer-figures';
import { amountIn, unitFor } from '@/lib/comparison/packs/units';
import { priceOf } from '@/lib/comparison/prices';
import { purchaseOf, snoozeEnd } from '@/lib/comparison/product';
import { atTarget } from '@/lib/comparison/target';
import type { Product } from '@/lib/core/groups';
import { changeBetween } from '@/lib/core/money/change';
import { toNumber } from '@/lib/core/money/money';
import { stockOfWatch } from '@/lib/core/stock';
import type { Terms } from '@/lib/core/terms';
import { healthOf } from '@/lib/tracking/health';
import type { Row } from './rows';

/** What every row is worked out with. */
export interface ListContext {
  terms: Terms;
  now: number;
}

/** A page that has gone is no bargain, whatever its last price. */
const changeOf = ({ offers: [shown] }: Row): number =>
  shown.lastCheck?.outcome === 'gone' ? 0 : (changeBetween(shown.summary.first, priceOf(shown)) ?? 0);

const isAtAnyTarget = ({ product, offers }: Row, { terms, now }: ListContext): boolean =>
  [product, ...offers.map((offer): Product => [offer])].some((each) => atTarget(each, terms, now));

export const FILTERS = {
  all: { label: 'watchlistFilterAll', keeps: () => true },
  dropped: { label: 'watchlistFilterDropped', keeps: (row) => changeOf(row) < 0 },
  atTarget: { label: 'watchlistFilterAtTarget', keeps: isAtAnyTarget },
  attention: {
    label: 'watchlistFilterAttention',
    keeps: ({ offers }, { now }) => offers.some((offer) => healthOf(offer, now).needsAttention),
  },
  soldOut: { label: 'uiSoldOut', keeps: ({ offers }) => offers.every((offer) => stockOfWatch(offer) === 'OutOfStock') },
  paused: { label: 'healthPaused', keeps: ({ offers }) => offers.some(({ paused }) => paused) },
  snoozed: { label: 'snoozed', keeps: ({ product }, { now }) => snoozeEnd(product, now) !== null },
  bought: { label: 'bought', keeps: () => true },
} satisfies Record<string, { label: MessageKey; keeps(row: Row, context: ListContext): boolean }>;

const { compare: alphabetically } = new Intl.Collator(undefined, { numeric: true });

/** Only values of one kind are compared: each currency or unit keeps together, and rows with no value come last. */
type Ranked = { kind: string; value: number } | null;

function byRank(a: Ranked, b: Ranked, direction: 1 | -1 = 1): number {
  if (!a || !b) return Number(!a) - Number(!b);
  return alphabetically(a.kind, b.kind) || direction * (a.value - b.value);
}

const priceRank = ({ price }: Row): Ranked => price && { kind: price.currency ?? '', value: toNumber(price) };

/** Per metric unit, so that pounds sort among kilograms. */
function unitRank({ unitPrice }: Row, terms: Terms): Ranked {
  if (!unitPrice) return null;
  const amount = atHome(unitPrice.figure.amount, terms)?.amount ?? unitPrice.figure.amount;
  const one = { amount: 1, unit: unitPrice.basis, label: null };
  const metric = unitFor(one, 'metric');
  return { kind: `${metric} ${amount.currency}`, value: toNumber(amount) / (amountIn(one, metric) as number) };
}

const addedAt = ({ offers }: Row): number => Math.max(...offers.map(({ createdAt }) => createdAt));
const checkedAt = ({ offers }: Row): number => Math.min(...offers.map(({ lastCheck }) => lastCheck?.at ?? 0));

export const SORTS = {
  newest: { label: 'watchlistSortNewest', order: (a, b) => addedAt(b) - addedAt(a) },
  drop: { label: 'watchlistSortDrop', order: (a, b) => changeOf(a) - changeOf(b) },
  cheapest: { label: 'watchlistSortCheapest', order: (a, b) => byRank(priceRank(a), priceRank(b)) },
  dearest: { label: 'watchlistSortDearest', order: (a, b) => byRank(priceRank(a), priceRank(b), -1) },
  unit: { label: 'watchlistSortUnit', order: (a, b, terms) => byRank(unitRank(a, terms), unitRank(b, terms)) },
  name: { label: 'watchlistSortName', order: (a, b) => alphabetically(a.lead.name, b.lead.name) },
  shop: { label: 'watchlistSortShop', order: (a, b) => alphabetically(a.offers[0].shop, b.offers[0].shop) },
  checked: { label: 'watchlistSortChecked', order: (a, b) => checkedAt(a) - checkedAt(b) },
} satisfies Record<string, { label: MessageKey; order(a: Row, b: Row, terms: Terms): number }>;

export interface ListQuery {
  search: string;
  filter: keyof typeof FILTERS;
  /** Empty for any. */
  shop: string;
  tag: string;
  sort: keyof typeof SORTS;
}

export const EVERYTHING: ListQuery = { search: '', filter: 'all', shop: '', tag: '', sort: 'newest' };

/** What has been bought shows under its own filter alone. */
export function filterRows(rows: Row[], filter: ListQuery['filter'], context: ListContext): Row[] {
  return rows.filter(
    (row) => (purchaseOf(row.product) !== null) === (filter === 'bought') && FILTERS[filter].keeps(row, context),
  );
}

export function arrangeRows(rows: Row[], { filter, sort }: ListQuery, context: ListContext): Row[] {
  return filterRows(rows, filter, context).sort((a, b) => SORTS[sort].order(a, b, context.terms));
}
