import { browser } from 'wxt/browser';
import * as z from 'zod';
import { inject } from '@/lib/browser/page-script';
import { handler } from '@/lib/browser/requests';
import type { Pointing } from '@/lib/core/knowledge';
import type { PageResult } from '@/lib/core/page-result';
import type { PricePick } from '@/lib/core/pick';
import type { Reading } from '@/lib/core/reading';
import { lessonSchema, templateSchema } from '@/lib/core/template';
import { moneySchema, sourceSchema, webUrlSchema } from '@/lib/core/values';
import { addOwnField, removeOwnField } from '@/lib/storage/own-fields';
import { forgetTemplates, saveTemplates } from '@/lib/storage/templates';
import { choose } from './choose';
import { learn, pageInTab } from './learn';

/** Records a better reading, and its pick, if the offer is watched. By then the popup may have closed. */
export type OnReading = (reading: Reading, pick: PricePick | null) => Promise<unknown>;

const tabId = z.int();
const pickingIn = (tab: number): string => `picking ${tab}`;

export function learningHandlers(onReading: OnReading) {
  async function chooseInTab(tab: number, pointing: Pointing): Promise<PageResult<Reading> | null> {
    const page = await pageInTab(tab);
    const chosen = await choose(page, pointing);
    if (chosen && !page.isPrivate) await onReading(chosen.reading, chosen.pick);
    return chosen;
  }

  return {
    learn: handler({
      input: z.object({ url: webUrlSchema, lesson: lessonSchema }),
      run: ({ url, lesson }) => learn(url, lesson),
    }),

    choosePrice: handler({
      input: z.object({
        tabId,
        path: z.string().optional(),
        amount: moneySchema,
        source: sourceSchema,
        isForOfferOnly: z.boolean(),
      }),
      run: ({ tabId, path, amount, source, isForOfferOnly }) =>
        chooseInTab(tabId, { field: 'price', isForOfferOnly, ...(path ? { path, amount } : { source }) }),
    }),

    startPicker: handler({
      input: z.object({ tabId, field: z.string().optional() }),
      async run({ tabId, field = 'price' }) {
        // The worker may end while the user is choosing.
        await browser.storage.session.set({ [pickingIn(tabId)]: field });
        await inject<{ start(field: string): void }>(tabId, 'picker')('start', field);
      },
    }),

    /** Heard only from a tab in which the user started the picker. */
    finishPicker: handler({
      input: z.object({ path: z.string().max(20_000).nullable(), amount: moneySchema.optional() }),
      openToPages: true,
      async run({ path, amount }, sender) {
        const tab = sender.tab?.id ?? -1;
        const field = (await browser.storage.session.get(pickingIn(tab)))[pickingIn(tab)];
        if (typeof field !== 'string' || (path !== null && !(await chooseInTab(tab, { field, path, amount }))))
          return false;
        await browser.storage.session.remove(pickingIn(tab));
        return true;
      },
    }),

    forgetTemplates: handler({ input: z.array(z.string()), run: forgetTemplates }),
    restoreTemplates: handler({ input: z.array(templateSchema), run: saveTemplates }),
    addOwnField: handler({
      input: z.object({ name: z.string(), description: z.string() }),
      run: ({ name, description }) => addOwnField(name, description),
    }),
    removeOwnField: handler({ input: z.string(), run: removeOwnField }),
  };
}
