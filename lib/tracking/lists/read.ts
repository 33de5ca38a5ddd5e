import type { Glimpse, LastRun } from '@/lib/core/list-watch/watch';
import type { ListPage } from '@/lib/extract/lists/paging/api';
import { fetchListPage } from './by-fetch';
import { walkInTab } from './by-tab';
import type { Polite } from './polite';
import { differsFromGlimpse, havePricesAlike, type ListReading } from './run';
import { type Loaded, type Pager, type Route, walk } from './walk';

export interface Errand extends Route {
  /** Whether it may have the user's cookies and a tab. */
  isTrusted: boolean;
  glimpse: Glimpse | null;
  /** "either" takes a tab where a fetch finds no list. Both it and "fetch" take one for a button. */
  via: LastRun['via'] | 'either';
}

function needsTab(first: Loaded, { glimpse, via, pageLimit }: Errand): boolean {
  // A page that has never been fetched whole may only be carelessly written.
  if (first.outcome === 'partial') return glimpse !== null;
  if (first.outcome !== 'complete') return via === 'either' && ['no-list', 'blocked'].includes(first.outcome);
  const { page } = first;
  return (page.next.kind === 'button' && pageLimit > 1) || (glimpse !== null && differsFromGlimpse(page, glimpse));
}

/** A list that is paged by links has a dead one on its last page, which looks like a script's button. */
function withoutButton(loaded: Loaded): Loaded {
  const hasButton = loaded.outcome === 'complete' && loaded.page.next.kind === 'button';
  return hasButton ? { ...loaded, page: { ...loaded.page, next: { kind: 'none' } } } : loaded;
}

/** Reads a list's pages in the cheapest way that shows them as the user sees them. */
export async function readList(
  errand: Errand,
  polite: Polite,
  onPage?: (page: ListPage) => void,
): Promise<ListReading> {
  const { url, mark, handles, names, isTrusted } = errand;
  if (errand.via === 'tab' && isTrusted) return { via: 'tab', walk: await walkInTab(errand, polite, onPage) };

  const first = await polite.ask(() => fetchListPage(url, { mark, handles, names, isFirstPage: true }, isTrusted));
  if (!needsTab(first, errand)) {
    const pager: Pager = {
      open: async (address, wanted) =>
        wanted.isFirstPage ? first : withoutButton(await polite.ask(() => fetchListPage(address, wanted, isTrusted))),
    };
    return { via: 'fetch', walk: await walk(pager, errand, onPage) };
  }
  if (!isTrusted) return { via: 'fetch', walk: { pages: [], failure: 'needs-visit' } };

  const inTab = await walkInTab(errand, polite, onPage);
  const [shown] = inTab.pages;
  const agreesWithFetch =
    first.outcome === 'complete' && shown && havePricesAlike(first.page.list.rows, shown.list.rows);
  return { via: 'tab', walk: inTab, agreesWithFetch };
}
