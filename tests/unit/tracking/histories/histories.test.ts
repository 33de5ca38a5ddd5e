// Plays generated shops through the real checks, ingest and store. HISTORIES says how many, and SEED which.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { money, toNumber } from '@/lib/core/money/money';
import { DAY, HOUR, MINUTE } from '@/lib/core/time';
import { listAlerts } from '@/lib/storage/alerts';
import { clearDatabase } from '@/lib/storage/database';
import { historyOf } from '@/lib/storage/history';
import { updateWatches } from '@/lib/storage/watches';
import { dueAt } from '@/lib/tracking/checks/schedule';
import { findingOf } from '@/lib/tracking/finding';
import { healthOf } from '@/lib/tracking/health';
import { setRule } from '@/lib/tracking/set-rule';
import { recordVisit } from '@/lib/tracking/visits';
import { recordIfWatched, watchOffer } from '@/lib/tracking/watch';
import { START, sceneOf } from '../scene';
import { alertsFor, historyFor } from './model';
import { shopOf, stories } from './shop';

const SCHEDULE = { intervalHours: 6, paused: false };
const centsOf = (price) => Math.round(toNumber(price) * 100);

async function play({ build, watched, surcharge, rule, events }) {
  await clearDatabase();
  const shop = shopOf(build);
  const mine = shop.sizeFor(watched);
  const cents = shop.offer(mine).cents + surcharge;
  const { id } = await watchOffer(shop.page(mine, { loadedAt: START, cents }), { pick: null, allowed: true }, START);
  await setRule([id], rule.kind === 'target' ? { kind: 'target', target: money(rule.cents, 2, rule.currency) } : rule);
  const scene = sceneOf(id);
  const sightings = [{ at: START, ...shop.offer(mine), cents }];
  const sight = (how = {}) => sightings.push({ at: scene.now(), ...how, ...shop.offer(mine) });
  const lastCents = () => sightings.findLast(({ cents, currency }) => cents && currency === shop.currency)?.cents;
  let tabs = [];

  /** What a fetch gets if the HTML has a drop that a script takes back. Null where that drop would not alert. */
  function falseDrop(watch, at) {
    const offer = shop.offer(mine);
    if (!offer.cents || !lastCents()) return null;
    const cents = Math.round(Math.min(offer.cents, lastCents()) * 0.6);
    if (alertsFor(rule, [...sightings, { at, ...offer, cents }]).length === alertsFor(rule, sightings).length)
      return null;
    return { ...findingOf(watch, shop.page(mine, { cents })), hasScripts: true };
  }

  /** Runs what the schedule asks for in the next minutes. Whatever a check could see, it has to record. */
  async function runDueChecks(mishap) {
    for (let count = 0; ; count++) {
      const watch = await scene.watch();
      const due = dueAt(watch, SCHEDULE, scene.now());
      if (due === null) return expect(healthOf(watch, scene.now()).needsAttention).toBe(true);
      if (due > scene.now() + MINUTE) return expect(due - scene.now()).toBeLessThanOrEqual(DAY + MINUTE);
      expect(count).toBeLessThan(4);
      const pages = { fetch: shop.trouble ?? shop.html(mine), tab: shop.trouble ?? shop.page(mine) };
      const isAmiss = count === 0 && !shop.trouble && watch.check.state === 'following';
      if (isAmiss && mishap === 'slow script' && build === 'script') pages.tab = [pages.fetch, pages.tab];
      if (isAmiss && mishap === 'wild price' && lastCents() && shop.offer(mine).cents > 3) {
        pages.fetch = pages.tab = shop.page(mine, { cents: 1 });
      }
      if (isAmiss && mishap === 'only the HTML falls') pages.fetch = falseDrop(watch, scene.now()) ?? pages.fetch;
      await scene.run(pages, Math.max(due - scene.now(), 0));
      if (!shop.trouble) sight();
    }
  }

  async function show(reading, via) {
    const watch = await scene.watch();
    if (via === 'click') await recordIfWatched(reading, null, scene.now());
    else await recordVisit(watch, findingOf(watch, reading), scene.now());
  }

  const ACTIONS = {
    price({ size, factor, hours }) {
      const offer = shop.sizes[shop.sizeFor(size === 0 ? 0 : watched)];
      offer.cents = Math.max(Math.round(offer.cents * factor), 100);
      scene.pass(hours * HOUR);
    },
    stock: ({ size, stock }) => Object.assign(shop.sizes[shop.sizeFor(size === 0 ? 0 : watched)], { stock }),
    currency: ({ currency }) => Object.assign(shop, { currency }),
    trouble: ({ trouble }) => Object.assign(shop, { trouble }),
    wait: ({ hours }) => scene.pass(hours * HOUR),
    permission: ({ allowed }) => updateWatches([id], () => ({ allowed })),
    clock({ hours }) {
      scene.pass(hours * HOUR);
      // Nothing tells a page from before the change from one that is loaded when the clock shows that time again.
      tabs = tabs.filter(({ reading }) => reading.loadedAt < scene.now() - HOUR);
    },
    async look({ via, size }) {
      scene.pass(1000);
      const index = shop.sizeFor(size === 0 ? 0 : watched);
      const reading = shop.page(index, { loadedAt: scene.now() });
      // A visit's far price is only noted until a second reading, which is tested elsewhere.
      const factor = shop.offer(mine).cents / lastCents();
      const isClick = via === 'click' || factor > 2 || factor < 0.5;
      const entries = (await historyOf(id)).length;
      await show(reading, isClick ? 'click' : via);
      const isRecordedClick = isClick && (await historyOf(id)).length > entries;
      if (index === mine) sight({ isUsers: true, isRecordedClick });
      tabs.push({ reading });
    },
    async 'old tab'({ via, which }) {
      const old = tabs.filter(({ reading }) => reading.loadedAt < sightings.at(-1).at - HOUR);
      if (old.length > 0) await show(old[which % old.length].reading, via);
    },
  };

  // At the end all is well again, so the watch has to catch up.
  const recovery = [
    { type: 'trouble', trouble: null },
    { type: 'permission', allowed: true },
    { type: 'wait', hours: 25 },
  ];
  for (const event of [{ type: 'wait', hours: 0 }, ...events, ...recovery]) {
    await ACTIONS[event.type](event);
    await runDueChecks(event.mishap);
  }
  expect(sightings.at(-1)).toMatchObject(shop.offer(mine));

  const history = (await historyOf(id)).map(({ price, availability }) =>
    price ? `${centsOf(price)} ${price.currency} ${availability}` : availability,
  );
  const alerts = (await listAlerts())
    .filter(({ kind }) => kind !== 'attention')
    .map(({ kind, price }) => (price ? `${kind} ${centsOf(price)} ${price.currency}` : kind));
  // A clock that was set back changes the order of the alerts.
  expect({ history, alerts: alerts.sort() }).toEqual({
    history: historyFor(sightings),
    alerts: alertsFor(rule, sightings).sort(),
  });
  return alerts.length;
}

const { HISTORIES = 200, SEED = 1 } = process.env;

test('no alert is false, missing or doubled, and no watch stalls in silence', { timeout: 0 }, async () => {
  let alerts = 0;
  const holds = async (story) => {
    alerts += await play(story);
  };
  await fc.assert(fc.asyncProperty(stories, holds), {
    seed: Number(SEED),
    numRuns: Number(HISTORIES),
    unbiased: true,
  });
  console.log(`${HISTORIES} histories, ${alerts} alerts`);
  expect(alerts).toBeGreaterThan(HISTORIES / 2);
});
