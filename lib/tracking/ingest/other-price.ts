// A page may show a new price although the shop has changed none: another country's, say, or the one before tax.
import { hasOneWordSwapped } from '@/lib/core/changed-name';
import { showsTheSame } from '@/lib/core/entries';
import { compareAmounts, sameMoney } from '@/lib/core/money/money';
import type { Observation } from '@/lib/core/observation';
import { type PricedAs, pricedAsIn } from '@/lib/core/priced-as';
import type { Reading } from '@/lib/core/reading';
import { DAY } from '@/lib/core/time';
import type { Watch } from '@/lib/core/watch';

/** By then it is how the shop shows this offer, and no passing state of the shop or of the user's connection. */
const ACCEPTED_AFTER = DAY;

/** Sister products share a name, or all of it but one word. Only a code tells them apart. */
function mayBeSisterProduct(watch: Watch, { fields }: Reading, { slug }: PricedAs): boolean {
  const { pageName, sku, gtin, options, pricedAs } = watch;
  if (fields.sku?.value === sku || fields.gtin?.value === gtin) return false;
  // Choosing an option may lead to another address.
  const isRedirected = options.length === 0 && slug !== (pricedAs?.slug ?? slug);
  return isRedirected || hasOneWordSwapped(pageName ?? '', fields.name?.value ?? '');
}

/** The page shows what the offer cost before, and that is what it cost or was reduced from at the last reading. */
function isReduced({ fields: { listPrice } }: Reading, last: Observation): boolean {
  return listPrice !== undefined && [last.price, last.listPrice].some((each) => sameMoney(listPrice.value, each));
}

/** An amount that stays when the picked one goes may be the very one that the user turned down. */
function standsInForPick({ pick }: Reading, last: Observation): boolean {
  return last.source === 'pick' && pick === 'missing';
}

/** When a price leaves its page, a suggestion's or a rating may be the likeliest amount left. It fills another slot. */
function standsElsewhere({ price }: Reading, before: PricedAs, now: PricedAs): boolean {
  const isInSameSlot = before.slots.length === 0 || before.slots.some((slot) => now.slots.includes(slot));
  return price?.source === 'visible' && !isInSameSlot;
}

/** A plain price under a member's or a used one is a drop. Under a price per kilo, it may be a small pack's. */
function isOtherKind(before: PricedAs, now: PricedAs): boolean {
  return before.role !== now.role && (now.role !== null || before.role === 'perUnit');
}

/** Whether a sure price may differ from the last only by being another one. */
export function mayBeOtherPrice(watch: Watch, reading: Reading): boolean {
  const [before, now] = [watch.pricedAs, pricedAsIn(reading)];
  const [last, price] = [watch.summary.lastSure, reading.price?.value];
  // Another currency has a series of its own.
  if (!now || !price || last?.price?.currency !== price.currency || sameMoney(last.price, price)) return false;
  if ((before && before.region !== now.region) || mayBeSisterProduct(watch, reading, now)) return true;
  // On the same page, a higher price is what is left when a cheaper way to buy has ended.
  if (compareAmounts(price, last.price) > 0) return false;
  if (before && reading.pick !== 'used' && isOtherKind(before, now)) return true;
  const mayStandIn = standsInForPick(reading, last) || (before !== null && standsElsewhere(reading, before, now));
  return mayStandIn && !isReduced(reading, last);
}

/** Whether such a price is the watch's from now on: the user has seen it too, or it has lasted. */
export function isAccepted({ check, summary: { latest } }: Watch, seen: Observation): boolean {
  if (check.state === 'confirming' && check.seenBy === 'user') return showsTheSame(check.seen, seen);
  return latest !== null && sameMoney(latest.price, seen.price) && seen.firstAt - latest.firstAt >= ACCEPTED_AFTER;
}
