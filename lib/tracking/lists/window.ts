// A page limit shows a window onto a longer list. Rows slide in and out at its far end as others come and go, and a
// shop that shuffles its list moves them from anywhere. Neither is news.
import type { Sighting } from '@/lib/core/list-watch/row';
import type { LastRun } from '@/lib/core/list-watch/watch';
import { compareAmounts } from '@/lib/core/money/money';
import { DAY } from '@/lib/core/time';
import { CROWD } from './arrivals';

/** A row that was in the last run, or null for any other. */
type Place = number | null;

export interface Inside {
  /** How many of the last run's first rows stood too far in to have slipped out. */
  before: number;
  /** How many of this run's first rows stand too far in to have slid in. */
  after: number;
  /** Rows have changed places, and not for their prices. */
  hasSwaps?: boolean;
  /** So many rows have changed places that one may have come from anywhere. */
  isChurning?: boolean;
}

/** The few rows that jump, as after a price cut, say nothing of how the rest are ordered. */
const USUAL_SHARE = 0.9;
const MARGIN = 2;
/** In a ranking, as of best sellers, a row may climb from anywhere. Few get this near the top. */
const TOP_SHARE = 0.25;
/** Of neighbours, the share that have swapped in an order by relevance. A few adverts moved to the front make less. */
const CHURN = 0.2;
/** Fewer rows of a shuffled list may stay together by chance. */
const FEWEST_IN_A_ROW = 4;

/** A ranking may stand still for days, but for one row that climbs into sight. */
const RANKING_MEMORY = 14 * DAY;

export function isRanking(lastRun: LastRun | null, now: number): boolean {
  return lastRun?.reorderedAt !== undefined && now - lastRun.reorderedAt < RANKING_MEMORY;
}

/** Shops show this many rows at a time. */
const PAGE_SIZES = [12, 15, 16, 18, 20, 24, 25, 28, 30, 32, 36, 40, 42, 48, 50, 60, 64, 72, 96, 100, 120];

/**
 * Whether a page that says nothing of further rows has them all the same, as when it loads them on scrolling. It then keeps
 * its round number of rows, while they come and go at its end.
 */
export function hidesMore(last: LastRun | null, after: Place[]): boolean {
  if (last?.pages !== 1 || last.order.length !== after.length || !PAGE_SIZES.includes(after.length)) return false;
  const hasOthers = after.some((id) => id === null || !last.order.includes(id));
  return last.ending === 'dead-end' || (hasOthers && after.at(-1) !== last.order.at(-1));
}

/** Whether the last run ended on a full first page only because it missed the pager, which this run has found. */
export function missedPager(last: LastRun | null, pages: number, rowCount: number): boolean {
  if (last?.pages !== 1 || pages === 1) return false;
  return PAGE_SIZES.includes(last.order.length) && rowCount >= last.order.length + CROWD;
}

/** In such an order a row moves only with its price. */
export function isByPrice(rows: Sighting[]): boolean {
  const prices = rows.flatMap(({ price }) => price ?? []);
  const steps = prices.map((price, place) => compareAmounts(price, prices[place - 1] ?? price));
  return steps.every((step) => step >= 0) || steps.every((step) => step <= 0);
}

/** How many places the shop's reordering may carry a row, judged by the rows of both runs. */
function reachOf(before: number[], after: number[]): number {
  const earlier = new Map(before.map((id, place) => [id, place]));
  const moves = after.map((id, place) => Math.abs(place - (earlier.get(id) as number))).sort((a, b) => a - b);
  return MARGIN * (moves[Math.floor(USUAL_SHARE * (moves.length - 1))] ?? 0);
}

function swappedShare(before: number[], after: number[]): number {
  const earlier = new Map(before.map((id, place) => [id, place]));
  const places = after.map((id) => earlier.get(id) as number);
  return places.filter((place, index) => place < (places[index - 1] ?? 0)).length / places.length;
}

/** The stretch of each run in which a row that comes or goes has not merely crossed the page limit. */
export function insideOf(before: number[], after: Place[], isSorted: boolean, wasRanking: boolean): Inside {
  const [had, has] = [new Set<Place>(before), new Set(after)];
  const keptBefore = before.filter((id) => has.has(id));
  const keptAfter = after.filter((id): id is number => had.has(id));
  // So many have arrived that they pushed out all the rest.
  if (keptAfter.length === 0) return { before: 0, after: after.every((id) => id === null) ? after.length : 0 };

  const holes = before.indexOf(keptBefore.at(-1) as number) + 1 - keptBefore.length;
  const edge = keptAfter.length - 1 - reachOf(keptBefore, keptAfter);
  const start = after.indexOf(keptAfter[0] as number);
  const stayTogether =
    keptBefore.length >= FEWEST_IN_A_ROW && keptBefore.every((id, place) => after[start + place] === id);
  if (edge < 0 || (holes > keptBefore.length && !stayTogether)) return { before: 0, after: 0 };
  const swapped = isSorted ? 0 : swappedShare(keptBefore, keptAfter);
  const isRanked = swapped > 0 || (wasRanking && !isSorted);
  const front = isRanked ? Math.min(edge, Math.floor(TOP_SHARE * keptAfter.length)) : edge;
  return {
    before: before.indexOf(keptBefore[edge] as number),
    after: after.indexOf(keptAfter[front] as number),
    hasSwaps: swapped > 0,
    isChurning: swapped > CHURN,
  };
}
