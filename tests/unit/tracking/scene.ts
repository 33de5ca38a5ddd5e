import { beforeEach } from 'vitest';
import { browser } from 'wxt/browser';
import { toNumber } from '@/lib/core/money/money';
import { parseMachineAmount } from '@/lib/core/money/parse';
import { HOUR } from '@/lib/core/time';
import { listAlerts } from '@/lib/storage/alerts';
import { clearDatabase } from '@/lib/storage/database';
import { historyOf } from '@/lib/storage/history';
import { getWatch } from '@/lib/storage/watches';
import { conclude } from '@/lib/tracking/checks/check';
import { verdictOn } from '@/lib/tracking/checks/verdict';
import { findingOf } from '@/lib/tracking/finding';
import { ingest } from '@/lib/tracking/ingest/ingest';
import { setRule } from '@/lib/tracking/set-rule';
import { watchOffer } from '@/lib/tracking/watch';

browser.i18n.getMessage = (key) => (key === 'uiLanguage' ? 'en' : key);
beforeEach(clearDatabase);

export const START = Date.UTC(2026, 0, 1);
export const eur = (amount, currency = 'EUR') => parseMachineAmount(amount, currency);

/** A sure reading of a lamp. Any option that a reading does not have itself is one of its fields. */
export function readingOf(price, options = {}) {
  const { url = 'https://lamps.test/arc', currency = 'EUR', source = 'json-ld', isRange = false, ...rest } = options;
  const {
    kind = 'product',
    sure = true,
    variantId = null,
    pick = null,
    custom = {},
    inTab,
    groups = [],
    ...given
  } = rest;
  const fields = Object.entries({ name: 'Arc Lamp', availability: 'InStock', ...given });
  return {
    ...inTab,
    kind,
    url,
    variantId,
    options: groups,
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

/** A group of options, of which one may be chosen. */
export function groupOf(name, labels, chosen) {
  return { name, values: labels.map((label) => ({ label, isChosen: label === chosen, isSoldOut: false })) };
}

/** Drives a watch in the real store. Each reading comes an hour after the last. */
export function sceneOf(id, options = {}, start = START) {
  let now = start;
  const scene = {
    id,
    now: () => now,
    pass(time) {
      now += time;
    },
    watch: () => getWatch(id),
    async check(reading, { status = 200, via = 'fetch', after = HOUR, took = 0 } = {}) {
      now += after;
      return ingest(id, findingOf(await getWatch(id), reading, status), { via, at: now, startedAt: now - took });
    },
    /**
     * A whole check. `pages` has, for each way of looking, a reading, a status, a list of those to take in turn, or a
     * function of the watch. Returns the looks that were taken.
     */
    async run(pages, after = HOUR) {
      now += after;
      const looks = [];
      const look = async (via, subject) => {
        looks.push(via);
        const page = typeof pages[via] === 'function' ? pages[via](subject) : pages[via];
        const next = Array.isArray(page) ? page.shift() : page;
        if (next.outcome) return next;
        const [reading, status] = typeof next === 'number' ? [readingOf(null, { kind: 'other' }), next] : [next, 200];
        return { ...findingOf(subject, reading, status), status };
      };
      const watch = await getWatch(id);
      await conclude(watch, await verdictOn(watch, look, [watch], now), 0, now);
      return looks.join();
    },
    async prices(...prices) {
      for (const next of prices) await scene.check(readingOf(next, options));
    },
    history: async () => (await historyOf(id)).map((entry) => entry.price && toNumber(entry.price)),
    alerts: async () => (await listAlerts()).reverse().map(({ kind, price }) => `${kind} ${price && toNumber(price)}`),
  };
  return scene;
}

/** Watches an offer, as a click on Watch does. */
export async function watching(price, { rule, isPrivate, ...options } = {}) {
  const { id } = await watchOffer(readingOf(price, options), { pick: null, allowed: true, isPrivate }, START);
  if (rule) await setRule([id], rule);
  return sceneOf(id, options);
}

/** The same, once its first check has found that a fetch will do. */
export async function following(price, options = {}) {
  const scene = await watching(price, options);
  const { rule, ...shown } = options;
  await scene.run({ fetch: readingOf(price, shown) }, 0);
  return scene;
}
