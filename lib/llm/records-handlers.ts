import { browser } from 'wxt/browser';
import * as z from 'zod';
import { inject } from '@/lib/browser/page-script';
import { handler } from '@/lib/browser/requests';
import { shopOf } from '@/lib/core/offer';
import type { Guide, ListsApi } from '@/lib/extract/lists/api';
import { setListTemplate } from '@/lib/storage/list-templates';
import { complete } from './complete';
import type { OutlineApi } from './outline/api';
import { attempt } from './problem';
import { askForRecords } from './records';

export interface ModelList {
  /** Null where none of the model's records is on the page. */
  guide: Guide | null;
  dropped: number;
  /** It was kept as the shop's list template. */
  isKept: boolean;
}

async function listByModel(tabId: number): Promise<ModelList> {
  const { url, incognito } = await browser.tabs.get(tabId);
  if (!url) throw new Error('The tab has moved on to another site.');
  const outline = await inject<OutlineApi>(tabId, 'outline')('outline', 'everything');
  const { paths, given } = await askForRecords(complete, outline);
  // The paths would name other things on another page.
  if ((await browser.tabs.get(tabId)).url !== url) return { guide: null, dropped: given, isKept: false };

  const { guide, kept } = await inject<ListsApi>(tabId, 'lists')('learn', paths);
  const isKept = guide !== null && 'selector' in guide && !incognito;
  if (isKept) await setListTemplate(shopOf(url), guide);
  return { guide, dropped: given - kept, isKept };
}

/** Runs in the worker, so that the answer is kept even if the popup has closed by then. */
export const recordHandlers = {
  listByModel: handler({ input: z.object({ tabId: z.int() }), run: ({ tabId }) => attempt(listByModel(tabId)) }),
  forgetModelList: handler({ input: z.object({ shop: z.string() }), run: ({ shop }) => setListTemplate(shop, null) }),
};
