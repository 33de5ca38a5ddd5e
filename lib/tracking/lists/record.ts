import { raiseAlert } from '@/lib/alerts/raise';
import { MAX_KNOWN_ROWS } from '@/lib/core/list-watch/limits';
import type { KnownRow } from '@/lib/core/list-watch/row';
import type { ListOutcome, ListWatch } from '@/lib/core/list-watch/watch';
import { sameMoney } from '@/lib/core/money/money';
import { atomically } from '@/lib/storage/database';
import { addLevel, forgetLevels, forgetRows, getListWatch, saveListWatch, saveRows } from '@/lib/storage/list-watches';
import { alertOf, lostFilterAlertOf, troubleAlertOf } from './alert';
import type { Comparison } from './compare';
import { newsIn } from './news';
import { borneOut, firstLookOf, losesFilter, nextLookOf } from './second-look';
import type { Failure } from './walk';

/** Failed checks in a row after which the user is told. */
const TROUBLE = 3;

/** The rows that left longest ago, as far as the list knows more than it may. */
function surplusOf(known: KnownRow[], { rows }: Comparison): KnownRow[] {
  const latest = new Map([...known, ...rows].map((row) => [row.id, row]));
  if (latest.size <= MAX_KNOWN_ROWS) return [];
  const lastNews = ({ history }: KnownRow): number => history.at(-1)?.at ?? 0;
  return [...latest.values()]
    .filter(({ state }) => state === 'gone' || state === 'beyond')
    .sort((a, b) => lastNews(a) - lastNews(b))
    .slice(0, latest.size - MAX_KNOWN_ROWS);
}

/**
 * Stores what a check found, unless the list has been deleted, disallowed or checked since it began. `began` is the watch as it was
 * then, and `work` gets it as it is now.
 */
function conclude(
  began: ListWatch,
  at: number,
  work: (watch: ListWatch) => Promise<[ListOutcome, Partial<ListWatch>]>,
): Promise<void> {
  return atomically(async () => {
    const watch = await getListWatch(began.id);
    if (!watch?.allowed || watch.lastCheck?.at !== began.lastCheck?.at || watch.lastRun?.at !== began.lastRun?.at)
      return;
    const [outcome, change] = await work(watch);
    // A request stands through its second look, which so follows at once.
    const isAnswered = outcome !== 'rechecking' && watch.requestedAt === began.requestedAt;
    const requestedAt = isAnswered ? null : watch.requestedAt;
    await saveListWatch({ ...watch, ...change, requestedAt, lastCheck: { at, outcome } });
  });
}

/** A failed check changes no row. */
export function recordFailure(began: ListWatch, failure: Failure, at: number): Promise<void> {
  return conclude(began, at, async (watch) => {
    // Being offline says nothing of the list, so it is never the failure that the user is told of.
    const counts = failure !== 'offline' || watch.failures !== TROUBLE - 1;
    const failures = watch.failures + Number(counts);
    if (counts && failures === TROUBLE) await raiseAlert(troubleAlertOf(watch, at));
    return [failure, { failures }];
  });
}

/** Stores a complete run's changes and its one alert. News puts all of that off until a second run. */
export function recordRun(
  began: ListWatch,
  known: KnownRow[],
  found: Comparison,
  learned: Partial<ListWatch> = {},
): Promise<void> {
  const { at } = found.lastRun;
  return conclude(began, at, async (watch) => {
    const firstLook = firstLookOf(watch, found);
    if (firstLook) return ['rechecking', { firstLook, failures: 0 }];
    const comparison = borneOut(watch, known, found);
    const { rows, changes, forgetsFrom } = comparison;
    const before = watch.lastRun;
    // The prices of a whole catalogue say nothing of this list's.
    const { lowest, median } = (comparison.lastRun.hasLostFilter && before) || comparison.lastRun;
    const lastRun = { ...comparison.lastRun, lowest, median };
    await saveRows(rows);
    await forgetRows(surplusOf(known, comparison));
    if (forgetsFrom !== null) await forgetLevels(watch.id, forgetsFrom);
    if (!before || forgetsFrom !== null || !sameMoney(before.lowest, lowest) || !sameMoney(before.median, median)) {
      await addLevel({ listId: watch.id, at, lowest, median });
    }
    if (losesFilter(watch, comparison)) await raiseAlert(lostFilterAlertOf(watch, at));
    const news = newsIn(changes, watch.rule);
    if (news.length > 0) await raiseAlert(alertOf(watch, news, at));
    const nextLook = nextLookOf(watch, found);
    return [
      nextLook ? 'rechecking' : 'complete',
      { ...learned, lastRun, glimpse: null, firstLook: nextLook, failures: 0 },
    ];
  });
}
