import { judgePrice, startingFrom } from '@/lib/alerts/rules';
import { packsIn } from '@/lib/comparison/packs/parse';
import { areOneSize } from '@/lib/comparison/packs/units';
import { isSameOffer } from '@/lib/core/list-watch/identity';
import type { KnownRow, RowChange, RowEvent, Sighting } from '@/lib/core/list-watch/row';
import { compareAmounts, type Money, sameMoney } from '@/lib/core/money/money';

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

const ANY_DROP = { kind: 'default' } as const;

function withEvent(before: KnownRow, event: RowEvent, more: Partial<Found> = {}): Step {
  const row = { ...before, history: [...before.history, event] };
  return { row, change: { ...event, row, previous: null, fellFrom: null, ...more } };
}

export function arrive(seen: Sighting, place: Pick<KnownRow, 'listId' | 'id'>, isNew: boolean, at: number): Step {
  const row: KnownRow = { ...seen, ...place, state: 'listed', memory: null, history: [] };
  const step = withEvent(row, { at, kind: isNew ? 'new' : 'first', price: seen.price });
  return isNew ? step : { ...step, change: null };
}

export function leave(row: KnownRow, at: number): Step {
  return withEvent({ ...row, state: 'gone' }, { at, kind: 'gone', price: row.price });
}

/** Hands the rule for drops a row's price, as far as it could be paid. So a drop while sold out counts on the row's return. */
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
  const { price, listPrice, isRange, role } = seen.price ? seen : known;
  const hasMoved =
    seen.url?.split('?')[0] !== known.url?.split('?')[0] || (seen.url !== known.url && !isSameOffer(known, seen));
  const url = hasMoved ? seen.url : known.url;
  return { ...known, ...seen, url, image: known.image ?? seen.image, price, listPrice, isRange, role, state: 'listed' };
}

/** "Dog food 12 kg" has become "Dog food 8 kg". */
function namesOtherPack(known: KnownRow, seen: Sighting): boolean {
  const [before = [], now = []] = [known, seen].map(({ name }) => packsIn(name ?? ''));
  return before.length > 0 && now.length > 0 && !before.some((pack) => now.some((other) => areOneSize(pack, other)));
}

/** A known row as it has been seen again. `lastRunAt` is null where its price cannot be compared with the last run's. */
export function seeAgain(known: KnownRow, seen: Sighting, lastRunAt: number | null, at: number): Step {
  const row = updated(known, seen);
  const [{ price }, { price: previous }] = [row, known];
  const afresh = { ...row, memory: null };
  if (known.state === 'gone') return withEvent(afresh, { at, kind: 'back', price });
  const isRestocked = known.isSoldOut && !seen.isSoldOut && seen.price !== null;
  if (!price || (sameMoney(price, previous) && !isRestocked)) return { row, change: null };
  // A struck price may push "used" or a condition away from the price, on the very day of a drop.
  const keepsRole = row.role === known.role || (known.role !== 'net' && !row.role);
  const isAlike =
    row.isRange === known.isRange && keepsRole && isSameOffer(known, seen) && !namesOtherPack(known, seen);
  const isComparable = lastRunAt !== null && previous?.currency === price.currency && isAlike;
  if (isComparable) return move(known, row, { price: previous, at: lastRunAt }, { price, at });
  if (sameMoney(price, previous)) return { row: afresh, change: null };
  return withEvent(afresh, { at, kind: 'repriced', price }, { previous });
}
