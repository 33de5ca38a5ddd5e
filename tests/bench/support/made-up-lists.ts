// Runs backstage.
import { MAIN_LIST } from '@/lib/core/list-watch/mark';
import type { Sighting } from '@/lib/core/list-watch/row';
import { DEFAULT_LIST_RULE } from '@/lib/core/list-watch/rule';
import { type ListWatch, newListWatch, type WholeList } from '@/lib/core/list-watch/watch';
import { money, sameMoney } from '@/lib/core/money/money';
import { DAY } from '@/lib/core/time';
import { clearDatabase } from '@/lib/storage/database';
import { getListWatch, mergeList, rowsOf, wholeList } from '@/lib/storage/list-watches';
import { compareRun, type Run } from '@/lib/tracking/lists/compare';
import { recordRun } from '@/lib/tracking/lists/record';

/** Each day, of a busy list's rows. */
const REPRICED = 0.02;
const REPLACED = 0.004;

const SILENT = { ...DEFAULT_LIST_RULE, events: [] };

/** The list at a time, a day after the last look. */
type Shop = (at: number) => Run;

/** A shop that reorders its rows every day. A busy one also reprices and replaces some. */
function shopOf(size: number, isBusy: boolean): Shop {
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
    details: ['Oiled oak', '45 cm high', 'Linen shade'],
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
    return { at, pages: 10, ending: 'end', via: 'fetch', withCookies: true, rows: [...rows], adverts: [], repeats: 0 };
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

let shop: Shop;
let past: WholeList;

/** Empties the store, and starts one list's past in memory. */
export async function begin(size: number, isBusy: boolean): Promise<void> {
  await clearDatabase();
  shop = shopOf(size, isBusy);
  past = { watch: emptyList(0), rows: [], levels: [] };
}

/** Adds a run to that past, through the real comparison. */
export function play(daysAgo: number): void {
  const { watch, rows, levels } = past;
  const { lastRun, rows: changed } = compareRun(watch, rows, shop(Date.now() - daysAgo * DAY));
  for (const row of changed) rows[row.id] = row;
  const { at, lowest, median } = lastRun;
  const last = levels.at(-1);
  if (!last || !sameMoney(last.lowest, lowest) || !sameMoney(last.median, median))
    levels.push({ listId: '', at, lowest, median });
  watch.lastRun = lastRun;
}

/** Stores a copy of the list, and returns what the store then holds of it. */
export async function storeCopy(number: number): Promise<{ bytes: number; events: number }> {
  const watch = { ...emptyList(number), lastRun: past.watch.lastRun };
  const listId = watch.id;
  await mergeList({
    watch,
    rows: past.rows.map((row) => ({ ...row, listId })),
    levels: past.levels.map((level) => ({ ...level, listId })),
  });
  const whole = (await wholeList(listId)) as WholeList;
  return {
    bytes: JSON.stringify(whole).length,
    events: whole.rows.reduce((sum, { history }) => sum + history.length, 0),
  };
}

export function nextRun(): Run {
  return shop(Date.now());
}

/** How long one more run takes, in milliseconds: to be compared, and in all, with reading and writing the store. */
export async function timeRun(run: Run): Promise<{ comparing: number; whole: number }> {
  const start = performance.now();
  const [watch, known] = [(await getListWatch('list-0')) as ListWatch, await rowsOf('list-0')];
  const read = performance.now();
  const comparison = compareRun(watch, known, run);
  const comparing = performance.now() - read;
  await recordRun(watch, known, comparison);
  const whole = performance.now() - start;
  if ((await getListWatch('list-0'))?.lastRun?.at !== run.at) throw new Error('The run was not stored.');
  return { comparing, whole };
}
