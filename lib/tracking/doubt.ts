import type { Activity } from '@/lib/core/activity';
import { type Money, sameMoney, toNumber } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';
import type { Reading } from '@/lib/core/reading';
import { sameSeries } from '@/lib/core/summary';
import type { Watch } from '@/lib/core/watch';

/** What to do with a reading of the watched offer that is not recorded as it stands. */
export type Doubt = 'ignore' | 'record-as-unsure' | 'read-again' | 'leave-to-a-check';

const BELIEVABLE_FACTOR = 2;
/** A converted price may wobble between two readings. */
const AGREEING_FACTOR = 1.05;

function factorBetween(a: Money, b: Money): number {
  const factor = toNumber(a) / toNumber(b);
  return Math.max(factor, 1 / factor);
}

/** A false high counts as much as a false low: it would make the next reading a false drop. */
function hasJumped({ summary, suspectPrice }: Watch, seen: Observation): boolean {
  const last = summary.lastSure;
  if (!seen.sure || !seen.price || !last?.price || !sameSeries(last, seen)) return false;
  const isSecondReading = suspectPrice !== null && factorBetween(seen.price, suspectPrice) <= AGREEING_FACTOR;
  return factorBetween(seen.price, last.price) > BELIEVABLE_FACTOR && !isSecondReading;
}

export function hasNewPrice({ summary }: Watch, { price }: Observation): boolean {
  return price !== null && !sameMoney(price, summary.lastSure?.price ?? null);
}

function hasNewStock({ alertMemory }: Watch, { availability }: Observation): boolean {
  return availability !== null && (availability === 'OutOfStock') !== alertMemory.soldOut;
}

/** A tab that has been open since before the last change, and still shows what came before it. */
function isOutOfDate(watch: Watch, { loadedAt }: Reading, seen: Observation): boolean {
  const { latest, recent } = watch.summary;
  if (!loadedAt || !latest || loadedAt > latest.firstAt) return false;
  return seen.price && hasNewPrice(watch, seen) ? recent.includes(toNumber(seen.price)) : hasNewStock(watch, seen);
}

function isCheckable({ allowed, paused, method, failures }: Watch): boolean {
  return allowed && !paused && failures === 0 && (method === 'fetch' || method === 'tab');
}

/** For a watch of an option that only the user's own choice brings onto the page. */
function doubtAboutOption(watch: Watch, seen: Observation, isChosen: boolean): Doubt | null {
  const isNew = hasNewPrice(watch, seen);
  if (sameMoney(watch.otherOptionPrice, seen.price) && (isNew || !isChosen)) return 'ignore';
  return isNew && !isChosen ? 'record-as-unsure' : null;
}

/** Why a reading might not be what it seems, or null. */
export function doubtAbout(watch: Watch, reading: Reading, seen: Observation, via: Activity['via']): Doubt | null {
  const isClick = via === 'click';
  // A jump within an old page counts as a visit too.
  if ((isClick || via === 'visit') && isOutOfDate(watch, reading, seen)) return 'ignore';
  if (watch.otherOptionPrice) return doubtAboutOption(watch, seen, isClick && reading.wasTouched === true);

  // The user may have chosen another option, on a page that names none.
  const mayBeOtherOption = reading.wasTouched && !watch.variantId && !watch.variant;
  if (mayBeOtherOption && (hasNewPrice(watch, seen) || hasNewStock(watch, seen))) {
    if (isCheckable(watch)) return 'leave-to-a-check';
    if (!isClick) return 'ignore';
  }
  return !isClick && hasJumped(watch, seen) ? 'read-again' : null;
}
