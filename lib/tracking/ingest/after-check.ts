import type { Outcome } from '@/lib/core/activity';
import { isOpened, methodOf } from '@/lib/core/check-access';
import type { CheckState } from '@/lib/core/check-state';
import { observationOf, sameSeries, sameStock, showsTheSame } from '@/lib/core/entries';
import { hasFallen, lastKnown } from '@/lib/core/history';
import { sameMoney } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';
import { isProductData } from '@/lib/core/product-data';
import { MINUTE } from '@/lib/core/time';
import type { Watch } from '@/lib/core/watch';
import { loadsNewOption } from '../continuity';
import { type Finding, isObservation } from '../finding';
import { isNewlyCorrected, withDetails } from './details';
import { hasJumped } from './jump';
import { fallsAgain, inDoubt, isProven, objectionTo } from './other-price';
import type { Check, Step } from './step';

/** After this many failed checks in a row, the user is told. */
const FAILURES_BEFORE_TELLING = 3;
/** Long enough for a first check that fails to be tried again. */
const JUST_SEEN = 30 * MINUTE;

function stateAfterFailure({ check, lastCheck, failures }: Watch, outcome: Outcome): CheckState {
  const isRefusedAgain = outcome === 'blocked' && lastCheck?.outcome === 'blocked';
  const isShutOut = isRefusedAgain && failures + 1 >= FAILURES_BEFORE_TELLING;
  if (isShutOut && (check.state === 'starting' || check.state === 'following')) return { state: 'blocked' };
  if (check.state !== 'confirming') return check;
  // What the user saw may be what a fetch misses, so the comparison is still owed.
  return { state: 'following', via: check.via, comparedAt: check.seenBy === 'user' ? 0 : check.comparedAt };
}

function afterFailure(watch: Watch, outcome: Outcome, at: number): Step {
  const check = stateAfterFailure(watch, outcome);
  const failed = { ...watch, check, lastCheck: { at, outcome }, failures: watch.failures + 1 };
  if (watch.check.state === 'confirming' && watch.check.standsAlone) {
    return { watch: { ...failed, freshAsOf: watch.check.seen.firstAt }, entry: watch.check.seen };
  }
  if (check.state === 'blocked' && check !== watch.check) return { watch: failed, stall: 'visits-only' };
  const { alertMemory, summary } = watch;
  const isLost = failed.failures >= FAILURES_BEFORE_TELLING && isOpened(watch) && summary.latest !== null;
  if (!isLost || alertMemory.saidLost || (outcome !== 'gone' && outcome !== 'no-price')) return { watch: failed };
  return { watch: { ...failed, alertMemory: { ...alertMemory, saidLost: true } }, stall: outcome };
}

function isSoonAfter(time: number | null, seen: Observation): boolean {
  return time !== null && Math.abs(seen.firstAt - time) < JUST_SEEN;
}

/**
 * The shop's own data gave both prices as the product's, so they are not those of two options. Right after the user
 * chose on a page that names no option, it is likelier that their choice had rewritten that data.
 */
function isPublishedChange({ choice, freshAsOf }: Watch, last: Observation, seen: Observation): boolean {
  const isSameData = isProductData(last.source) && seen.source === last.source;
  return isSameData && sameStock(last, seen) && !(choice === 'unproven' && isSoonAfter(freshAsOf, seen));
}

/** A watch may name the size that the user chose, and not the colour. Its first check then finds another price, or a range. */
function mayBeOtherOption({ choice, check }: Watch, last: Observation, seen: Observation): boolean {
  if (choice === 'unproven') return true;
  const areBothPriced = seen.sure && seen.price !== null && last.price !== null && sameSeries(last, seen);
  const isOther = areBothPriced ? !sameMoney(last.price, seen.price) : !!seen.isRange && !!last.price && !last.isRange;
  return check.state === 'starting' && check.wasTouched === true && isOther;
}

/** Two tabs that differ so soon are likelier to be shown different prices than to have a drop between them. */
function undercutsOwnTab(
  { check, summary, freshAsOf, createdAt }: Watch,
  last: Observation,
  seen: Observation,
): boolean {
  const isFirst = check.state === 'starting' && check.wasSeenLive && isSoonAfter(freshAsOf, seen);
  // A far price is read twice before anything is recorded.
  const isRepeat = check.state === 'confirming' && check.seenBy === 'check' && last.lastAt === createdAt;
  return (isFirst || (isRepeat && isSoonAfter(createdAt, seen))) && sameStock(last, seen) && hasFallen(summary, seen);
}

function stateAfterReading(watch: Watch, { via, method }: Check): CheckState {
  if (watch.check.state === 'private') return { state: 'private', isReadable: true };
  return { state: 'following', ...(method ?? methodOf(watch) ?? { via, comparedAt: null }) };
}

/** What a background check does to a watch. */
export function afterCheck(watch: Watch, finding: Finding, occasion: Check): Step {
  const { outcome, reading, isUnproven } = finding;
  const { at, startedAt = at, isNewView } = occasion;
  if (!reading || !isObservation(outcome)) {
    return afterFailure(reading && !isUnproven ? withDetails(watch, reading) : watch, outcome, at);
  }
  const seen = observationOf(watch.id, reading, at);
  const last = lastKnown(watch.summary);
  const isNews = last !== null && !showsTheSame(last, seen);

  // Without cookies and scripts, a page may differ from the user's for good.
  if (watch.check.state === 'private' && (isUnproven || (isNews && !watch.check.isReadable))) {
    return afterFailure(watch, 'no-price', at);
  }
  if (!seen.sure && (isUnproven || watch.choice === 'unproven')) return afterFailure(watch, 'no-price', at);
  const isInQuestion =
    isNews && mayBeOtherOption(watch, last, seen) && (isUnproven || !isPublishedChange(watch, last, seen));
  if (isInQuestion || (isNews && isUnproven && loadsNewOption(watch, reading))) {
    return { watch: { ...watch, choice: 'unknown', lastCheck: { at, outcome: 'no-price' } }, stall: 'which-option' };
  }

  const check = stateAfterReading(watch, occasion);
  const choice = watch.choice === 'unproven' ? 'as-loaded' : watch.choice;
  const detailed = withDetails({ ...watch, choice }, reading);
  // A tab that loaded during a check which found a change may show what came before it.
  const freshAsOf = last && !isNews ? startedAt : at;
  const checked = { ...detailed, check, lastCheck: { at, outcome, caveat: finding.caveat }, failures: 0, freshAsOf };
  if (isNews && (isUnproven || isNewView || isNewlyCorrected(watch, reading))) {
    return { watch: checked, entry: seen, priceBreak: isUnproven ? 'maybe-other' : 'new-view' };
  }
  const objection = objectionTo(watch, reading);
  if (objection) {
    const { caveat, proof } = objection;
    // A price before tax, or a member's, has not reached a target that was set for the plain one.
    if (isProven(watch, seen, proof))
      return { watch: checked, entry: seen, priceBreak: proof === 'time' ? 'new-view' : 'seen' };
    const alertMemory = { ...watch.alertMemory, ...(fallsAgain(watch, seen) && { saidMaybe: false }) };
    // The watch keeps its name and its last sure price, against which a return to the usual page is measured.
    const lastCheck = { at, outcome: 'unsure', caveat } as const;
    return {
      watch: { ...watch, check, lastCheck, failures: 0, freshAsOf, alertMemory },
      entry: inDoubt(seen, reading),
      caveat,
    };
  }
  if (!hasJumped(watch, seen)) {
    const isInDoubt = isNews && seen.sure && undercutsOwnTab(watch, last, seen);
    return { watch: checked, entry: seen, priceBreak: isInDoubt ? 'maybe-other' : undefined };
  }
  if (check.state !== 'following') return { watch: checked, entry: { ...seen, sure: false } };
  return { watch: { ...checked, check: { ...check, state: 'confirming', seen, seenBy: 'check', standsAlone: false } } };
}
