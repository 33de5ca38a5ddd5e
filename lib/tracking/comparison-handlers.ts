import * as z from 'zod';
import { handler } from '@/lib/browser/requests';
import { deleteBasket, saveBasket, setBought, setQuantity, setShipping, snooze } from '@/lib/comparison/edit';
import { ECB_RATES_URL } from '@/lib/comparison/rates';
import { alertRuleSchema } from '@/lib/core/alert-rule';
import { basketSchema, quantitySchema } from '@/lib/core/basket';
import { packSizesSchema } from '@/lib/core/pack';
import { basisSchema } from '@/lib/core/product-state';
import { shippingSchema } from '@/lib/core/shipping';
import { termsSchema } from '@/lib/core/terms';
import { moneySchema, timeSchema } from '@/lib/core/values';
import { watchSchema } from '@/lib/core/watch';
import { rateFeed, terms } from '@/lib/storage/comparison';
import { dismissSuggestions, linkWatches, restoreLinks, unlinkWatch } from '@/lib/storage/groups';
import { updateWatches } from '@/lib/storage/watches';
import { thenCatchUp } from './catch-up';
import { setProductRule } from './set-product-rule';
import { giveBackSites } from './site-access';

const id = z.string();
const ids = z.array(id);

/** The user's changes to products, baskets, shipping and rates. Any of a product's watches names it. */
export const comparisonHandlers = {
  linkWatches: handler({ input: z.array(ids), run: linkWatches }),
  unlinkWatch: handler({ input: id, run: unlinkWatch }),
  restoreLinks: handler({
    input: z.array(watchSchema.pick({ id: true, linkId: true, unlinked: true })),
    run: restoreLinks,
  }),
  dismissSuggestions: handler({ input: z.array(ids), run: dismissSuggestions }),
  setProductRule: handler({
    input: z.object({ ids, rule: alertRuleSchema, basis: basisSchema }),
    run: async ({ ids, ...alert }) => ({ alreadyMet: await setProductRule(ids, { ...alert, setAt: Date.now() }) }),
  }),
  snooze: handler({
    input: z.object({ ids, until: timeSchema.nullable() }),
    run: ({ ids, until }) => snooze(ids, until),
  }),
  setBought: handler({
    input: z.object({ id, paid: moneySchema.nullable() }),
    run: ({ id, paid }) => thenCatchUp(setBought(id, paid, Date.now())),
  }),
  setPack: handler({
    input: z.object({ id, typed: packSizesSchema.shape.typed }),
    run: async ({ id, typed }) => void (await updateWatches([id], ({ pack }) => ({ pack: { ...pack, typed } }))),
  }),
  saveBasket: handler({
    input: basketSchema.pick({ id: true, name: true, target: true }).partial({ name: true, target: true }),
    run: saveBasket,
  }),
  deleteBasket: handler({ input: id, run: deleteBasket }),
  setQuantity: handler({
    input: z.object({ basketId: z.uuid(), ids, quantity: quantitySchema.or(z.literal(0)).nullable() }),
    run: ({ basketId, ids, quantity }) => setQuantity(basketId, ids, quantity),
  }),
  setShipping: handler({
    input: z.object({ shop: z.string(), shipping: shippingSchema.nullable() }),
    run: ({ shop, shipping }) => setShipping(shop, shipping),
  }),
  saveTerms: handler({
    input: termsSchema.pick({ homeCurrency: true, typedRates: true, units: true }).partial(),
    run: async (change) => void (await terms.update(change)),
  }),
  /** Turning it on also fetches the rates at once. */
  setRateFeed: handler({
    input: z.boolean(),
    async run(isOn) {
      await thenCatchUp(rateFeed.update({ isOn, triedAt: 0, hasFailed: false }));
      if (isOn) return;
      await terms.update({ dailyRates: null });
      await giveBackSites([ECB_RATES_URL]);
    },
  }),
};
