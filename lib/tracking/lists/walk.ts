import { handleOf } from '@/lib/core/list-watch/address';
import { signatureOf } from '@/lib/core/list-watch/identity';
import { MAX_ROWS } from '@/lib/core/list-watch/limits';
import type { Ending, ListOutcome } from '@/lib/core/list-watch/watch';
import type { ListPage, PagedRow } from '@/lib/extract/lists/paging/api';
import type { Wanted } from '@/lib/extract/lists/paging/find-again';
import { sightingOf } from './sighting';

export type Failure = Exclude<ListOutcome, 'complete' | 'rechecking'>;

/** A page of a list or why there is none, and what the shop's reply said about asking again. */
export type Loaded = ({ outcome: 'complete'; page: ListPage } | { outcome: Failure }) & {
  status?: number;
  retryAfter?: string | null;
};

export interface Pager {
  open(url: string, wanted: Wanted): Promise<Loaded>;
  /** Clicks the paging button of the page that is showing. A fetched page has none that works. */
  turn?(wanted: Wanted): Promise<Loaded>;
}

export interface Route extends Omit<Wanted, 'isFirstPage'> {
  url: string;
  pageLimit: number;
}

/** It has only the rows that no earlier page had. */
interface WalkedPage extends ListPage {
  /** How many of its own rows were shown before. Each may stand in the place of a row that no page shows. */
  repeats?: number;
}

export type Walk = { pages: WalkedPage[] } & ({ ending: Ending } | { failure: Failure });

/** A table's rows need have no address, and may share a name. */
function keyOf(row: PagedRow, isTable: boolean): string {
  return JSON.stringify([signatureOf(sightingOf(row)), row.isAdvert, row.price, isTable && !row.url && row.cells]);
}

export function ownRows({ list }: ListPage): PagedRow[] {
  return list.rows.filter(({ isAdvert }) => !isAdvert);
}

/** How many rows open a page just as they opened the first. The shop pins those to every page, in no other row's place. */
function pinnedOn(page: ListPage, first: ListPage | undefined): number {
  const { isTable } = page.list;
  const opening = first ? ownRows(first).map((row) => keyOf(row, isTable)) : [];
  const firstOther = ownRows(page).findIndex((row, place) => keyOf(row, isTable) !== opening[place]);
  return Math.max(0, firstOther);
}

/** Reads a list page after page. `onPage` hears of each. */
export async function walk(pager: Pager, route: Route, onPage?: (page: ListPage) => void): Promise<Walk> {
  const pages: WalkedPage[] = [];
  const keys = new Set<string>();
  let rowCount = 0;
  let wanted: Wanted = { mark: route.mark, handles: route.handles, names: route.names, isFirstPage: true };
  let loaded = await pager.open(route.url, wanted);

  while (loaded.outcome === 'complete') {
    const showing = loaded.page;
    const { list, next } = showing;
    const rows = list.rows.filter((row) => keys.size < keys.add(keyOf(row, list.isTable)).size);
    const page = { ...showing, list: { ...list, rows } };
    const fresh = ownRows(page).length;
    if (fresh === 0) return { pages, ending: 'dead-end' };
    const repeats = ownRows(showing).length - fresh;
    // "Load more" shows all earlier rows again.
    const isLonger = repeats > rowCount / 2;
    rowCount += fresh;
    if (rowCount > MAX_ROWS) return { pages, failure: 'too-long' };
    pages.push({ ...page, repeats: isLonger ? 0 : repeats - pinnedOn(showing, pages[0]) });
    onPage?.(page);

    if (next.kind === 'none') return { pages, ending: pages.length === 1 && showing.claimsMore ? 'dead-end' : 'end' };
    if (pages.length >= route.pageLimit) return { pages, ending: 'limit' };
    // Rows that were just shown mark a list that "load more" has made longer.
    if (wanted.isFirstPage) {
      wanted = { mark: showing.mark, handles: [...route.handles, ...list.rows.map(handleOf)], isFirstPage: false };
    }
    if (next.kind === 'link') loaded = await pager.open(next.url, wanted);
    else if (next.kind === 'button' && pager.turn) loaded = await pager.turn(wanted);
    else return { pages, ending: 'dead-end' };
  }

  // Some shops link from their last page to an empty one.
  const isPastTheEnd = pages.length > 0 && (loaded.outcome === 'no-list' || loaded.outcome === 'gone');
  return isPastTheEnd ? { pages, ending: 'dead-end' } : { pages, failure: loaded.outcome };
}
