import { type Money, toNumber } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';
import { DAY } from '@/lib/core/time';

/** How long a price is taken to have held after its last sighting. A month without checks proves nothing. */
const LONGEST_UNSEEN_MS = 7 * DAY;

/** A stretch of time in which the product could be bought at one price. */
export interface Spell {
  price: Money;
  durationMs: number;
}

/** The spells of a series (oldest first, in one currency), cut off at `since`. */
export function spellsOf(series: Observation[], since: number): Spell[] {
  return series.flatMap((entry, index) => {
    if (!entry.sure || !entry.price || entry.availability === 'OutOfStock') return [];
    const end = Math.min(series[index + 1]?.firstAt ?? entry.lastAt, entry.lastAt + LONGEST_UNSEEN_MS);
    return end < since ? [] : [{ price: entry.price, durationMs: end - Math.max(entry.firstAt, since) }];
  });
}

export function totalDuration(spells: Spell[]): number {
  return spells.reduce((total, spell) => total + spell.durationMs, 0);
}

/** The time-weighted median: a price that was really charged, which a brief sale or spike does not move. */
export function typicalPrice(spells: Spell[]): Money | null {
  let remaining = totalDuration(spells) / 2;
  for (const spell of spells.toSorted((a, b) => toNumber(a.price) - toNumber(b.price))) {
    remaining -= spell.durationMs;
    if (remaining <= 0) return spell.price;
  }
  return null;
}
