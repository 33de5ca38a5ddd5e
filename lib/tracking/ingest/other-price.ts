// A page may show a new price although the shop has changed none: another country's, say, or the one before tax.
import { isDrop } from '@/lib/alerts/rules';
import { hasOneWordSwapped } from '@/lib/core/changed-name';
import { showsTheSame } from '@/lib/core/entries';
import { compareAmounts, sameMoney } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';
import { gainsOnlyLanguage, type PricedAs, pricedAsIn } from '@/lib/core/priced-as';
import type { Reading } from '@/lib/core/reading';
import { DAY } from '@/lib/core/time';
import type { Watch } from '@/lib/core/watch';
import { keepsCode } from '../continuity';
import { mayBeStandIn } from './stand-in';

/** The least that makes such a price the watch's: that it lasts, that the user sees it too, or that they pick it. */
export type Proof = 'time' | 'sight' | 'pick';

/** A shopper may choose to be shown the first two. The rest are never what this offer costs, however long they stay. */
const PROOF_OF_ROLE: Record<NonNullable<PricedAs['role']>, Proof> = {
  net: 'sight',
  member: 'sight',
  used: 'pick',
  perUnit: 'pick',
  instalment: 'pick',
  addOn: 'pick',
};

/** By then it is how the shop shows this offer, and no passing state of the shop or of the user's connection. */
const LASTING = DAY;

function isOtherRegion(watch: Watch, reading: Reading, now: PricedAs): boolean {
  const before = watch.pricedAs ?? now;
  if (before.country && now.country) return before.country !== now.country;
  return before.region !== now.region && !(gainsOnlyLanguage(before, now) && keepsCode(watch, reading));
}

/** Sister products share a name, or all of it but one word. Only a code tells them apart. */
function mayBeSisterProduct(watch: Watch, reading: Reading, { slug }: PricedAs): boolean {
  const { pageName, options, pricedAs } = watch;
  if (keepsCode(watch, reading)) return false;
  // Choosing an option may lead to another address.
  const isRedirected = options.length === 0 && slug !== (pricedAs?.slug ?? slug);
  return isRedirected || hasOneWordSwapped(pageName ?? '', reading.fields.name?.value ?? '');
}

/** Null unless a sure price may differ from the last only by being another one. */
export function proofNeeded(watch: Watch, reading: Reading): Proof | null {
  const [before, now] = [watch.pricedAs, pricedAsIn(reading)];
  const [last, price] = [watch.summary.lastSure?.price, reading.price?.value];
  // Another currency has a series of its own.
  if (!now || !price || last?.currency !== price.currency || sameMoney(last, price)) return null;
  // On the same page, a higher price is what is left when a cheaper way to buy has ended.
  const isLower = compareAmounts(price, last) < 0;
  if (isLower && before && now.role && now.role !== before.role && reading.pick !== 'used')
    return PROOF_OF_ROLE[now.role];
  const isElsewhere = isOtherRegion(watch, reading, now) || mayBeSisterProduct(watch, reading, now);
  return isElsewhere || (isLower && mayBeStandIn(watch, reading, now)) ? 'time' : null;
}

function hasLasted(latest: Observation | null, seen: Observation): latest is Observation {
  return latest !== null && seen.firstAt - latest.firstAt >= LASTING;
}

/** Whether such a price is the watch's from now on. */
export function isProven({ check, summary: { latest } }: Watch, seen: Observation, proof: Proof): boolean {
  if (proof === 'pick') return false;
  if (check.state === 'confirming' && check.seenBy === 'user') return showsTheSame(check.seen, seen);
  return proof === 'time' && hasLasted(latest, seen) && sameMoney(latest.price, seen.price);
}

/** Whether a price in doubt had settled and now falls. The offer's own has then likely fallen too. */
export function fallsAgain({ summary: { latest } }: Watch, seen: Observation): boolean {
  if (!hasLasted(latest, seen) || !latest.price || !seen.price) return false;
  return latest.price.currency === seen.price.currency && isDrop(latest.price, seen.price);
}

/** What the history keeps of a price in doubt. That a used one can be had says nothing of the new one. */
export function inDoubt(seen: Observation, reading: Reading): Observation {
  return { ...seen, sure: false, availability: pricedAsIn(reading)?.role === 'used' ? null : seen.availability };
}
