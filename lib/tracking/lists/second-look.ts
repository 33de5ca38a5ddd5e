// Adverts rotate, caches disagree and filters slip for a moment. Whatever the cause, news counts only if two runs in a row find it.
import type { KnownRow } from '@/lib/core/list-watch/row';
import type { FirstLook, ListWatch } from '@/lib/core/list-watch/watch';
import { HOUR } from '@/lib/core/time';
import { isBelievable } from '../ingest/jump';
import type { Comparison } from './compare';
import { levelOf } from './levels';
import { newsIn } from './news';
import type { Found } from './row-history';

const LOST_FILTER = 'lost-filter';

/** It would spoil the row's history and the chart, even where it raises no alert. */
function hasJumped({ kind, price, previous }: Found): boolean {
  return (kind === 'drop' || kind === 'rise') && price !== null && previous !== null && !isBelievable(price, previous);
}

/** A row that is gone has been absent twice already. */
function needingProof({ rule }: ListWatch, { changes }: Comparison): Found[] {
  return [...newsIn(changes, rule), ...changes.filter(hasJumped)].filter(({ kind }) => kind !== 'gone');
}

/** Either will do, since a row's link or its name may be new at each visit. */
function claimsOf({ kind, row }: Found): string[] {
  return [row.name, row.url].flatMap((sign) => (sign ? `${kind} ${sign}` : []));
}

export function losesFilter({ lastRun }: ListWatch, comparison: Comparison): boolean {
  return Boolean(comparison.lastRun.hasLostFilter && !lastRun?.hasLostFilter);
}

const arrivalsIn = ({ changes }: Comparison): Found[] => changes.filter(({ kind }) => kind === 'new');

function allClaimsOf(watch: ListWatch, comparison: Comparison): string[] {
  return [...new Set([...needingProof(watch, comparison), ...arrivalsIn(comparison)].flatMap(claimsOf))];
}

/** What a further run has to bear out before anything is stored, or null where this one can be. */
export function firstLookOf(watch: ListWatch, comparison: Comparison): FirstLook | null {
  const { firstLook } = watch;
  if (losesFilter(watch, comparison) && !firstLook?.claims.includes(LOST_FILTER)) {
    return { ...firstLook, claims: [LOST_FILTER, ...allClaimsOf(watch, comparison)] };
  }
  return !firstLook && needingProof(watch, comparison).length > 0 ? { claims: allClaimsOf(watch, comparison) } : null;
}

function unprovenAmong(changes: Found[], { firstLook }: ListWatch): Found[] {
  const claims = new Set(firstLook?.claims);
  return changes.filter((change) => !claimsOf(change).some((own) => claims.has(own)));
}

/** A second look that comes late, as after a failure or a closed browser, is the first for whatever has happened since. */
export function nextLookOf(watch: ListWatch, comparison: Comparison): FirstLook | undefined {
  const { lastCheck, firstLook } = watch;
  const isPrompt = lastCheck?.outcome === 'rechecking' && comparison.lastRun.at - lastCheck.at < HOUR;
  if (isPrompt || firstLook?.isExtra || unprovenAmong(needingProof(watch, comparison), watch).length === 0) return;
  return { claims: allClaimsOf(watch, comparison), isExtra: true };
}

/** A comparison without the news that the first look lacked. Those rows stay as they were, for a later run to judge. */
export function borneOut(watch: ListWatch, known: KnownRow[], comparison: Comparison): Comparison {
  const unproven = unprovenAmong(needingProof(watch, comparison), watch);
  if (unproven.length === 0) return comparison;

  // A row that is no news waits with them. Stored ahead of them, it would make them look old.
  const ids = new Set([...unproven, ...unprovenAmong(arrivalsIn(comparison), watch)].map(({ row }) => row.id));
  const rows = comparison.rows.filter(({ id }) => !ids.has(id));
  const latest = new Map([...known, ...rows].filter(({ state }) => state !== 'gone').map((row) => [row.id, row]));
  const listed = comparison.lastRun.order.flatMap((id) => latest.get(id) ?? []);
  return {
    ...comparison,
    lastRun: { ...comparison.lastRun, order: listed.map(({ id }) => id), ...levelOf(listed) },
    rows,
    changes: comparison.changes.filter(({ row }) => !ids.has(row.id)),
  };
}
