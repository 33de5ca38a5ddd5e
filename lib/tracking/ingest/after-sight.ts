import { methodOf } from '@/lib/core/check-access';
import type { CheckState } from '@/lib/core/check-state';
import { observationOf, showsTheSame } from '@/lib/core/entries';
import { lastKnown } from '@/lib/core/history';
import { ROW_GROUP } from '@/lib/core/named-price';
import type { Observation } from '@/lib/core/observation';
import type { Reading } from '@/lib/core/reading';
import { MINUTE } from '@/lib/core/time';
import type { Watch } from '@/lib/core/watch';
import { type Finding, isObservation } from '../finding';
import { isNewlyCorrected, withDetails } from './details';
import { hasJumped } from './jump';
import { inDoubt, objectionTo } from './other-price';
import type { Sight, Step } from './step';

/** After the clock was set back, only a page this new is known to be newer than the last reading. */
const JUST_LOADED = 5 * MINUTE;

/** The user has clicked around in a page that names no option, so it may show any. A plan's name leaves its billing open. */
export function mayShowAnyOption({ wasTouched, variantId, options, fields }: Reading): boolean {
  return wasTouched === true && !variantId && !fields.variant && options.every(({ name }) => name === ROW_GROUP);
}

/** Loaded before the page behind the last reading was, or before the clock was set back. */
function isOldTab({ freshAsOf }: Watch, { loadedAt }: Reading, now: number): boolean {
  if (!loadedAt) return false;
  const oldestFresh = freshAsOf !== null && freshAsOf > now ? now - JUST_LOADED : (freshAsOf ?? 0);
  return loadedAt > now + MINUTE || Math.round(loadedAt) < oldestFresh;
}

function believing(watch: Watch, { outcome }: Finding, reading: Reading, at: number): Watch {
  const freshAsOf = Math.min(Math.round(reading.loadedAt ?? at), at);
  return { ...withDetails(watch, reading), lastCheck: { at, outcome }, failures: 0, freshAsOf };
}

/** The page shows what is on record. As it loaded, that vouches for the option and for the fetches. */
function vouchedFor(watch: Watch, reading: Reading, at: number): Watch {
  if (reading.wasTouched) return watch;
  const { check } = watch;
  const isFetched = check.state === 'following' && check.via === 'fetch';
  return { ...watch, choice: 'named', check: isFetched ? { ...check, comparedAt: at } : check };
}

function confirming(watch: Watch, seen: Observation, standsAlone: boolean): CheckState {
  const method = methodOf(watch);
  return method ? { state: 'confirming', ...method, seen, seenBy: 'user', standsAlone } : watch.check;
}

/**
 * What a click or a visit does to a watch. While checks work they have the last word, since the user's own tab may
 * show a price that a script has yet to change, or one that no check will ever see.
 */
export function afterSight(watch: Watch, finding: Finding, sight: Sight, canCheck: boolean): Step {
  const { reading, outcome, isUnproven } = finding;
  const { via, at, startsAfresh } = sight;
  if (!reading || !isObservation(outcome))
    return { watch: reading && !isUnproven ? withDetails(watch, reading) : watch };
  const seen = observationOf(watch.id, reading, at);
  if (startsAfresh) return { watch: believing(watch, finding, reading, at), entry: seen, priceBreak: 'seen' };

  const isChosen = via === 'click' && reading.wasTouched;
  if (isOldTab(watch, reading, at) || (watch.choice === 'unknown' && !isChosen)) return { watch };
  const last = lastKnown(watch.summary);
  if (!last || showsTheSame(last, seen)) {
    return { watch: believing(vouchedFor(watch, reading, at), finding, reading, at), entry: seen };
  }

  const isAnyOption = mayShowAnyOption(reading);
  const isSurprise = via === 'visit' && hasJumped(watch, seen);
  const objection = objectionTo(watch, reading);
  const isNewView = isNewlyCorrected(watch, reading) || objection !== null;
  const priceBreak = isUnproven ? 'maybe-other' : isNewView ? 'new-view' : undefined;
  if (canCheck)
    return { watch: { ...watch, check: confirming(watch, seen, !isAnyOption && !isSurprise && !priceBreak) } };
  // Only the user's own click vouches for an option that the page does not name.
  if (!isChosen && (isAnyOption || watch.choice === 'unproven')) return { watch };
  if (objection?.proof === 'pick' && !isNewlyCorrected(watch, reading)) {
    return { watch, entry: inDoubt(seen, reading), caveat: objection.caveat };
  }

  const choice = isAnyOption && watch.choice !== 'unknown' ? 'unproven' : watch.choice;
  return {
    watch: believing({ ...watch, choice, check: confirming(watch, seen, false) }, finding, reading, at),
    entry: isSurprise ? { ...seen, sure: false } : seen,
    priceBreak,
  };
}
