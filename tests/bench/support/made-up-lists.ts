// Runs backstage.
import { MAIN_LIST } from '@/lib/core/list-watch/mark';
import type { KnownRow, Level, Sighting } from '@/lib/core/list-watch/row';
import { DEFAULT_LIST_RULE } from '@/lib/core/list-watch/rule';
import { type ListWatch, newListWatch, type WholeList } from '@/lib/core/list-watch/watch';
import { money, sameMoney } from '@/lib/core/money/money';
import { DAY } from '@/lib/core/time';
import { clearDatabase } from '@/lib/storage/database';
import { getListWatch, listListWatches, mergeList, rowsOf, wholeList } from '@/lib/storage/list-watches';
import { compareRun, type Run } from '@/lib/tracking/lists/compare';
import { recordRun } from '@/lib/tracking/lists/record';

/** Each day, of a busy list's rows. */
const REPRICED = 0.02;
const REPLACED = 0.004;

const SILENT = { ...DEFAULT_LIST_RULE, events: [] };

/** A shop that reorders its rows every day. A busy one also reprices and replaces some. */
function shopOf(size: number, isBusy: boolean): (at: number) => Run {
  let [seed, serial] = [15, 0];
  const random = (below: number): number => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const price = (): Sighting['price'] => money(6000 + random(4000), 2, 'EUR');
  const made = (): Sighting => ({
    code: `p${++serial}`,
    name: `Oak reading lamp with linen shade, model ${serial}`,
    url: `https://lamps.test/products/oak-reading-lamp-${serial}`,
    image: `https://lamps.test/images/oak-reading-lamp-${serial}.jpg`,
    price: price(),
    isRange: false,
    isSoldOut: false,
  });
  const rows = Array.from({ length: size }, made);
  return (at) => {
    for (let count = 0; isBusy && count < size * REPLACED; count++) rows[random(size)] = made();
    for (let count = 0; isBusy && count < size * REPRICED; count++) {
      const place = random(size);
      rows[place] = { ...(rows[place] as Sighting), price: price() };
    }
    rows.push(...rows.splice(0, random(size)));
    return { at, pages: 10, ending: 'end', via: 'fetch', withCookies: true, rows: [...rows], adverts: [] };
  };
}

function emptyList(number: number): ListWatch {
  const fields = {
    id: `list-${number}`,
    name: `Lamps ${number}`,
    allowed: true,
    paused: true,
    trust: 'private',
    rule: SILENT,
  } as const;
  return newListWatch(`https://lamps.test/list-${number}`, MAIN_LIST, 0, fields);
}

/** One list's past, from the real comparison but in memory. */
function played(nextRun: (at: number) => Run, days: number): WholeList {
  const watch = emptyList(0);
  const rows: KnownRow[] = [];
  const levels: Level[] = [];
  for (let day = 0; day < days; day++) {
    const { lastRun, rows: changed } = compareRun(watch, rows, nextRun(Date.now() - (days - day) * DAY));
    for (const row of changed) rows[row.id] = row;
    const { at, lowest, median } = lastRun;
    const last = levels.at(-1);
    if (!last || !sameMoney(last.lowest, lowest) || !sameMoney(last.median, median))
      levels.push({ listId: '', at, lowest, median });
    watch.lastRun = lastRun;
  }
  return { watch, rows, levels };
}

let shop: (at: number) => Run;

/** Replaces the store's content with copies of one list, and returns what it then holds. */
export async function store(lists: number, size: number, days: number, isBusy: boolean) {
  await clearDatabase();
  shop = shopOf(size, isBusy);
  const { watch, rows, levels } = played(shop, days);
  for (let number = 0; number < lists; number++) {
    const listId = `list-${number}`;
    await mergeList({
      watch: { ...emptyList(number), lastRun: watch.lastRun },
      rows: rows.map((row) => ({ ...row, listId })),
      levels: levels.map((level) => ({ ...level, listId })),
    });
  }
  let [bytes, events] = [0, 0];
  for (const { id } of await listListWatches()) {
    const whole = (await wholeList(id)) as WholeList;
    bytes += JSON.stringify(whole).length;
    for (const { history } of whole.rows) events += history.length;
  }
  return { bytes, events };
}

/** How long one more run takes to be compared and stored, in milliseconds. */
export async function timeRun(): Promise<number> {
  const run = shop(Date.now());
  const start = performance.now();
  const [watch, known] = [(await getListWatch('list-0')) as ListWatch, await rowsOf('list-0')];
  await recordRun(watch, known, compareRun(watch, known, run));
  const milliseconds = performance.now() - start;
  if ((await getListWatch('list-0'))?.lastRun?.at !== run.at) throw new Error('The run was not stored.');
  return milliseconds;
}
