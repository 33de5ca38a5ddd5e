import { browser } from 'wxt/browser';
import { noteChecks } from '@/lib/alerts/announce';
import { stayAwake } from '@/lib/browser/stay-awake';
import { coalesced } from '@/lib/core/coalesce';
import { SECOND } from '@/lib/core/time';
import { forgetPaces, listPaces, paceOf } from '@/lib/storage/sites';
import type { Job } from './job';
import { JOB_SOURCES } from './job-sources';
import { releaseOffscreen } from './offscreen';
import { awaitTurn, siteOf, waitsUntil } from './pace';

const CHECK_ALARM = 'checks';

/** The shortest that a browser allows. While checks run, this alarm restarts a worker that has died. */
const WATCHDOG_MINUTES = 0.5;

/** Jobs fall due one by one, as they last ran. A pause shorter than this does not end their round. */
const ROUND_GAP = 45 * SECOND;

/** The ids that wait at each site. A site's jobs run one by one, and no site waits for another. */
const lanes = new Map<string, Set<string>>();
const running = new Map<string, AbortController>();

async function dueJob(id: string, site: string): Promise<Job | null> {
  const now = Date.now();
  const job = (await Promise.all(JOB_SOURCES.map((source) => source.one(id, now)))).find(Boolean);
  if (!job || job.due === null || job.due > now) return null;
  if (waitsUntil(await paceOf(site), now) <= now) return job;
  await job.putOff();
  return null;
}

async function run(job: Job): Promise<void> {
  const controller = new AbortController();
  running.set(job.id, controller);
  try {
    await job.run(controller.signal);
  } catch (error) {
    if (!controller.signal.aborted) throw error;
  } finally {
    running.delete(job.id);
  }
}

/** Stops the jobs that are under way, but for those with these ids. */
export function abortJobs(spared = new Set<string>()): void {
  for (const [id, controller] of running) if (!spared.has(id)) controller.abort();
}

async function runLane(site: string, lane: Set<string>): Promise<void> {
  try {
    for (let [id] = lane; id !== undefined; [id] = lane) {
      // The wait may outlast the job or the reason to run it, so it is read again afterwards.
      if (await dueJob(id, site)) await awaitTurn(site);
      const job = await dueJob(id, site);
      await (job ? run(job) : lane.delete(id));
    }
  } finally {
    lanes.delete(site);
  }
  if (lanes.size === 0) await runDueChecks();
}

/** Puts these jobs at the front of their site's lane, in order. */
function enqueue(site: string, ids: string[]): void {
  const lane = lanes.get(site) ?? new Set();
  const all = [...ids, ...lane];
  lane.clear();
  for (const id of all) lane.add(id);
  if (lanes.has(site)) return;
  lanes.set(site, lane);
  void stayAwake(runLane(site, lane));
}

/** Starts every job that is due, and sets the alarm for the next. */
export const runDueChecks = coalesced(async (): Promise<void> => {
  const now = Date.now();
  const [paces, ...lists] = await Promise.all([listPaces(), ...JOB_SOURCES.map((source) => source.all(now))]);
  const jobs = lists.flat().map((job) => ({ ...job, site: siteOf(job.url) }));
  abortJobs(new Set(jobs.filter(({ allowed }) => allowed).map(({ id }) => id)));

  const waits = new Map(paces.map((pace) => [pace.site, waitsUntil(pace, now)]));
  const planned = jobs.flatMap((job) =>
    job.due === null ? [] : [{ ...job, due: Math.max(job.due, waits.get(job.site) ?? 0) }],
  );
  for (const job of planned) if (job.due > now && job.awaitedSince !== null) await job.putOff();

  // What the user is waiting for comes first, and then what is longest overdue.
  const rankOf = ({ awaitedSince, due }: (typeof planned)[number]): number => (awaitedSince ? -awaitedSince : due);
  const waiting = new Map<string, string[]>();
  for (const { site, id } of planned.filter(({ due }) => due <= now).sort((a, b) => rankOf(a) - rankOf(b))) {
    waiting
      .set(site, waiting.get(site) ?? [])
      .get(site)
      ?.push(id);
  }
  const next = planned.reduce((soonest, { due }) => Math.min(soonest, due), Number.POSITIVE_INFINITY);
  await noteChecks(lanes.size > 0 || next < now + ROUND_GAP);
  for (const [site, ids] of waiting) enqueue(site, ids);
  if (lanes.size > 0) return void (await browser.alarms.create(CHECK_ALARM, { periodInMinutes: WATCHDOG_MINUTES }));

  releaseOffscreen();
  const inUse = new Set(jobs.map(({ site }) => site));
  await forgetPaces(paces.map(({ site }) => site).filter((site) => !inUse.has(site)));
  // It repeats, in case the worker dies between the alarm and setting the next one.
  if (Number.isFinite(next)) await browser.alarms.create(CHECK_ALARM, { when: next, periodInMinutes: 5 });
  else await browser.alarms.clear(CHECK_ALARM);
});
