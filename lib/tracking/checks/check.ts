import { announce } from '@/lib/alerts/announce';
import type { Watch } from '@/lib/core/watch';
import { logActivity } from '@/lib/storage/activity';
import { atomically } from '@/lib/storage/database';
import { getWatch, updateWatches, watchesAtShop } from '@/lib/storage/watches';
import { failure } from '../finding';
import { ingest } from '../ingest/ingest';
import { settle } from '../settle';
import { lookByFetch } from './by-fetch';
import { lookByTab } from './by-tab';
import { isListedDrop } from './listed-drop';
import type { Looker, Verdict } from './method';
import { awaitTurn, paced, siteOf } from './pace';
import { rowsByTab } from './rows-by-tab';
import { verdictOn } from './verdict';

const LOOKS = { fetch: lookByFetch, tab: lookByTab };

/** All that a check's looks depend on, and that a click or a visit may change while it runs. */
function premisesOf({ check, pick, options, url, summary }: Watch): string {
  return JSON.stringify([check.state, 'seen' in check && check.seen, pick, options, url, summary.latest?.firstAt]);
}

/** Stores a verdict, unless a click or a visit has told us more meanwhile. */
export function conclude(watch: Watch, verdict: Verdict, durationMs: number, at: number): Promise<Watch | undefined> {
  const { finding, ...occasion } = verdict;
  const { id, shop } = watch;
  return atomically(async () => {
    const current = await getWatch(id);
    if (!current?.allowed || premisesOf(current) !== premisesOf(watch)) return undefined;
    if (current.requestedAt && current.requestedAt === watch.requestedAt) {
      await updateWatches([id], () => ({ requestedAt: null }));
    }
    const source = finding.reading?.price?.source ?? null;
    await logActivity({ at, shop, watchId: id, via: verdict.via, source, outcome: finding.outcome, durationMs });
    return ingest(id, finding, { ...occasion, at });
  });
}

/** Checks one watch, whose site's turn it is. Nothing is stored before the end, so a check that is cut short just runs again. */
export async function check(watch: Watch, signal: AbortSignal): Promise<void> {
  const site = siteOf(watch.url);
  let requests = 0;
  let durationMs = 0;
  const turn = async (): Promise<void> => {
    if (requests++ > 0) await awaitTurn(site);
    signal.throwIfAborted();
  };
  const look: Looker = async (via, subject) => {
    await turn();
    const start = Date.now();
    const found = await paced(site, () => LOOKS[via](subject).catch(() => failure('error')));
    durationMs += Date.now() - start;
    return found;
  };
  const startedAt = Date.now();
  const verdict = await verdictOn(watch, look, await watchesAtShop(watch.shop), startedAt);
  verdict.isListedDrop = await isListedDrop(watch, verdict.finding, (url) => rowsByTab(url, turn));
  signal.throwIfAborted();
  const checked = await conclude(watch, { ...verdict, startedAt }, durationMs, Date.now());
  if ((await settle()) || (checked && gistOf(checked) !== gistOf(watch))) await announce();
}

// Every alert comes with a change to one of these. Most checks bring none, and need not read the alerts.
function gistOf({ summary, alertMemory, check, choice, pack }: Watch): string {
  return JSON.stringify([summary.latest?.firstAt, alertMemory, check.state, choice, pack]);
}
