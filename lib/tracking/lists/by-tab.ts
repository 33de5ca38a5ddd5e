import { browser } from 'wxt/browser';
import { keepInjected } from '@/lib/browser/page-script';
import { SECOND, sleep } from '@/lib/core/time';
import type { ListPage, PagerApi } from '@/lib/extract/lists/paging/api';
import type { Wanted } from '@/lib/extract/lists/paging/find-again';
import { inOwnTab, isOwnTab, isStillOwn, tabWhen } from '../checks/own-tabs';
import { statusOf } from '../checks/tab-status';
import type { Traffic } from '../checks/traffic';
import { loadedOf } from './loaded';
import type { Polite } from './polite';
import { type Loaded, type Pager, type Route, type Walk, walk } from './walk';

const BETWEEN_READINGS = SECOND;
/** For a script to draw a list's rows. */
const PATIENCE = 12 * SECOND;
/** A page whose script never yields would keep the reader waiting for good. */
const READING_TIMEOUT = 20 * SECOND;

function rowsIn(loaded: Loaded): string {
  const rows = loaded.outcome === 'complete' ? loaded.page.list.rows.filter(({ isAdvert }) => !isAdvert) : [];
  return JSON.stringify(rows.map(({ name, url, price }) => [name, url, price]));
}

function gistOf(loaded: Loaded): string {
  return JSON.stringify([loaded.outcome, 'page' in loaded && loaded.page.next.kind, rowsIn(loaded)]);
}

async function readOnce(tabId: number, wanted: Wanted): Promise<Loaded> {
  const tab = await tabWhen(tabId, ({ status }) => status === 'complete');
  if (!tab || !isOwnTab(tab)) throw new Error('The user has closed the tab, or taken it.');
  // The address is withheld while nothing has loaded, and after a redirect to a site that we may not read.
  if (!tab.url?.startsWith('http')) return { outcome: tab.status === 'complete' ? 'blocked' : 'offline' };
  const read = async (): Promise<Loaded> =>
    loadedOf(await keepInjected<PagerApi>(tabId, 'pager')('read', wanted), await statusOf(tabId));
  // The browser's own error page cannot be read, nor one that a click is just replacing.
  const reading = read().catch((): Loaded => ({ outcome: 'offline' }));
  return Promise.race([reading, sleep(READING_TIMEOUT).then((): Loaded => ({ outcome: 'error' }))]);
}

/** For a tab that is already on its way to the first page. */
function tabPager(tabId: number, traffic: Traffic, polite: Polite): Pager {
  let shownRows = '';
  const hasNewRows = (loaded: Loaded): boolean => loaded.outcome === 'complete' && rowsIn(loaded) !== shownRows;

  /** Reads until the tab shows other rows than it did, and two readings agree. */
  async function readSettled(wanted: Wanted): Promise<Loaded> {
    let loaded = await readOnce(tabId, wanted);
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline && !polite.signal.aborted; ) {
      const gist = gistOf(loaded);
      await sleep(BETWEEN_READINGS);
      loaded = await readOnce(tabId, wanted);
      const isFinal = hasNewRows(loaded) || (loaded.status ?? 0) >= 400;
      if (isFinal && !traffic.isBusy && gistOf(loaded) === gist) break;
    }
    return loaded;
  }

  const after = (wanted: Wanted, step: () => Promise<unknown>): Promise<Loaded> =>
    polite.ask(async () => {
      if (!(await isStillOwn(tabId))) return { outcome: 'error' };
      await step();
      const loaded = await readSettled(wanted);
      // Rows that the shop failed to send are not the end of the list.
      const isMissing = loaded.outcome === 'no-list' || (loaded.outcome === 'complete' && !hasNewRows(loaded));
      if (isMissing && (traffic.hasFailed || traffic.isBusy)) return { outcome: 'error' };
      shownRows = rowsIn(loaded);
      traffic.hasFailed = false;
      return loaded;
    });
  return {
    open: (url, wanted) => after(wanted, async () => wanted.isFirstPage || browser.tabs.update(tabId, { url })),
    turn: (wanted) => after(wanted, () => keepInjected<PagerApi>(tabId, 'pager')('turn', wanted)),
  };
}

/** Reads a list in a background tab, where its scripts run and its paging button works. */
export async function walkInTab(route: Route, polite: Polite, onPage?: (page: ListPage) => void): Promise<Walk> {
  if (!(await polite.mayAsk())) return { pages: [], failure: 'blocked' };
  const walking = inOwnTab(route.url, (tabId, traffic) => walk(tabPager(tabId, traffic, polite), route, onPage));
  const walked = await walking.catch((): Walk => ({ pages: [], failure: 'error' }));
  polite.signal.throwIfAborted();
  return walked ?? { pages: [], failure: 'offline' };
}
