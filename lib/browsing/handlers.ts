import { browser } from 'wxt/browser';
import * as z from 'zod';
import { handler } from '@/lib/browser/requests';
import { readingSchema } from '@/lib/core/reading';
import { browsing, forgetSeen } from '@/lib/storage/seen';
import { injectChart } from './chip';
import { remember } from './remember';

export const browsingHandlers = {
  setBrowsing: handler({
    input: z.object({ remembersPrices: z.boolean().exactOptional(), showsChip: z.boolean().exactOptional() }),
    run: async (change) => void (await browsing.update(change)),
  }),
  rememberClick: handler({
    input: z.object({ tabId: z.int(), reading: readingSchema }),
    async run({ tabId, reading }) {
      if (!(await browser.tabs.get(tabId)).incognito) await remember(reading, Date.now());
    },
  }),
  forgetSeen: handler({ input: z.string().nullable(), run: forgetSeen }),
  drawChart: handler({
    input: z.string(),
    openToPages: true,
    async run(watchId, { tab }) {
      if (tab?.id === undefined || tab.incognito) return;
      await injectChart(tab.id, (await browser.tabs.get(tab.id)).url ?? '', watchId);
    },
  }),
};
