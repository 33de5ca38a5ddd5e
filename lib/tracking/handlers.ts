import { browser } from 'wxt/browser';
import { z } from 'zod';
import { announce } from '@/lib/alerts/announce';
import { sendTest } from '@/lib/alerts/channels';
import { clearNotifications, updateDesktop } from '@/lib/alerts/desktop';
import { retryDeliveries } from '@/lib/alerts/outbox';
import { handler } from '@/lib/browser/requests';
import { isSiteAllowed } from '@/lib/browser/sites';
import { alertRuleSchema, channelSchema } from '@/lib/core/alert';
import { newWatch } from '@/lib/core/new-watch';
import { isActionUrl } from '@/lib/core/offer';
import { type PricePick, pricePickSchema } from '@/lib/core/pick';
import { type Reading, readingSchema } from '@/lib/core/reading';
import { webUrlSchema } from '@/lib/core/values';
import { markAlertsSeen } from '@/lib/storage/alerts';
import { clearDatabase } from '@/lib/storage/database';
import { heldPicks } from '@/lib/storage/picks';
import { addWatches } from '@/lib/storage/watches';
import { checkNow } from './checks/on-request';
import { runDueChecks } from './checks/queue';
import { recordClick, recordIfWatched, setRule, watchOffer } from './watch';

/** Does whatever the store says is due. It is safe to call at any time. */
export async function catchUp(): Promise<void> {
  await Promise.all([announce(), runDueChecks()]);
}

/** Answers as soon as a change is stored, and then does what follows from it. */
async function thenCatchUp<T>(change: Promise<T>): Promise<T> {
  const result = await change;
  void catchUp();
  return result;
}

/** Takes a better reading of a page that the user has clicked on. */
export async function noteReading(reading: Reading, pick: PricePick | null, isPrivate = false): Promise<void> {
  if (!isPrivate) await thenCatchUp(recordIfWatched(reading, pick, Date.now()));
}

const idsSchema = z.array(z.string());
const addressSchema = z.object({ url: webUrlSchema, name: z.string().nullish(), image: webUrlSchema.nullish() });

export const watchingHandlers = {
  recordClick: handler({
    input: z.object({ reading: readingSchema, durationMs: z.number() }),
    async run({ reading, durationMs }) {
      if (await recordClick(reading, durationMs, Date.now())) void catchUp();
    },
  }),
  watch: handler({
    input: z.object({ reading: readingSchema, pick: pricePickSchema.nullable() }),
    async run({ reading, pick }) {
      const [allowed, held] = await Promise.all([isSiteAllowed(reading.url), heldPicks(reading.url)]);
      const earlier = held.find(({ variantId }) => variantId === reading.variantId)?.pick;
      return thenCatchUp(watchOffer(reading, pick ?? earlier ?? null, allowed, Date.now()));
    },
  }),
  watchAddresses: handler({
    input: z.array(addressSchema),
    async run(addresses) {
      const watches = addresses
        .filter(({ url }) => !isActionUrl(url))
        .map(({ url, name, image }) => newWatch(url, Date.now(), { ...(name && { name }), image: image ?? null }));
      const added = (await thenCatchUp(addWatches(watches))).length;
      return { added, skipped: addresses.length - added };
    },
  }),
  setRule: handler({
    input: z.object({ ids: idsSchema, rule: alertRuleSchema }),
    run: async ({ ids, rule }) => ({ alreadyMet: await setRule(ids, rule) }),
  }),
  setPick: handler({
    input: z.object({ reading: readingSchema, pick: pricePickSchema.nullable() }),
    run: ({ reading, pick }) => noteReading(reading, pick),
  }),
  checkNow: handler({
    input: z.object({ ids: idsSchema.nullable() }),
    run: ({ ids }) => checkNow(ids),
  }),
  markSeen: handler({
    input: z.object({ watchId: z.string().optional() }),
    run: ({ watchId }) => markAlertsSeen(watchId).then(updateDesktop),
  }),
  retryDeliveries: handler({ input: z.null(), run: retryDeliveries }),
  testChannel: handler({ input: channelSchema, run: async (channel) => ({ error: await sendTest(channel) }) }),
  eraseEverything: handler({
    input: z.null(),
    async run() {
      await Promise.all([clearDatabase(), browser.storage.session.clear()]);
      const { origins = [] } = await browser.permissions.getAll();
      await Promise.all([browser.permissions.remove({ origins }), clearNotifications()]);
      await catchUp();
    },
  }),
  /** For a page that has changed the store itself. */
  wake: handler({ input: z.null(), run: catchUp }),
};
