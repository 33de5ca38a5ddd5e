import { currentSeries } from '@/lib/core/history';
import { compareAmounts, type Money, toNumber } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';
import { DAY } from '@/lib/core/time';
import { spellsOf, totalDuration, typicalPrice } from './spells';

/** With fewer days of prices than this, nothing is said about today's. */
const FEWEST_DAYS = 14;
/** Older prices say little about what is typical now. */
const TYPICAL_DAYS = 365;
/** A price within this share of the typical one is the usual price. */
const USUAL_SHARE = 0.02;

export type Verdict =
  | { kind: 'too-early'; daysLeft: number }
  | { kind: 'steady' | 'usual' }
  /** `share` is the distance from the typical price, as a share of it. */
  | { kind: 'lowest' | 'low' | 'high'; share: number };

export interface Insight {
  typical: Money | null;
  /** Null where today has no price to judge: sold out, unsure or never read. */
  verdict: Verdict | null;
  /** The "was" price that the shop shows today, if it is above every price that we saw. */
  unseenListPrice: Money | null;
}

/** What a history, oldest first, says about its newest price. */
export function insightOf(history: Observation[]): Insight {
  const series = currentSeries(history);
  const today = series.at(-1);
  const since = (today?.lastAt ?? 0) - TYPICAL_DAYS * DAY;
  const spells = spellsOf(series, since);
  const typical = typicalPrice(spells);
  if (!typical || !today?.price || !today.sure || today.availability === 'OutOfStock') {
    return { typical, verdict: null, unseenListPrice: null };
  }

  const daysLeft = Math.ceil(FEWEST_DAYS - totalDuration(spells) / DAY);
  if (daysLeft > 0) return { typical, verdict: { kind: 'too-early', daysLeft }, unseenListPrice: null };
  return {
    typical,
    verdict: verdictOn(today.price, typical, series),
    unseenListPrice: today.listPrice && isAboveAll(today.listPrice, history) ? today.listPrice : null,
  };
}

function verdictOn(price: Money, typical: Money, series: Observation[]): Verdict {
  const orders = series.flatMap((entry) => (entry.sure && entry.price ? [compareAmounts(price, entry.price)] : []));
  if (orders.every((order) => order === 0)) return { kind: 'steady' };
  const share = Math.abs(toNumber(price) / toNumber(typical) - 1);
  if (share < USUAL_SHARE) return { kind: 'usual' };
  if (compareAmounts(price, typical) > 0) return { kind: 'high', share };
  return { kind: orders.every((order) => order <= 0) ? 'lowest' : 'low', share };
}

// Unsure and sold-out prices count here: the note doubts the shop, so any sighting clears it.
function isAboveAll(listPrice: Money, history: Observation[]): boolean {
  return history.every(
    ({ price }) => !price || price.currency !== listPrice.currency || compareAmounts(listPrice, price) > 0,
  );
}
