import { methodOf } from '@/lib/core/check-access';
import type { Method } from '@/lib/core/check-state';
import { observationOf, sameSeries, showsTheSame } from '@/lib/core/entries';
import { lastKnown } from '@/lib/core/history';
import type { Observation } from '@/lib/core/observation';
import { DAY } from '@/lib/core/time';
import type { Watch } from '@/lib/core/watch';
import { type Finding, isObservation } from '../finding';
import type { Check } from '../ingest/step';
import type { Look } from './look';
import { needsTabToConfirm } from './needs-tab';

/** What a check concludes. */
export type Verdict = Omit<Check, 'at'> & { finding: Finding };

export type Looker = (via: Method['via'], watch: Watch) => Promise<Look>;

/** How often the other way of reading is tried. A tab costs the user more than a fetch does. */
const COMPARE_EVERY = { fetch: 7 * DAY, tab: DAY };

/** Null unless it is a sure reading. */
function entryOf({ outcome, reading }: Finding): Observation | null {
  return reading && (outcome === 'price' || outcome === 'sold-out') ? observationOf('', reading, 0) : null;
}

function shows(finding: Finding, expected: Observation | null): boolean {
  const entry = entryOf(finding);
  return entry !== null && expected !== null && showsTheSame(entry, expected);
}

function canStandFor(fetched: Finding, expected: Observation | null): boolean {
  return !fetched.isUnproven && fetched.reading?.pick !== 'missing' && shows(fetched, expected);
}

/** A page that has begun to need its scripts loses its currency, its exact price or its "sold out". */
function isPlainChange(last: Observation | null, entry: Observation): boolean {
  if (last?.availability === 'OutOfStock' && entry.availability === null) return false;
  if (!last || !entry.price) return true;
  // While no price showed, a fetch had nothing to get wrong.
  return last.price !== null && sameSeries(last, entry);
}

/** Whether a tab could not do better, or the shop has asked us to wait. */
function isFinal({ outcome, status, retryAfter, isCutOff }: Look, hasWorked: boolean): boolean {
  if (outcome === 'blocked') return status === 429 || Boolean(retryAfter);
  // A page that has never been fetched whole may only be carelessly written.
  if (outcome === 'gone' || isCutOff) return hasWorked;
  return outcome === 'offline' || outcome === 'error';
}

/** Of a shop's fetched watches one a day is compared, and all of them once one has turned out to need a tab. */
function isComparisonDue(watch: Watch, atShop: Watch[], now: number): boolean {
  const method = methodOf(watch);
  if (!method) return false;
  const since = method.comparedAt ?? watch.createdAt;
  if (Math.abs(now - since) < COMPARE_EVERY[method.via]) return false;
  const recent = atShop.map(methodOf).filter((other) => Math.abs(now - (other?.comparedAt ?? 0)) < DAY);
  return method.via === 'tab' || since === 0 || recent.length === 0 || recent.some((other) => other?.via === 'tab');
}

/** A tab that shows a change, and just what the bare HTML says, may have been read before its script had run. */
async function settledLook(watch: Watch, look: Looker, shown: Look, fetched: Look): Promise<Look> {
  const { check, summary } = watch;
  const isExpected = shows(shown, lastKnown(summary));
  const isBorneOut = check.state === 'confirming' && check.via === 'fetch' && shows(shown, check.seen);
  return !isExpected && !isBorneOut && summary.latest && shows(shown, entryOf(fetched)) ? look('tab', watch) : shown;
}

async function tabFirst(watch: Watch, look: Looker, isDue: boolean, now: number): Promise<Verdict> {
  const first = await look('tab', watch);
  const isUnchanged = shows(first, lastKnown(watch.summary));
  if (!entryOf(first) || (isUnchanged && !isDue)) return { via: 'tab', finding: first };
  const fetched = await look('fetch', watch);
  const via = isUnchanged && canStandFor(fetched, entryOf(first)) ? 'fetch' : 'tab';
  return { via: 'tab', finding: await settledLook(watch, look, first, fetched), method: { via, comparedAt: now } };
}

function isFetchEnough(watch: Watch, fetched: Look): boolean {
  const [{ check }, last, entry] = [watch, lastKnown(watch.summary), entryOf(fetched)];
  if (!entry || fetched.isUnproven) return false;
  if (check.state === 'confirming' && check.seenBy === 'user' && check.seen.sure) return shows(fetched, check.seen);
  return methodOf(watch) ? isPlainChange(last, entry) : !last || canStandFor(fetched, last);
}

async function fetchFirst(watch: Watch, look: Looker, isDue: boolean, now: number): Promise<Verdict> {
  const { check, summary } = watch;
  const known = methodOf(watch);
  const wasSeenLive =
    check.state === 'starting' ? check.wasSeenLive && summary.latest !== null : known?.comparedAt !== null;
  const fetched = await look('fetch', watch);
  const byFetch = (method: Method): Verdict => ({ via: 'fetch', finding: fetched, method });
  const isEnough = isFetchEnough(watch, fetched);
  const isInDoubt = isEnough && needsTabToConfirm(watch, fetched, now);
  if (isEnough && !isDue && !isInDoubt) return byFetch(known ?? { via: 'fetch', comparedAt: wasSeenLive ? now : null });
  if (isFinal(fetched, known !== null)) return { via: 'fetch', finding: fetched };

  const first = await look('tab', watch);
  // Where no script has ever changed the price, one tab is enough to bear out a drop.
  const shown = isInDoubt && !isDue ? first : await settledLook(watch, look, first, fetched);
  // A tab that fails gets one more try. After that the fetch is believed, or a true drop might never be told.
  const hasFaltered = shown.outcome === 'error' || shown.outcome === 'offline';
  if (isInDoubt && hasFaltered && watch.failures === 0) return { via: 'tab', finding: shown };
  if (!entryOf(shown) && (isEnough || fetched.outcome === 'unsure')) return byFetch({ via: 'fetch', comparedAt: now });
  // A tab shows a refusal that has no body as the browser's own error page.
  if (fetched.outcome === 'blocked' && shown.outcome === 'offline') return { via: 'fetch', finding: fetched };
  if (!isObservation(shown.outcome)) return { via: 'tab', finding: shown };
  // The options that a tab settles are the watch's from now on, so a fetch that shows them will do.
  const canFetch = shown.isUnproven ? shows(fetched, entryOf(shown)) : canStandFor(fetched, entryOf(shown));
  const isNewView = !wasSeenLive && shows(fetched, lastKnown(summary));
  return { via: 'tab', finding: shown, method: { via: canFetch ? 'fetch' : 'tab', comparedAt: now }, isNewView };
}

/** Looks at an opened watch's page in the ways that suit it. `atShop` holds its shop's watches. */
export function examine(watch: Watch, look: Looker, atShop: Watch[], now: number): Promise<Verdict> {
  const via = methodOf(watch)?.via;
  if (via === 'tab') return tabFirst(watch, look, isComparisonDue(watch, atShop, now), now);
  // With nothing to compare a fetch with, the shop's other watches say whether it can be trusted.
  const isBlind = !via && !watch.summary.latest && atShop.some((other) => methodOf(other)?.via === 'tab');
  return fetchFirst(watch, look, isBlind || isComparisonDue(watch, atShop, now), now);
}
