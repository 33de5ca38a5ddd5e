import { browser } from 'wxt/browser';
import { z } from 'zod';
import { handler } from '@/lib/browser/requests';
import { readingSchema } from '@/lib/core/reading';
import { browsing, forgetSeen } from '@/lib/storage/seen';
import { remember } from './remember';

export const browsingHandlers = {
  setBrowsing: handler({
    input: z.object({ remembersPrices: z.boolean(), showsChip: z.boolean() }),
    run: async (choices) => void (await browsing.update(choices)),
  }),
  rememberClick: handler({
    input: z.object({ tabId: z.int(), reading: readingSchema }),
    async run({ tabId, reading }) {
      if (!(await browser.tabs.get(tabId)).incognito) await remember(reading, Date.now());
    },
  }),
  forgetSeen: handler({ input: z.string().nullable(), run: forgetSeen }),
};
