import { browser } from 'wxt/browser';
import { isSiteAllowed } from '@/lib/browser/sites';
import { stayAwake } from '@/lib/browser/stay-awake';
import { coalesced } from '@/lib/core/coalesce';
import { sitePattern } from '@/lib/core/offer';
import type { Watch } from '@/lib/core/watch';
import { settings } from '@/lib/storage/settings';
import { forgetPaces, listPaces, paceOf } from '@/lib/storage/sites';
import { getWatch, listWatches, updateWatches } from '@/lib/storage/watches';
import { check } from './check';
import { closeOffscreen } from './offscreen';
import { awaitTurn, siteOf } from './pace';
import { dueAt } from './schedule';

const CHECK_ALARM = 'checks';

/** The shortest that a browser allows. While checks run, this alarm restarts a worker that has died. */
const WATCHDOG_MINUTES = 0.5;

/** The ids that wait at each site. A site's checks run one by one, and no site waits for another. */
const lanes = new Map<string, Set<string>>();

async function dueWatch(id: string, site: string): Promise<Watch | null> {
  const [watch, schedule, { retryAt }] = await Promise.all([getWatch(id), settings.get(), paceOf(site)]);
  const now = Date.now();
  const due = watch && dueAt(watch, schedule, now);
  if (typeof due !== 'number' || due > now) return null;
  if (retryAt <= now) return watch ?? null;
  // The shop asked us to stay away, which holds for the user's requests too.
  await updateWatches([id], () => ({ requestedAt: null }));
  return null;
}

async function runLane(site: string, lane: Set<string>): Promise<void> {
  try {
    for (let [id] = lane; id !== undefined; [id] = lane) {
      // The wait may outlast the watch or the reason to check it, so it is read again afterwards.
      if (await dueWatch(id, site)) await awaitTurn(site);
      const watch = await dueWatch(id, site);
      await (watch ? check(watch) : lane.delete(id));
    }
  } finally {
    lanes.delete(site);
  }
  if (lanes.size === 0) await runDueChecks();
}

/** Puts these watches at the front of their site's lane, in order. */
function enqueue(site: string, ids: string[]): void {
  const lane = lanes.get(site) ?? new Set();
  const all = [...ids, ...lane];
  lane.clear();
  for (const id of all) lane.add(id);
  if (lanes.has(site)) return;
  lanes.set(site, lane);
  void stayAwake(runLane(site, lane));
}

/** The watches, with `allowed` brought in step with the browser's permissions. */
async function currentWatches(): Promise<Watch[]> {
  const watches = await listWatches();
  const urls = new Map(watches.map(({ url }) => [sitePattern(url), url]));
  const answers = await Promise.all(
    [...urls].map(async ([pattern, url]) => [pattern, await isSiteAllowed(url)] as const),
  );
  const allowed = new Map(answers);
  const isAllowed = ({ url }: Watch): boolean => allowed.get(sitePattern(url)) ?? false;

  const changed = watches.filter((watch) => watch.allowed !== isAllowed(watch)).map(({ id }) => id);
  if (changed.length === 0) return watches;
  await updateWatches(changed, (watch) => ({ allowed: isAllowed(watch), requestedAt: null }));
  return listWatches();
}

/** What the user is waiting for comes first, and then what is longest overdue. */
function rankOf(watch: Watch, due: number): number {
  if (watch.method === 'untried' && watch.confirmed) return Number.NEGATIVE_INFINITY;
  return watch.requestedAt === null ? due : -watch.requestedAt;
}

/** Starts every check that is due, and sets the alarm for the next. */
export const runDueChecks = coalesced(async (): Promise<void> => {
  const [watches, schedule, paces] = await Promise.all([currentWatches(), settings.get(), listPaces()]);
  const now = Date.now();
  const retryAt = new Map(paces.map((pace) => [pace.site, pace.retryAt]));
  const planned = watches.flatMap((watch) => {
    const [site, due] = [siteOf(watch.url), dueAt(watch, schedule, now)];
    if (due === null) return [];
    return [{ watch, site, due: watch.requestedAt === null ? Math.max(due, retryAt.get(site) ?? 0) : due }];
  });

  const waiting = new Map<string, string[]>();
  const overdue = planned
    .filter(({ due }) => due <= now)
    .sort((a, b) => rankOf(a.watch, a.due) - rankOf(b.watch, b.due));
  for (const { site, watch } of overdue) waiting.set(site, [...(waiting.get(site) ?? []), watch.id]);
  for (const [site, ids] of waiting) enqueue(site, ids);
  if (lanes.size > 0) return void (await browser.alarms.create(CHECK_ALARM, { periodInMinutes: WATCHDOG_MINUTES }));

  closeOffscreen();
  const watched = new Set(watches.map(({ url }) => siteOf(url)));
  await forgetPaces(paces.map(({ site }) => site).filter((site) => !watched.has(site)));
  const next = planned.reduce((soonest, { due }) => Math.min(soonest, due), Number.POSITIVE_INFINITY);
  // It repeats, in case the worker dies between the alarm and setting the next one.
  if (Number.isFinite(next)) await browser.alarms.create(CHECK_ALARM, { when: next, periodInMinutes: 5 });
  else await browser.alarms.clear(CHECK_ALARM);
});
