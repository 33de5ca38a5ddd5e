import { firstPageOf, handleOf } from '@/lib/core/list-watch/address';
import type { Sighting } from '@/lib/core/list-watch/row';
import type { Glimpse, LastRun, ListWatch } from '@/lib/core/list-watch/watch';
import { toDecimal } from '@/lib/core/money/money';
import { pageKey } from '@/lib/core/offer';
import type { ListPage, PagedRow } from '@/lib/extract/lists/paging/api';
import type { Run } from './compare';
import { sightingOf } from './sighting';
import { type Failure, ownRows, type Walk } from './walk';

export interface ListReading {
  walk: Walk;
  via: LastRun['via'];
  /** It went on in a tab, which showed the prices that the fetch had. */
  agreesWithFetch?: boolean;
}

/** A category that has only been renamed keeps at least this share of its rows. */
const KEPT_WHEN_RENAMED = 0.8;

/** A closed category often redirects to another, or to a wider one that has its rows too. Theirs are no news of this one. */
function isAnotherList({ url, mark }: Pick<ListWatch, 'url' | 'mark'>, handles: string[], pages: ListPage[]): boolean {
  const [first] = pages;
  if (!first || handles.length === 0 || pageKey(firstPageOf(first.url)) === pageKey(url)) return false;
  const known = new Set(handles);
  const isKnown = (row: PagedRow): boolean => known.has(handleOf(row));
  if (!first.list.rows.some(isKnown)) return true;
  // A heading often counts its rows.
  const [before, now] = [mark, first.mark].map(({ title }) => title?.replace(/[\d.,]/g, ''));
  const rows = pages.flatMap(ownRows);
  return before !== now && rows.filter(isKnown).length < KEPT_WHEN_RENAMED * rows.length;
}

/** Where a list of products is empty, its page still has links to categories, which may stand in its place. */
function isStandIn(lastRun: LastRun | null, handles: string[], rows: PagedRow[]): boolean {
  const known = new Set(handles);
  return Boolean(lastRun?.median) && rows.every((row) => !row.price && !known.has(handleOf(row)));
}

/** A walk as a complete run, or the reason why it is none. `handles` are those of the list's rows so far. */
export function runOf(
  { lastRun, ...watch }: Pick<ListWatch, 'url' | 'mark' | 'lastRun'>,
  handles: string[],
  walk: Walk,
  how: Pick<LastRun, 'at' | 'via' | 'withCookies'>,
): Run | Failure {
  const { pages } = walk;
  if ('failure' in walk) return walk.failure;
  const rows = pages.flatMap(ownRows);
  if (pages.length === 0 || isStandIn(lastRun, handles, rows)) return 'no-list';
  if (isAnotherList(watch, handles, pages)) return 'gone';
  const endedSooner = lastRun !== null && lastRun.ending !== 'dead-end' && pages.length < lastRun.pages;
  if (walk.ending === 'dead-end' && endedSooner) return 'partial';

  const adverts = pages.flatMap(({ list }) => list.rows.filter(({ isAdvert }) => isAdvert));
  return {
    ...how,
    pages: pages.length,
    ending: walk.ending,
    rows: rows.map(sightingOf),
    adverts: adverts.map(sightingOf),
    repeats: pages.reduce((sum, { repeats = 0 }) => sum + repeats, 0),
    mayGoOn: walk.ending === 'end' && pages.length === 1 && pages[0]?.claimsMore === undefined,
  };
}

type Priced = Pick<Sighting, 'url' | 'name' | 'price'>;

/** Whether two views of a page agree on the rows that they share. */
export function havePricesAlike(rows: Priced[], others: Priced[]): boolean {
  const tagOf = (row: Priced): string => `${handleOf(row)} ${row.price && toDecimal(row.price)} ${row.price?.currency}`;
  const [handles, tags] = [new Set(others.map(handleOf)), new Set(others.map(tagOf))];
  return rows.every((row) => !handles.has(handleOf(row)) || tags.has(tagOf(row)));
}

/** A theme may give every row a "Sold out" that only its style sheet hides. */
function showsHiddenBadges(fetched: PagedRow[], seen: Sighting[]): boolean {
  return fetched.every(({ availability }) => availability === 'OutOfStock') && seen.some(({ isSoldOut }) => !isSoldOut);
}

/** Whether a fetched page lacks what the user saw in their tab: its prices, its stock, or its way to more rows. */
export function differsFromGlimpse(page: ListPage, { rows, hasNext }: Glimpse): boolean {
  const fetched = ownRows(page);
  const lacksPrices = rows.some(({ price }) => price) && fetched.every(({ price }) => !price);
  const lacksRows = page.next.kind === 'none' && (hasNext || rows.length > fetched.length);
  return lacksPrices || lacksRows || showsHiddenBadges(fetched, rows) || !havePricesAlike(fetched, rows);
}
