// Runs in the extension's origin: `rig.module('tests/bench/made-up-watches.ts')`.

import { summarize } from '@/lib/core/history';
import { money } from '@/lib/core/money/money';
import { newWatch } from '@/lib/core/new-watch';
import type { Observation } from '@/lib/core/observation';
import { HOUR } from '@/lib/core/time';
import { atomically, db } from '@/lib/storage/database';

const SHOPS = 40;
const STYLES = ['Oak', 'Brass', 'Linen', 'Wireless', 'Compact', 'Enamel', 'Folding'];
const THINGS = ['Lamp', 'Kettle', 'Headphones', 'Backpack', 'Desk', 'Blender', 'Tent', 'Monitor', 'Chair', 'Radio'];
const TAGS = ['home', 'gifts', 'office'];
const STEP = 6 * HOUR;

function historyOf(watchId: string, number: number, entries: number, now: number): Observation[] {
  const base = 1500 + ((number * 7919) % 40_000);
  return Array.from({ length: entries }, (_, index) => ({
    watchId,
    firstAt: now - (entries - index) * STEP,
    lastAt: now - (entries - index - 1) * STEP - 1,
    price: money(Math.round(base * (1 + 0.2 * Math.sin(number + index / 9))), 2, 'USD'),
    listPrice: null,
    isRange: false,
    availability: (number + index) % 50 === 49 ? 'OutOfStock' : 'InStock',
    sure: true,
    source: 'json-ld',
  }));
}

/** Adds the watch "watch-<number>". It has no picture and its site is not allowed, so it causes no traffic. */
export async function addMadeUpWatch(number: number, entries: number): Promise<void> {
  const id = `watch-${number}`;
  const now = Date.now();
  const history = historyOf(id, number, entries, now);
  const name = `${STYLES[number % STYLES.length]} ${THINGS[number % THINGS.length]} ${number}`;
  const watch = newWatch(`http://shop-${number % SHOPS}.test/products/${number}`, now - entries * STEP, {
    id,
    name,
    pageName: name,
    // One product in four is at three shops.
    gtin: number % 6 < 3 ? String(4_000_000_000_000 + Math.floor(number / 6)) : null,
    tags: TAGS.filter((_, index) => number % (index + 3) === 0),
    check: { state: 'following', via: 'fetch', comparedAt: now },
    lastCheck: { at: now, outcome: 'price' },
    summary: summarize(history),
  });
  await atomically(async () => {
    await db.watches.add(watch);
    await db.observations.bulkAdd(history);
  });
}
