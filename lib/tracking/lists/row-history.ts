import { judgePrice, startingFrom } from '@/lib/alerts/rules';
import { isSameOffer } from '@/lib/core/list-watch/identity';
import type { KnownRow, Mismatch, RowChange, RowEvent, Sighting } from '@/lib/core/list-watch/row';
import { compareAmounts, type Money, sameMoney } from '@/lib/core/money/money';
import { mismatchOf, showsOtherOffer } from './same-terms';
import { priceTermsOf } from './sighting';

/** A change that a run found. */
export interface Found extends RowChange {
  /** For a drop that a product's watch would tell of, the price that it fell from: small steps add up. */
  fellFrom: Money | null;
}

export interface Step {
  row: KnownRow;
  change: Found | null;
}

type Priced = { price: Money; at: number };

/** The time of the last run, or why a row's price cannot be compared with that run's. */
export type Baseline = number | Mismatch;

const ANY_DROP = { kind: 'default' } as const;

function withEvent(before: KnownRow, event: RowEvent, more: Partial<Found> = {}): Step {
  const row = { ...before, history: [...before.history, event] };
  return { row, change: { ...event, row, previous: null, fellFrom: null, ...more } };
}

export function arrive(seen: Sighting, place: Pick<KnownRow, 'listId' | 'id'>, isNew: boolean, at: number): Step {
  const row: KnownRow = { ...seen, ...place, state: 'listed', memory: null, history: [] };
  if (isNew && seen.isSoldOut) row.isAwaited = true;
  const step = withEvent(row, { at, kind: isNew ? 'new' : 'first', price: seen.price });
  return isNew ? step : { ...step, change: null };
}

export function leave(row: KnownRow, at: number): Step {
  return withEvent({ ...row, state: 'gone' }, { at, kind: 'gone', price: row.price });
}

/** Asks the rule for drops. It hears only of prices that can be paid, so a drop while sold out counts on the row's return. */
function judge(
  known: KnownRow,
  row: KnownRow,
  last: Priced,
  now: Priced,
): Pick<KnownRow, 'memory'> & Pick<Found, 'fellFrom'> {
  const earlier = { previous: last.price, lowest: null };
  let memory = known.memory ?? startingFrom(ANY_DROP, last.price);
  // A row is not written while its price stands, so the rule hears only now of how long that was.
  if (!known.isSoldOut) memory = judgePrice(ANY_DROP, memory, { ...last, ...earlier }).memory;
  if (row.isSoldOut) return { memory, fellFrom: null };
  const judged = judgePrice(ANY_DROP, memory, { ...now, ...earlier });
  return { memory: judged.memory, fellFrom: judged.hit?.previous ?? null };
}

function move(known: KnownRow, seen: KnownRow, last: Priced, now: Priced): Step {
  const { memory, fellFrom } = judge(known, seen, last, now);
  const row = { ...seen, memory };
  const order = compareAmounts(now.price, last.price);
  const told = fellFrom && { ...now, kind: 'drop' as const, previous: last.price, fellFrom };
  // A row that is back in stock may be as dear as it last was, or dearer, and still cost less than when it sold out.
  if (order === 0) return { row, change: told && { ...told, row } };
  return withEvent(row, { ...now, kind: order < 0 ? 'drop' : 'rise' }, told ?? { previous: last.price });
}

/** Links and pictures differ from visit to visit on some shops, and a row is written only where it has changed. */
function updated(known: KnownRow, seen: Sighting): KnownRow {
  const priced = seen.price ? seen : known;
  const hasMoved =
    seen.url?.split('?')[0] !== known.url?.split('?')[0] || (seen.url !== known.url && !isSameOffer(known, seen));
  const url = hasMoved ? seen.url : known.url;
  return {
    ...known,
    ...seen,
    url,
    image: known.image ?? seen.image,
    ...priceTermsOf(priced),
    listPrice: priced.listPrice,
    lacksPrice: seen.price ? undefined : true,
    state: 'listed',
  };
}

/** The rule for drops starts afresh from a price that cannot be compared with the last. */
function reprice(known: KnownRow, seen: Sighting, mismatch: Mismatch, at: number): Step {
  const row = { ...updated(known, seen), memory: null };
  if (sameMoney(row.price, known.price)) return { row, change: null };
  const repriced = { ...row, showsOtherOffer: showsOtherOffer(known, seen) || undefined };
  return withEvent(repriced, { at, kind: 'repriced', price: row.price, mismatch }, { previous: known.price });
}

function priceStep(known: KnownRow, seen: Sighting, baseline: Baseline, at: number): Step {
  const row = updated(known, seen);
  const [{ price }, { price: previous }] = [row, known];
  const isRestocked = known.isSoldOut && !seen.isSoldOut && seen.price !== null;
  if (!price || (sameMoney(price, previous) && !isRestocked)) return { row, change: null };
  if (!previous) return reprice(known, seen, 'noEarlierPrice', at);
  if (previous.currency !== price.currency) return reprice(known, seen, 'currency', at);
  const since = mismatchOf(known, seen) ?? baseline;
  if (typeof since === 'string') return reprice(known, seen, since, at);
  return move(known, row, { price: previous, at: since }, { price, at });
}

function comeBack(known: KnownRow, seen: Sighting, at: number): Step {
  const isAwaited = seen.isSoldOut && (known.isAwaited || !known.isSoldOut);
  const row = { ...updated(known, seen), memory: null, isAwaited };
  return withEvent(row, { at, kind: 'back', price: row.price });
}

export function seeAgain(known: KnownRow, seen: Sighting, baseline: Baseline, at: number): Step {
  if (known.state === 'gone') return comeBack(known, seen, at);
  const step = priceStep(known, seen, baseline, at);
  if (!known.isAwaited || seen.isSoldOut) return step;
  // Its history has its arrival already. Drops count from the first price that could be paid.
  const row = { ...step.row, memory: null, isAwaited: false };
  return { row, change: { at, kind: 'new', price: row.price, row, previous: null, fellFrom: null } };
}
