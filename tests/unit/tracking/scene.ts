import { beforeEach } from 'vitest';
import { toNumber } from '@/lib/core/money/money';
import { parseMachineAmount } from '@/lib/core/money/parse';
import { HOUR } from '@/lib/core/time';
import { listAlerts } from '@/lib/storage/alerts';
import { clearDatabase } from '@/lib/storage/database';
import { historyOf } from '@/lib/storage/history';
import { getWatch } from '@/lib/storage/watches';
import { findingOf } from '@/lib/tracking/finding';
import { record } from '@/lib/tracking/record';
import { setRule, watchOffer } from '@/lib/tracking/watch';

beforeEach(clearDatabase);

export const START = Date.UTC(2026, 0, 1);
export const eur = (amount, currency = 'EUR') => parseMachineAmount(amount, currency);

/** A sure reading of a lamp. Any option that a reading does not have itself is one of its fields. */
export function readingOf(price, options = {}) {
  const { url = 'https://lamps.test/arc', currency = 'EUR', source = 'json-ld', isRange = false, ...rest } = options;
  const { kind = 'product', sure = true, variantId = null, pick = null, custom = {}, inTab, ...given } = rest;
  const fields = Object.entries({ name: 'Arc Lamp', availability: 'InStock', ...given });
  return {
    ...inTab,
    kind,
    url,
    canonicalUrl: null,
    variantId,
    price: price === null ? null : { value: eur(price, currency), source, isRange },
    sure: sure && price !== null,
    rivals: [],
    conflict: null,
    fields: Object.fromEntries(fields.filter(([, value]) => value).map(([name, value]) => [name, { value, source }])),
    custom,
    pick,
    hasMarkupPrice: source === 'json-ld',
  };
}

/** Watches an offer in the real store. Each later reading comes an hour after the last. */
export async function watching(price, { rule, ...options } = {}) {
  let now = START;
  const { id } = await watchOffer(readingOf(price, options), null, true, now);
  if (rule) await setRule([id], rule);
  const scene = {
    id,
    now: () => now,
    watch: () => getWatch(id),
    async check(reading, { status = 200, via = 'fetch' } = {}) {
      now += HOUR;
      return record(id, findingOf(await getWatch(id), reading, status), { via, at: now });
    },
    async prices(...prices) {
      for (const next of prices) await scene.check(readingOf(next, options));
    },
    history: async () => (await historyOf(id)).map((entry) => entry.price && toNumber(entry.price)),
    alerts: async () => (await listAlerts()).reverse().map(({ kind, price }) => `${kind} ${price && toNumber(price)}`),
  };
  return scene;
}
