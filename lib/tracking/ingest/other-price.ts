// A page may show a new price although the shop has changed none: another country's, say, or the one before tax.
import { isDrop } from '@/lib/alerts/rules';
import type { Caveat } from '@/lib/core/caveat';
import { showsTheSame } from '@/lib/core/entries';
import { compareAmounts, sameMoney } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';
import { gainsOnlyLanguage, type PricedAs, pricedAsIn } from '@/lib/core/priced-as';
import type { Reading } from '@/lib/core/reading';
import { isSoldOut } from '@/lib/core/stock';
import { DAY } from '@/lib/core/time';
import type { Watch } from '@/lib/core/watch';
import { isDowngraded, isRenamed, keepsCode } from '../renaming';
import { signOfStandIn } from './stand-in';

/** The least that makes such a price the watch's: that it lasts, that the user sees it too, or that they pick it. */
export type Proof = 'time' | 'sight' | 'pick';

interface Objection {
  caveat: Caveat;
  proof: Proof;
}

/** A shopper may choose to be shown the first three. The rest are never what this offer costs, however long they stay. */
const PROOF_OF_ROLE: Record<PricedAs['roles'][number], Proof> = {
  net: 'sight',
  member: 'sight',
  wayToPay: 'sight',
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

/** Sister products share a name, or most of it. Only a code tells them apart. */
function signOfSisterProduct(watch: Watch, reading: Reading, { slug }: PricedAs): Caveat | null {
  if (isRenamed(watch, reading)) return 'renamed';
  // Choosing an option may lead to another address.
  const isRedirected = watch.options.length === 0 && slug !== (watch.pricedAs?.slug ?? slug);
  return isRedirected && !keepsCode(watch, reading) ? 'redirected' : null;
}

const untilItLasts = (caveat: Caveat | null): Objection | null => caveat && { caveat, proof: 'time' };

/** Null unless a sure reading may differ from the last only by being of another price. */
export function objectionTo(watch: Watch, reading: Reading): Objection | null {
  const [before, now] = [watch.pricedAs, pricedAsIn(reading)];
  const [last, price] = [watch.summary.lastSure?.price, reading.price?.value];
  // Another currency has a series of its own.
  if (!now || !price || last?.currency !== price.currency) return null;
  const order = compareAmounts(price, last);
  const newRole = before && reading.pick !== 'used' && now.roles.find((role) => !before.roles.includes(role));
  // On the same page, a higher price is what is left when a cheaper way to buy has ended.
  if (order < 0 && newRole) return { caveat: newRole, proof: PROOF_OF_ROLE[newRole] };
  // A cheaper or lesser product that has taken the address stays there, so time proves nothing.
  if (isDowngraded(watch, reading)) return { caveat: 'lesserGoods', proof: 'sight' };
  const sister = signOfSisterProduct(watch, reading, now);
  if (order < 0 && sister === 'renamed') return { caveat: sister, proof: 'sight' };
  // At the same price, all that a sister product could be mistaken for is a restock.
  if (order === 0) return untilItLasts(isSoldOut(watch) ? sister : null);
  if (isOtherRegion(watch, reading, now)) return untilItLasts('otherCountry');
  return untilItLasts(sister ?? (order < 0 ? signOfStandIn(watch, reading, now) : null));
}

function hasLasted(latest: Observation, seen: Observation): boolean {
  return seen.firstAt - latest.firstAt >= LASTING;
}

/** Whether such a price is the watch's from now on. */
export function isProven({ check, summary: { latest } }: Watch, seen: Observation, proof: Proof): boolean {
  if (proof === 'pick') return false;
  if (check.state === 'confirming' && check.seenBy === 'user') return showsTheSame(check.seen, seen);
  return proof === 'time' && latest !== null && hasLasted(latest, seen) && sameMoney(latest.price, seen.price);
}

/** Whether a price in doubt is marked down, or had settled and now falls. The offer's own has likely fallen too. */
export function fallsAgain({ summary: { latest } }: Watch, seen: Observation): boolean {
  if (!latest?.price || !seen.price) return false;
  if (!sameMoney(seen.listPrice, latest.price) && !hasLasted(latest, seen)) return false;
  return latest.price.currency === seen.price.currency && isDrop(latest.price, seen.price);
}

/** What the history keeps of a price in doubt. That a used one can be had says nothing of the new one. */
export function inDoubt(seen: Observation, reading: Reading): Observation {
  return { ...seen, sure: false, availability: pricedAsIn(reading)?.roles.includes('used') ? null : seen.availability };
}
