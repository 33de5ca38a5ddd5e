import type { AlertMemory } from './alert-rule';
import { NO_ALERT_MEMORY, NO_PRICE_MEMORY } from './blanks';
import type { CheckState } from './check-state';
import { seriesKey } from './entries';
import { lastKnown } from './history';
import type { Summary } from './summary';
import type { Version1 } from './version-1';
import type { Watch } from './watch';

/** Version 1 recorded no options. Where its checks worked, they read the one that the page loads with. */
function choiceOf({ variantId, variant, method, otherOptionPrice }: Version1, { latest }: Summary): Watch['choice'] {
  if (variantId) return 'named';
  if (otherOptionPrice) return 'unknown';
  if (!latest || method === 'fetch' || method === 'tab') return 'as-loaded';
  return variant ? 'named' : 'unproven';
}

function checkOf({ confirmed, method, variantId }: Version1, summary: Summary): CheckState {
  const seen = lastKnown(summary);
  if (!confirmed) return { state: 'unopened' };
  if (!seen || (method !== 'fetch' && method !== 'tab')) return { state: 'starting', wasSeenLive: seen !== null };
  const known = { via: method, comparedAt: seen.lastAt };
  if (variantId) return { state: 'following', ...known };
  // Checked at once, so that its options are learned while the page still shows the recorded price.
  return { state: 'confirming', ...known, seen, seenBy: 'user', standsAlone: false };
}

function memoryOf({ alertMemory }: Version1, { latest, lastSure }: Summary): AlertMemory {
  const stock = latest?.availability ?? null;
  if (!alertMemory) return { ...NO_ALERT_MEMORY, stock };
  const { peak, told, saidMaybe, saidPickLost } = alertMemory;
  const prices: AlertMemory['prices'] = {};
  // What was told of a target may be in a currency that the shop has left since.
  for (const [name, price] of [['peak', peak] as const, ['told', told] as const]) {
    const key = seriesKey({ price, isRange: lastSure?.isRange ?? false });
    if (price) prices[key] = { ...(prices[key] ?? NO_PRICE_MEMORY), [name]: price };
  }
  return { ...NO_ALERT_MEMORY, prices, stock, saidMaybe, saidPickLost };
}

export function fromVersion1(old: Version1, summary: Summary): Pick<Watch, 'choice' | 'check' | 'alertMemory'> {
  return { choice: choiceOf(old, summary), check: checkOf(old, summary), alertMemory: memoryOf(old, summary) };
}
