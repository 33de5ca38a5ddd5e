import { browser } from 'wxt/browser';
import * as z from 'zod';
import { clearNotifications } from '@/lib/alerts/desktop';
import { handler } from '@/lib/browser/requests';
import { isSiteAllowed } from '@/lib/browser/sites';
import { listedSchema } from '@/lib/core/listed';
import { newWatch } from '@/lib/core/new-watch';
import { isActionUrl } from '@/lib/core/offer';
import { type PricePick, pricePickSchema } from '@/lib/core/pick';
import { type Reading, readingSchema } from '@/lib/core/reading';
import { webUrlSchema } from '@/lib/core/values';
import { clearDatabase } from '@/lib/storage/database';
import { heldPicks } from '@/lib/storage/picks';
import { addWatches } from '@/lib/storage/watches';
import { catchUp, thenCatchUp } from './catch-up';
import { checkNow } from './checks/on-request';
import { abortJobs } from './checks/queue';
import { editHandlers } from './edit-handlers';
import { recordClick, recordIfWatched, watchOffer } from './watch';

/** Takes a better reading of a page that the user has clicked on. */
export async function noteReading(reading: Reading, pick: PricePick | null): Promise<void> {
  await thenCatchUp(recordIfWatched(reading, pick, Date.now()));
}

const idsSchema = z.array(z.string());
const addressSchema = z.object({
  url: webUrlSchema,
  name: z.string().nullish(),
  image: webUrlSchema.nullish(),
  listed: listedSchema.nullish(),
});

export const watchingHandlers = {
  ...editHandlers,
  recordClick: handler({
    input: z.object({ reading: readingSchema, durationMs: z.number() }),
    async run({ reading, durationMs }) {
      if (await recordClick(reading, durationMs, Date.now())) void catchUp();
    },
  }),
  watch: handler({
    input: z.object({
      reading: readingSchema,
      pick: pricePickSchema.nullable(),
      isPrivate: z.boolean().optional(),
      settles: z.string().optional(),
    }),
    async run({ reading, pick, ...rest }) {
      const [allowed, held] = await Promise.all([isSiteAllowed(reading.url), heldPicks(reading.url)]);
      const earlier = held.find(({ variantId }) => variantId === reading.variantId)?.pick;
      return thenCatchUp(watchOffer(reading, { ...rest, pick: pick ?? earlier ?? null, allowed }, Date.now()));
    },
  }),
  watchAddresses: handler({
    input: z.array(addressSchema),
    async run(addresses) {
      const watches = addresses
        .filter(({ url }) => !isActionUrl(url))
        .map(({ url, name, image, listed }) =>
          newWatch(url, Date.now(), { ...(name && { name }), image: image ?? null, listed: listed ?? null }),
        );
      const added = (await thenCatchUp(addWatches(watches))).length;
      return { added, skipped: addresses.length - added };
    },
  }),
  checkNow: handler({
    input: z.object({ ids: idsSchema.nullable() }),
    run: ({ ids }) => checkNow(ids),
  }),
  eraseEverything: handler({
    input: z.null(),
    async run() {
      abortJobs();
      await Promise.all([clearDatabase(), browser.storage.session.clear()]);
      const { origins = [] } = await browser.permissions.getAll();
      await Promise.all([browser.permissions.remove({ origins, permissions: ['downloads'] }), clearNotifications()]);
      await catchUp();
    },
  }),
};
