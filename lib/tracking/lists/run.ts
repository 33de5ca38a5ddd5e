import { firstPageOf, handleOf } from '@/lib/core/list-watch/address';
import type { Sighting } from '@/lib/core/list-watch/row';
import type { Glimpse, LastRun, ListWatch } from '@/lib/core/list-watch/watch';
import { toDecimal } from '@/lib/core/money/money';
import { pageKey } from '@/lib/core/offer';
import type { ListPage } from '@/lib/extract/lists/paging/api';
import type { Run } from './compare';
import { sightingOf } from './sighting';
import { type Failure, ownRows, type Walk } from './walk';

export interface ListReading {
  walk: Walk;
  via: LastRun['via'];
  /** It went on in a tab, which showed the prices that the fetch had. */
  agreesWithFetch?: boolean;
}

/** A walk as a complete run, or the reason why it is none. `handles` are those of the list's rows so far. */
export function runOf(
  { url, lastRun }: Pick<ListWatch, 'url' | 'lastRun'>,
  handles: string[],
  walk: Walk,
  how: Pick<LastRun, 'at' | 'via' | 'withCookies'>,
): Run | Failure {
  const { pages } = walk;
  if ('failure' in walk) return walk.failure;
  const [first] = pages;
  if (!first) return 'no-list';
  // A closed category often redirects to another, whose rows are no news of this one.
  const hasMoved = pageKey(firstPageOf(first.url)) !== pageKey(url);
  const known = new Set(handles);
  if (hasMoved && known.size > 0 && !first.list.rows.some((row) => known.has(handleOf(row)))) return 'gone';
  const endedSooner = lastRun !== null && lastRun.ending !== 'dead-end' && pages.length < lastRun.pages;
  if (walk.ending === 'dead-end' && endedSooner) return 'partial';

  const adverts = pages.flatMap(({ list }) => list.rows.filter(({ isAdvert }) => isAdvert));
  const rows = pages.flatMap(ownRows);
  return {
    ...how,
    pages: pages.length,
    ending: walk.ending,
    rows: rows.map(sightingOf),
    adverts: adverts.map(sightingOf),
  };
}

type Priced = Pick<Sighting, 'url' | 'name' | 'price'>;

/** Whether two views of a page agree on the rows that they share. */
export function havePricesAlike(rows: Priced[], others: Priced[]): boolean {
  const tagOf = (row: Priced): string => `${handleOf(row)} ${row.price && toDecimal(row.price)} ${row.price?.currency}`;
  const [handles, tags] = [new Set(others.map(handleOf)), new Set(others.map(tagOf))];
  return rows.every((row) => !handles.has(handleOf(row)) || tags.has(tagOf(row)));
}

/** Whether a fetched page lacks what the user saw in their tab: its prices, or its way to more rows. */
export function differsFromGlimpse(page: ListPage, { rows, hasNext }: Glimpse): boolean {
  const fetched = ownRows(page);
  const lacksPrices = rows.some(({ price }) => price) && fetched.every(({ price }) => !price);
  const lacksRows = page.next.kind === 'none' && (hasNext || rows.length > fetched.length);
  return lacksPrices || lacksRows || !havePricesAlike(fetched, rows);
}
