import { MAIN_LIST } from '@/lib/core/list-watch/mark';
import { changesIn } from '@/lib/core/list-watch/row';
import { newListWatch } from '@/lib/core/list-watch/watch';
import { money } from '@/lib/core/money/money';
import { DAY, MINUTE } from '@/lib/core/time';
import { listAlerts } from '@/lib/storage/alerts';
import { clearDatabase } from '@/lib/storage/database';
import { getListWatch, rowsOf, saveListWatch } from '@/lib/storage/list-watches';
import { conclude, handlesOf } from '@/lib/tracking/lists/conclude';
import { walk } from '@/lib/tracking/lists/walk';
import { speakEnglish } from '@/tests/unit/strings';

export const LIST_URL = 'https://bikes.test/used';
export const START = Date.UTC(2026, 0, 1);
export const eur = (amount, currency = 'EUR') => money(Math.round(amount * 100), 2, currency);

/** A row as the pager reads it. */
export function rowOf(name, price = 100, fields = {}) {
  const url = `https://bikes.test/ad/${name.toLowerCase().replaceAll(' ', '-')}-1`;
  const blank = {
    code: null,
    listPrice: null,
    isRange: false,
    image: null,
    rating: null,
    availability: null,
    cells: [],
  };
  return { ...blank, name, url, price: price === null ? null : eur(price), isAdvert: false, ...fields };
}

/** A shop that serves these pages. Each is its rows, or the outcome of a request that fails. All have `fields`. */
export function pagerOf(pages, fields = {}) {
  return {
    async open(url) {
      const index = Number(new URL(url).searchParams.get('page') ?? 0);
      const rows = pages[index];
      if (typeof rows === 'string') return { outcome: rows };
      const next = index + 1 < pages.length ? { kind: 'link', url: `${LIST_URL}?page=${index + 1}` } : { kind: 'none' };
      const list = { title: null, columns: [], isTable: false, rows };
      return {
        outcome: 'complete',
        page: { kind: 'list', url, list, mark: MAIN_LIST, next, claimsMore: false, ...fields },
      };
    },
  };
}

/** Watches a list in the real store, which is emptied first. Each check comes a day after the last. */
export async function watchingList(fields = {}) {
  speakEnglish();
  await clearDatabase();
  const watch = newListWatch(LIST_URL, MAIN_LIST, START, {
    name: 'Used bikes',
    allowed: true,
    trust: 'confirmed',
    ...fields,
  });
  const { id } = watch;
  await saveListWatch(watch);
  let now = START;
  return {
    id,
    watch: () => getListWatch(id),
    rows: () => rowsOf(id),
    /** A whole check: where the first look finds news, the second finds the same pages. */
    async run(pages, options = {}) {
      const first = await this.look(pages, { wait: DAY, ...options });
      return first.outcome === 'rechecking' ? this.look(pages, { ...options, wait: MINUTE }) : first;
    },
    /** Returns what one run, a minute later, recorded, and its alerts. */
    async look(pages, { probe = async () => 200, wait = MINUTE, via = 'fetch', page = {} } = {}) {
      now += wait;
      const [current, known] = [await getListWatch(id), await rowsOf(id)];
      const walked = await walk(pagerOf(pages, page), { ...current, handles: handlesOf(known) });
      await conclude(current, known, { walk: walked, via }, probe, now);
      const changes = changesIn(await rowsOf(id)).filter(({ at }) => at === now);
      return {
        outcome: (await getListWatch(id)).lastCheck.outcome,
        changes: changes.map(({ kind, row }) => `${kind} ${row.name}`).sort(),
        alerts: (await listAlerts()).filter(({ at }) => at === now),
      };
    },
  };
}
