import { getDomain } from 'tldts';
import { DAY, MINUTE, SECOND } from '@/lib/core/time';
import type { SitePace } from '@/lib/storage/database';
import { addPace, paceOf, updatePace } from '@/lib/storage/sites';
import type { Look } from './look';

const SPACING = 2 * SECOND;
const LONGEST_SPACING = 16 * SECOND;
/** Between requests to any two sites, so that overdue checks start one by one. */
const STAGGER = 100;
const UNSTATED_WAIT = 15 * MINUTE;
const LONGEST_WAIT = 7 * DAY;

/** Who is asked: a shop's regional hosts are one site, and two shops on one platform's domain are two. */
export function siteOf(url: string): string {
  return getDomain(url, { allowPrivateDomains: true }) ?? new URL(url).hostname;
}

export function sleep(duration: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, duration));
}

/** How long a reply asks us to stay away. Retry-After holds seconds or a date. */
function waitAskedFor({ status, retryAfter }: Look, now: number): number {
  const stated = /^\d+$/.test(retryAfter ?? '') ? Number(retryAfter) * SECOND : Date.parse(retryAfter ?? '') - now;
  if (Number.isNaN(stated)) return status === 429 ? UNSTATED_WAIT : 0;
  return status !== undefined && status >= 400 ? Math.min(stated, LONGEST_WAIT) : 0;
}

/** `jitter` is from 0 to 1, and adds up to half the pause. */
export function paceAfter(pace: SitePace, look: Look, now: number, jitter: number): SitePace {
  const failures = ['blocked', 'offline', 'error'].includes(look.outcome) ? pace.failures + 1 : 0;
  const pause = Math.min(SPACING * 2 ** failures, LONGEST_SPACING) * (1 + jitter / 2);
  return { ...pace, failures, nextAt: now + pause, retryAt: now + waitAskedFor(look, now) };
}

let lastTurn: Promise<void> = Promise.resolve();

/** Resolves once the site may be asked again. */
export async function awaitTurn(site: string): Promise<void> {
  const wait = (await paceOf(site)).nextAt - Date.now();
  // Capped, in case the clock was set back.
  if (wait > 0) await sleep(Math.min(wait, 2 * LONGEST_SPACING));
  const turn = lastTurn;
  lastTurn = turn.then(() => sleep(STAGGER));
  await turn;
}

/** Makes a request, and notes how soon the next may follow. That is stored, so that a new worker keeps to it. */
export async function paced(site: string, request: () => Promise<Look>): Promise<Look> {
  const pace = await paceOf(site);
  await addPace({ ...pace, nextAt: Date.now() + SPACING });
  const look = await request();
  await updatePace(paceAfter(pace, look, Date.now(), Math.random()));
  return look;
}
