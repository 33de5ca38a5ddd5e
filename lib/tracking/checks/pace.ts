import { getDomain } from 'tldts';
import type { Outcome } from '@/lib/core/activity';
import { waitStatedBy } from '@/lib/core/retry-after';
import { MINUTE, SECOND, sleep } from '@/lib/core/time';
import type { SitePace } from '@/lib/storage/database';
import { paceOf, savePace, updatePace } from '@/lib/storage/sites';

/** What the pace needs to know of a request. */
export interface Answer {
  outcome: Outcome;
  status?: number;
  retryAfter?: string | null;
}

const SPACING = 2 * SECOND;
const LONGEST_SPACING = 16 * SECOND;
/** Between requests to any two sites, so that overdue checks start one by one. */
const STAGGER = 100;
const UNSTATED_WAIT = 15 * MINUTE;

/** Who is asked: a shop's regional hosts are one site, and two shops on one platform's domain are two. */
export function siteOf(url: string): string {
  return getDomain(url, { allowPrivateDomains: true }) ?? new URL(url).hostname;
}

/** How long a reply asks us to stay away. */
function waitAskedFor({ status, retryAfter }: Answer, now: number): number {
  const stated = waitStatedBy(retryAfter, now);
  if (stated === null) return status === 429 ? UNSTATED_WAIT : 0;
  return status !== undefined && status >= 400 ? stated : 0;
}

/** `jitter` is from 0 to 1, and adds up to half the pause. */
export function paceAfter(pace: SitePace, look: Answer, now: number, jitter: number): SitePace {
  const failures = ['blocked', 'offline', 'error'].includes(look.outcome) ? pace.failures + 1 : 0;
  const pause = Math.min(SPACING * 2 ** failures, LONGEST_SPACING) * (1 + jitter / 2);
  return { ...pace, failures, nextAt: now + pause, retryAt: now + waitAskedFor(look, now), notedAt: now };
}

/** The end of the wait that a site asked for. After the clock was set back, nobody knows how much of it is left. */
export function waitsUntil({ retryAt, notedAt = 0 }: SitePace, now: number): number {
  return notedAt > now ? 0 : retryAt;
}

let lastTurn: Promise<void> = Promise.resolve();

/** Resolves once the site may be asked again. */
export async function awaitTurn(site: string): Promise<void> {
  const wait = (await paceOf(site)).nextAt - Date.now();
  // Longer than any pause, it means that the clock was set back.
  if (wait > 0) await sleep(wait > 2 * LONGEST_SPACING ? SPACING : wait);
  const turn = lastTurn;
  lastTurn = turn.then(() => sleep(STAGGER));
  await turn;
}

/** Makes a request, and notes how soon the next may follow. That is stored, so that a new worker keeps to it. */
export async function paced<Result extends Answer>(site: string, request: () => Promise<Result>): Promise<Result> {
  const pace = await paceOf(site);
  await savePace({ ...pace, nextAt: Date.now() + SPACING });
  const look = await request();
  await updatePace(paceAfter(pace, look, Date.now(), Math.random()));
  return look;
}
