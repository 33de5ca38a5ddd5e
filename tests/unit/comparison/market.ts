import { settleReadings } from '@/lib/comparison/alerts/settle';
import { toNumber } from '@/lib/core/money/money';
import { HOUR } from '@/lib/core/time';
import { listAlerts } from '@/lib/storage/alerts';
import { getWatch } from '@/lib/storage/watches';
import { conclude } from '@/lib/tracking/checks/check';
import { findingOf } from '@/lib/tracking/finding';
import { setProductRule } from '@/lib/tracking/set-product-rule';
import { following, readingOf, START } from '../tracking/scene';

/**
 * Offers in the real store, each named by a shop's letter and a product's digit, as in `{ a1: 100, b1: [90, { currency }] }`.
 * A price of null is sold out.
 */
export async function market(start) {
  const offers = {};
  for (const [key, value] of Object.entries(start)) {
    const [price, more] = [value].flat();
    const options = { url: `https://${key[0]}/${key}`, gtin: `400638133393${key[1]}`, ...more };
    offers[key] = { price, options, id: (await following(price, options)).id };
  }
  let now = START;
  let told = 0;

  async function check(key) {
    const { id, price, options } = offers[key];
    const watch = await getWatch(id);
    const reading = readingOf(price, { ...options, availability: price === null ? 'OutOfStock' : 'InStock' });
    now += 1000;
    await conclude(watch, { via: 'fetch', finding: findingOf(watch, reading, 200) }, 0, now);
    // Twice, as a worker that died would.
    for (const _ of [1, 2]) await settleReadings(now);
  }

  return {
    offers,
    now: () => now,
    id: (key) => offers[key].id,
    setRule: (rule, basis = 'price') => setProductRule([Object.values(offers)[0].id], { rule, basis, setAt: ++now }),
    /** The shops change these prices. `checked` are read on schedule, and then whatever that asks for. Returns new alerts. */
    async move(prices, checked = Object.keys(prices), after = HOUR) {
      now += after;
      for (const [key, price] of Object.entries(prices)) offers[key].price = price;
      for (const key of checked) await check(key);
      for (const [key, { id }] of Object.entries(offers))
        if ((await getWatch(id)).requestedAt !== null) await check(key);
      const fresh = (await listAlerts()).reverse().slice(told);
      told += fresh.length;
      return fresh.map(({ kind, url, price }) =>
        [kind, url && new URL(url).host, price && toNumber(price)].filter(Boolean).join(' '),
      );
    },
  };
}
